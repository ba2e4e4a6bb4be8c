// One browser for a file of tests, and pages that fail their test on any error or outside request.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { addressOf, launch } from "../../scripts/lib/browser.mjs";

export const browser = await launch();
after(() => browser.close());

/** `before` runs in the page ahead of its own scripts. The other options are Playwright's. */
export async function open(t, path, { before, allowErrors, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  await context.addInitScript(() => {
    navigator.clipboard ??= {};
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  page.on(
    "request",
    (request) => /^(file:|blob:|http:\/\/127\.)/.test(request.url()) || page.errors.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    if (!allowErrors) assert.deepEqual(page.errors, []);
  });
  await page.goto(path.includes("://") ? path : addressOf(path));
  if (path.includes("index.html")) await page.locator("[data-tab]:visible").waitFor();
  return page;
}

/** Finds things in the tab that is showing. */
export const inTab = (page, selector) => page.locator("[data-tab]:not([hidden])").locator(selector);

export const shows = (page, selector, text) => inTab(page, selector).filter({ hasText: text }).first().waitFor();

export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).locator("visible=true").first().click();

export async function copied(page, name) {
  await press(page, name);
  return page.evaluate(() => window.copied);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), press(page, name)]);
  return readFileSync(await download.path());
}

export async function moves(target) {
  await target.page().waitForTimeout(300);
  const before = await target.screenshot();
  await target.page().waitForTimeout(400);
  return !before.equals(await target.screenshot());
}

/** Restores the newest recent work that the list shows with this text. */
export async function restore(page, text) {
  await press(page, "Recent work");
  await inTab(page, ".recent li").filter({ hasText: text }).getByText("Restore").first().click();
}

/** Waits until a field of the tab has this value. */
export const holds = (page, selector, value) =>
  page.waitForFunction(
    ([selector, value]) => document.querySelector(`[data-tab]:not([hidden]) ${selector}`)?.value === value,
    [selector, value],
  );

export const openFile = (page, text, selector = ".panes") =>
  inTab(page, `${selector} [type=file]`).setInputFiles({
    name: "input.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });

/** Where a beat's height is on the timeline of 333, with the playhead at the start. */
export function chipOfCascade({ x, y, width, height }, beat) {
  const beatWidth = Math.min(54, (width - 34) / 9);
  return { x: x + 34 + beatWidth * (beat + 1), y: y + height - 51 };
}

/** Runs in the page, and lists each click's pitch and side in `window.tones`. */
export function recordTones() {
  const [Oscillator, Panner] = [OscillatorNode, StereoPannerNode];
  window.tones = [];
  window.OscillatorNode = class extends Oscillator {
    constructor(audio, options) {
      super(audio, options);
      window.tones.push({ frequency: options.frequency });
    }
  };
  window.StereoPannerNode = class extends Panner {
    constructor(audio, options) {
      super(audio, options);
      window.tones.at(-1).pan = options.pan;
    }
  };
}
