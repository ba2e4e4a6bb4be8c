// The player in Chromium: the cost of a frame, and memory as players come and go.
import { launch } from "../scripts/lib/browser.mjs";
import { median, megabytes, ms, pattern, row, table, watchMemory } from "./support.mjs";

const browser = await launch();

async function open(patterns) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.setContent(
    `<!doctype html>${patterns.map((text) => `<siteswap-player pattern="${text}"></siteswap-player>`).join("")}`,
  );
  await page.evaluate(watchMemory);
  await page.addScriptTag({ path: "dist/siteswap-player.js" });
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const metric = async (wanted) =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;
  return { page, metric };
}

/** Runs in the page. */
async function framesInASecond() {
  let frames = 0;
  for (const end = performance.now() + 1000; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  return frames;
}

table("The player", "Page", "Script per frame", "Frames a second");
for (const [name, patterns] of [
  ["One player", ["531"]],
  ["200 players", Array.from({ length: 200 }, () => pattern())],
  ["Period 10,000", [pattern(10_000)]],
  ["`{49}1`", ["{49}1"]],
  ["`{999}` beside `531`", ["{999}", "531"]],
  ["1,000 jugglers", [`<${Array(1000).fill("3").join("|")}>`]],
  ["Eight jugglers", [`<${Array(8).fill("3p 3").join("|")}>`]],
]) {
  const { page, metric } = await open(patterns);
  const [costs, rates] = [[], []];
  while (costs.length < 5) {
    const before = await metric("ScriptDuration");
    rates.push(await page.evaluate(framesInASecond));
    costs.push((1000 * ((await metric("ScriptDuration")) - before)) / rates.at(-1));
  }
  row(name, ms(median(costs)), Math.min(60, median(rates)));
  await page.close();
}

const { page, metric } = await open(["3"]);
const levels = [];
while (levels.length < 4) {
  await page.evaluate(async () => {
    for (let batch = 0; batch < 50; batch++) {
      const players = Array.from({ length: 50 }, () =>
        Object.assign(document.createElement("siteswap-player"), { pattern: "97531" }),
      );
      document.body.prepend(...players);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      for (const player of players) player.remove();
    }
  });
  await page.requestGC();
  await page.requestGC();
  levels.push(
    `${megabytes((await metric("JSHeapUsedSize")) + (await page.evaluate(() => wasmBytes())))} and ${await metric("Nodes")} nodes`,
  );
}
console.log(`\nAfter each 2,500 of 10,000 players made and removed: ${levels.join("; ")}.`);
await browser.close();
