// What the benchmarks in Chromium share: a page with its keystrokes, its long tasks and its first frame timed.
import { writeFileSync } from "node:fs";
import { addressOf, launch } from "../scripts/lib/browser.mjs";
import { ms, watchMemory } from "./support.mjs";

export const browser = await launch();

/** Runs in the page. A keystroke's own work is all that its input event sets off. */
export function instrument() {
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

export async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(instrument);
  await page.addInitScript(watchMemory);
  await page.goto(addressOf(`index.html#${fragment}`));
  await page.locator("[data-tab]:visible").waitFor();
  return page;
}

export async function longestTask(page, action) {
  await page.waitForTimeout(800);
  await page.evaluate(() => Object.assign(window, { keystrokes: [], longest: 0 }) && undefined);
  await action();
  await page.waitForTimeout(800);
  const longest = await page.evaluate(() => longest);
  return longest ? ms(longest) : "under 50 ms";
}

/** From disk, since Playwright would decode a buffer inside the page, and that would be counted against it. */
export function openFile(page, text, card = ".panes") {
  writeFileSync("build/bench-input.txt", text);
  return page.locator(`${card} [type=file]`).setInputFiles("build/bench-input.txt");
}
