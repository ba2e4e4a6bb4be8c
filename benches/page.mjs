// The page in Chromium: typing, searching and dragging, large jobs, and memory over a long sitting.
import { browser, longestTask, open, openFile } from "./browser.mjs";
import { inputs, list, median, megabytes, ms, pattern, row, table } from "./support.mjs";

const JUGGLE = "[data-tab=juggle] >";
const fill = (text) => (page) => page.fill("#pattern", text);
const unfold = (page) =>
  page.$$eval("[data-tab]:not([hidden]) details", (all) => all.map((fold) => (fold.open = true)));

table("Typing and searching", "Where", "Own work, median", "Own work, worst", "Longest task");
for (const [where, fragment, field, keys, prepare] of [
  ["Juggle, period 5", "juggle", "#pattern", "6", fill(pattern(5))],
  ["Juggle, period 500", "juggle", "#pattern", "6", fill(pattern(500))],
  ["Juggle, period 5,000", "juggle", "#pattern", "6", fill(pattern(5000))],
  ["Juggle, every panel open", "juggle?pattern=7441", "#pattern", "4", unfold],
  ["Juggle, four passers", "juggle?pattern=4:3p+3+4p+3+1", "#pattern", "p"],
  ["Juggle, blanks", "juggle?pattern=97%3F%3F1", "#pattern", "?"],
  ["A list of 1,000", "juggle", ".pattern-list input", "1", (page) => openFile(page, list(1000), JUGGLE)],
  ["A list of 10,000", "juggle", ".pattern-list input", "1", (page) => openFile(page, list(10_000), JUGGLE)],
  ["Tricks", "tricks", "[name=search]", "m"],
  [
    "My patterns, 1,000",
    "tricks?show=mine",
    ".saved li:first-child textarea",
    "a",
    (page) => openFile(page, list(1000), ".mine"),
  ],
  ["Explore, 3/5 and 3/6", "explore?maxThrow=", "[name=maxThrow]", "56"],
  ["Explore, 7/19/16", "explore?balls=7&maxThrow=19&period=1", "[name=period]", "6"],
  ["Explore, four-handed", "explore?balls=7&maxThrow=11&period=&rhythm=four-handed", "[name=period]", "57"],
  ["Explore, the longest primes", "explore?balls=4&maxThrow=1&longest=on", "[name=maxThrow]", "01"],
  ["Jugglefest, 10,000 cases", "jugglefest", ".input", "6", (page) => openFile(page, inputs.jugglefest(10_000))],
  ["Candles, 10,000 cases", "candles", ".input", "6", (page) => openFile(page, inputs.candles(10_000))],
  ["Candles, 100,000 cases", "candles", ".input", "6", (page) => openFile(page, inputs.candles(100_000))],
  ["Cipher, 10,000 integers", "cipher", ".input", "6", (page) => openFile(page, inputs.cipher(10_000))],
]) {
  const page = await open(fragment);
  await prepare?.(page);
  await page.waitForTimeout(500);
  await page.locator(field).click();
  await page.keyboard.press("End");
  const longest = await longestTask(page, async () => {
    for (let i = 0; i < 10; i++) {
      for (const key of [keys[i % keys.length], "Backspace"]) await page.keyboard.press(key, { delay: 150 });
    }
  });
  const times = await page.evaluate(() => keystrokes);
  row(where, ms(median(times)), ms(Math.max(...times)), longest);
  await page.close();
}

table("Dragging", "What", "Longest task");
for (const [what, text, target, [across, down]] of [
  ["The camera, round five passers", "5:3p 3 3", `${JUGGLE} siteswap-player .juggler`, [0.5, 0.5]],
  ["A landing, period 500", pattern(500), `${JUGGLE} siteswap-player .timeline`, [0.4, 0.84]],
  ["A point of a hand path", "pattern=3;hands=(10)(32.5).", ".handles .catch", [0.5, 0.5]],
]) {
  const page = await open(`juggle?${new URLSearchParams({ pattern: text })}`);
  await page.click(".shape summary");
  await page.locator(target).scrollIntoViewIfNeeded();
  const box = await page.locator(target).boundingBox();
  const [x, y] = [box.x + across * box.width, box.y + down * box.height];
  const drag = async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 110, y, { steps: 60 });
    await page.mouse.up();
  };
  row(what, await longestTask(page, drag));
  await page.close();
}

table("Large jobs", "Job", "Takes", "Longest task");
const opening = (text, card, done) => async (page) => {
  await openFile(page, text, card);
  await page.locator(done).first().waitFor();
};
async function saveGif(page) {
  await page.click(".embed summary");
  await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), page.click(".save-gif")]);
}
for (const [job, fragment, run] of [
  ["Open a list of 1,000", "juggle", opening(list(1000), JUGGLE, ".pattern-list li")],
  ["Open a list of 10,000", "juggle", opening(list(10_000), JUGGLE, ".pattern-list li")],
  ["Add 100 to My patterns", "tricks?show=mine", opening(list(100), ".mine", ".saved li")],
  ["Add 1,000 to My patterns", "tricks?show=mine", opening(list(1000), ".mine", ".saved li")],
  ["Open 100,000 cases", "candles", opening(inputs.candles(100_000), ".panes", ".pager p:visible")],
  ["A GIF of `531`", "juggle?pattern=531", saveGif],
  ["A GIF of `86277`, passed", "juggle?pattern=2:86277&prop=club", saveGif],
]) {
  const page = await open(fragment);
  let time = 0;
  const longest = await longestTask(page, async () => {
    const start = performance.now();
    await run(page);
    time = performance.now() - start;
  });
  row(job, ms(time), longest);
  await page.close();
}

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
  await sitting.waitForTimeout(2000);
  await sitting.requestGC();
  levels.push(
    megabytes((await session.send("Runtime.getHeapUsage")).usedSize + (await sitting.evaluate(() => wasmBytes()))),
  );
}
console.log(`\nMemory after each 2,500 of 10,000 edits: ${levels.join(", ")}.`);
await browser.close();
