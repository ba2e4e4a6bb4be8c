// The page in Chromium: download size, start-up, typing at full size, and memory over a long sitting.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { addressOf, launch } from "../scripts/lib/browser.mjs";
import { inputs, median, megabytes, ms, pattern, row, table, watchMemory } from "./support.mjs";

const browser = await launch();

/** Runs in the page. A keystroke's own work is all that its input event sets off. */
function instrument() {
  Object.assign(window, { keystrokes: [], longest: 0 });
  let start = 0;
  addEventListener("input", () => (start = performance.now()), true);
  addEventListener("input", () => keystrokes.push(performance.now() - start));
  new PerformanceObserver(
    (list) => (window.longest = Math.max(longest, ...list.getEntries().map((task) => task.duration))),
  ).observe({ type: "longtask" });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    window.firstFrame ??= performance.now();
    fillText.apply(this, args);
  };
}

async function open(tab, settlingMs = 0) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(instrument);
  await page.addInitScript(watchMemory);
  await page.waitForTimeout(settlingMs);
  await page.goto(addressOf(`index.html#${tab}`));
  await page.waitForTimeout(800);
  return page;
}

async function longestTask(page, action) {
  await page.waitForTimeout(1000);
  await page.evaluate(() => Object.assign(window, { keystrokes: [], longest: 0 }) && undefined);
  await action();
  await page.waitForTimeout(1000);
  const longest = await page.evaluate(() => longest);
  return longest ? ms(longest) : "under 50 ms";
}

// From disk, since Playwright would decode a buffer inside the page, and that would be counted against it.
function openFile(page, text) {
  writeFileSync("build/bench-input.txt", text);
  return page.locator(".panes [type=file]").setInputFiles("build/bench-input.txt");
}

table("The page", "Measure", "Result");
const gzipped = (...files) =>
  `${(files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1000).toFixed(1)} kB`;
row("The whole page, gzipped", gzipped("index.html", "dist/page.js", "dist/page.css", "www/icon.svg"));
row("`siteswap-player.js`, gzipped", gzipped("dist/siteswap-player.js"));
row("`jugglefest.js`, gzipped", gzipped("dist/jugglefest.js"));
const [cold, settled, warm] = [[], [], []];
while (cold.length < 9) {
  const page = await open("juggle");
  cold.push(await page.evaluate(() => firstFrame));
  await page.reload();
  await page.waitForTimeout(600);
  warm.push(await page.evaluate(() => firstFrame));
  await page.close();
  const later = await open("juggle", 700);
  settled.push(await later.evaluate(() => firstFrame));
  await later.close();
}
row("From a local load to the first frame, in a new browser profile", ms(median(cold)));
row("The same, once the new window has finished opening", ms(median(settled)));
row("The same on a reload", ms(median(warm)));
const large = await open("candles");
row(
  "Longest task while opening 100,000 lines",
  await longestTask(large, () => openFile(large, inputs.candles(100_000))),
);
await large.close();

const sitting = await open("juggle");
const session = await sitting.context().newCDPSession(sitting);
const edits = Array.from({ length: 2500 }, (_, i) => pattern() + ["", "", "21", "("][i % 4]);
const levels = [];
while (levels.length < 4) {
  await sitting.evaluate(async (texts) => {
    const area = document.getElementById("pattern");
    for (const text of texts) {
      area.value = text;
      area.dispatchEvent(new Event("input"));
      await new Promise(queueMicrotask);
    }
  }, edits);
  await sitting.requestGC();
  levels.push(
    megabytes((await session.send("Runtime.getHeapUsage")).usedSize + (await sitting.evaluate(() => wasmBytes()))),
  );
}
row("Script and WebAssembly memory after each 2,500 of 10,000 edits", levels.join(", "));
await sitting.close();

table("A keystroke", "Tab", "Own work, median", "Own work, worst", "Longest task");
for (const [tab, size, field, prepare] of [
  ["juggle", "period 5", "#pattern", (page) => page.fill("#pattern", pattern(5))],
  ["juggle", "period 500", "#pattern", (page) => page.fill("#pattern", pattern(500))],
  [
    "explore",
    "7/19/16",
    "[name=period]",
    (page) => page.goto(addressOf("index.html#explore?v=1&balls=7&maxThrow=19&period=1")),
  ],
  ["jugglefest", "10,000 cases", ".input", (page) => openFile(page, inputs.jugglefest(10_000))],
  ["candles", "10,000 cases", ".input", (page) => openFile(page, inputs.candles(10_000))],
  ["cipher", "10,000 integers", ".input", (page) => openFile(page, inputs.cipher(10_000))],
]) {
  const page = await open(tab);
  await prepare(page);
  await page.waitForTimeout(500);
  await page.locator(field).click();
  await page.keyboard.press("End");
  const longest = await longestTask(page, async () => {
    for (let i = 0; i < 20; i++) await page.keyboard.press(i % 2 ? "Backspace" : "6", { delay: 150 });
  });
  const times = await page.evaluate(() => keystrokes);
  row(`${tab[0].toUpperCase()}${tab.slice(1)}, ${size}`, ms(median(times)), ms(Math.max(...times)), longest);
  await page.close();
}
await browser.close();
