// Drafts and share links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, inTab, open, press, shows } from "./support.mjs";

const input = (page) => inTab(page, "textarea").first();

test("a draft survives a reload, however soon it comes", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 22\n");
  await page.reload();
  await shows(page, "output", "Case 1: 751");
});

test("each tab's link opens as it was made", async (t) => {
  for (const [tab, selector, text] of [
    ["juggle", "#pattern", "(4, 2×)*"],
    ["explore", "[name=balls]", "4"],
    ["jugglefest", ".input", "1 3 & <b>\n0"],
    ["candles", ".input", ""],
    ["cipher", "[name=message]", "hello"],
  ]) {
    const page = await open(t, `index.html#${tab}`);
    await inTab(page, selector).fill(text);
    const other = await open(t, await copied(page, "Copy link"));
    assert.equal(await inTab(other, selector).inputValue(), text);
    assert.equal(await inTab(other, ".notice").textContent(), "");
  }
});

test("a link, and edits to what it brought, leave the draft alone", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 22");
  await page.goto(`${page.url()}?v=1&input=1+30`);
  await shows(page, "output", "Case 1: 30");
  await input(page).fill("1 100");
  await page.waitForURL(/#candles$/);
  await page.reload();
  await shows(page, "output", "Case 1: 964");
  await press(page, "Back to my draft");
  await page.reload();
  assert.equal(await input(page).inputValue(), "1 22");
});

test("a link that was cut short says so, and shows what is left", async (t) => {
  const page = await open(t, "index.html#candles");
  const other = await open(t, (await copied(page, "Copy link")).slice(0, -12));
  await shows(other, ".notice", "cut short");
  await shows(other, "output", "Case 1: 6543");
});

test("a damaged draft says so, and is kept", async (t) => {
  const stored = "v=1&sum=0&input=1+30";
  const page = await open(t, "index.html#candles", { before: `localStorage["jugglefest:candles"] = "${stored}"` });
  await shows(page, "output", "Case 1: 30");
  assert.equal(await copied(page, "Copy it as it was saved"), stored);
});

test("an input too long for a link says so", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 30\n".repeat(1700));
  assert.equal(await copied(page, "Copy link"), undefined);
  await page.locator("#toast", { hasText: "too long for a link" }).waitFor();
});

test("the page works where storage is denied", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const page = await open(t, "index.html#candles", { before });
  await input(page).fill("1 22");
  await shows(page, "output", "Case 1: 751");
  await page.locator("#toast", { hasText: "would not save a draft" }).waitFor();
});

test("a link in one window leaves a draft from another window alone", async (t) => {
  const page = await open(t, "index.html#candles");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await input(other).fill("1 77");
  await other.reload();
  await page.goto(`${page.url()}?v=1&input=1+55`);
  await input(page).fill("1 56");
  await press(page, "Back to my draft");
  assert.equal(await input(page).inputValue(), "1 77");
});

test("a second link does not lose the edits to the first", async (t) => {
  const page = await open(t, "index.html#candles");
  const address = page.url();
  await input(page).fill("1 22");
  await page.goto(`${address}?v=1&input=1+30`);
  await shows(page, "output", "Case 1: 30");
  await input(page).fill("1 31");
  await page.goto(`${address}?v=1&input=1+40`);
  await press(page, "Back to my last edit");
  assert.equal(await input(page).inputValue(), "1 31");
});

test("text that a sample replaces is kept, out of links, and changes places with newer work", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 77");
  await press(page, "Sample");
  await page.reload();
  assert.doesNotMatch(await copied(page, "Copy link"), /1\+77/);
  await input(page).fill("2 33 44");
  for (const expected of ["1 77", "2 33 44"]) {
    await press(page, "Bring mine back");
    assert.equal(await input(page).inputValue(), expected);
  }
});
