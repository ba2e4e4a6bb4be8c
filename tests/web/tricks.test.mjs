// The Tricks tab: the library, and My patterns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, init, positions, readList, toJml, tricks } from "../../dist/jugglefest.js";
import { downloaded, holds, inTab, moves, open, openFile, press, shows } from "./support.mjs";

await init();

const found = (page) => inTab(page, ".gallery li:visible b").allInnerTexts();
const values = (page, name) => inTab(page, `.saved [name=${name}]`).evaluateAll((all) => all.map(({ value }) => value));

async function goTo(page, hash) {
  await page.evaluate((hash) => Object.assign(location, { hash }), hash);
  await page.locator(`[data-tab=${hash.match(/\w+/)[0]}]:visible`).waitFor();
}

async function withStarred(t, links, options) {
  const page = await open(t, "index.html", options);
  for (const link of links) {
    await goTo(page, `#${link}`);
    await inTab(page, ".star[aria-pressed=false]").click();
    await inTab(page, ".star[aria-pressed=true]").waitFor();
  }
  await goTo(page, "#tricks?show=mine");
  await inTab(page, ".mine").waitFor();
  return page;
}

test("every trick's source is that trick", () => {
  for (const { id, source, balls, jugglers } of tricks()) {
    const analysis = analyze(source);
    assert.deepEqual([analysis.balls, analysis.jugglers, positions(source, [0]).problems], [balls, jugglers, []], id);
  }
});

test("the library moves, and is searched by name, pattern, balls and difficulty", async (t) => {
  const page = await open(t, "index.html#tricks");
  assert.equal((await found(page)).length, tricks().length);
  assert.ok(await moves(inTab(page, ".gallery li").first()));
  const search = inTab(page, "[name=search]");
  await search.fill("burkes");
  assert.deepEqual(await found(page), ["Burke’s Barrage"]);
  await search.fill("3 4 2");
  assert.deepEqual((await found(page)).slice(0, 3), ["423", "The W", "Burke’s Barrage"]);
  await search.fill("77862");
  assert.deepEqual(await found(page), ["Why not?"]);
  await search.fill("mess");
  await inTab(page, "[name=balls]").selectOption("3");
  await inTab(page, "[name=difficulty]").selectOption("hard");
  assert.deepEqual(await found(page), ["Boston Mess", "441 Mills Mess"]);

  await page.getByRole("link", { name: "Boston Mess" }).click();
  await shows(page, ".trick .words", "Learn first: Mills Mess, Columns.");
  await inTab(page, ".trick").getByText("Step 1 of").waitFor();
  await page.goBack();
  await page.reload();
  await shows(page, ".library .hint", "2 tricks");
});

test("a trick opens in Juggle, where its snippet names it", async (t) => {
  const page = await open(t, "index.html#tricks?trick=yo-yo");
  await page.getByRole("link", { name: "Open in Juggle" }).click();
  await holds(page, ".picker", "yo-yo");
  await inTab(page, "summary").getByText("Embed it").click();
  await shows(page, ".snippet", '<siteswap-player trick="yo-yo"');
});

test("patterns are starred, annotated, ordered and put back, in two windows and after a reload", async (t) => {
  const page = await withStarred(t, ["juggle?pattern=7441", "tricks?trick=why-not", "juggle?pattern=153"]);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await inTab(page, ".saved [name=note]").first().fill("Left side is weak");
  await inTab(other, ".saved [name=name]").nth(1).fill("With a friend");
  await inTab(other, ".saved .earlier").nth(2).click();
  await holds(page, ".saved li:last-child [name=name]", "With a friend");
  await holds(other, ".saved [name=note]", "Left side is weak");
  await press(page, "Remove");
  await holds(other, ".saved [name=name]", "531");
  await press(page, "Undo");
  await holds(other, ".saved [name=name]", "7441");
  await page.reload();
  await holds(page, ".saved [name=note]", "Left side is weak");
  assert.deepEqual(await values(page, "name"), ["7441", "531", "With a friend"]);

  await inTab(page, ".saved li > a").first().click();
  await inTab(page, ".star[aria-pressed=true]").click();
  await page.getByText("This one has a note of yours").waitFor();
});

test("a saved list is one for Juggling Lab, and opens whole elsewhere, once", async (t) => {
  const jml = encodeURIComponent(toJml("423").output);
  const page = await withStarred(t, [
    "tricks?trick=why-not",
    "juggle?pattern=3&hands=outside&mirror=on",
    `juggle?pattern=${jml}`,
  ]);
  await inTab(page, ".saved [name=note]").last().fill("a < b\nsecond line");
  const list = (await downloaded(page, "Save as a list")).toString();
  const sources = readList(list).entries.map(({ source }) => source);
  assert.deepEqual(sources.slice(0, 2), ["pattern=86277;hss=4;hold=true;bps=6.3", "pattern=3;hands=(33)(11)."]);

  const elsewhere = await open(t, "index.html#tricks?show=mine");
  await openFile(elsewhere, list, ".mine");
  await shows(elsewhere, ".notice", "3 patterns added.");
  await openFile(elsewhere, list, ".mine");
  await shows(elsewhere, ".notice", "0 patterns added, and 3 already here.");
  assert.deepEqual(await values(elsewhere, "note"), ["", "", "a < b\nsecond line"]);
  await inTab(elsewhere, ".saved li > a").first().click();
  await holds(elsewhere, "[name=prop]", "club");
  await holds(elsewhere, "[name=jugglers]", "2");
});

test("the printed sheet has diagrams from beat 1, and nothing of the page", async (t) => {
  const page = await withStarred(t, ["tricks?trick=531", "tricks?trick=box"], { colorScheme: "dark" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(":is(a, button, input, textarea, canvas):visible").count(), 0);
  assert.deepEqual(await page.locator("h2:visible").allInnerTexts(), ["531", "Box (4,2x)*"]);
  assert.equal(await page.locator("svg:visible text").first().textContent(), "1");
});

test("a star that cannot be stored says so", async (t) => {
  const before = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await open(t, "index.html#tricks?trick=531", { before });
  await inTab(page, ".star").click();
  await page.locator("#unsaved").waitFor();
});

test("a number finds a trick whose name spells it out", async (t) => {
  const page = await open(t, "index.html#tricks?search=4+count");
  await shows(page, ".gallery li:not([hidden])", /four.count/i);
});

test("edited steps are starred too, Ctrl+Z brings back a removed pattern, and Print prints", async (t) => {
  const before = () => Object.assign(window, { print: () => Object.assign(window, { printed: true }) });
  const page = await open(t, "index.html#juggle?pattern=531", { before });
  await inTab(page, ".teach summary").click();
  await inTab(page, ".steps textarea").first().fill("My own words");
  await inTab(page, ".star").click();
  await page.goto(page.url().replace(/#.*/, "#tricks?show=mine"));
  await press(page, "Remove");
  await shows(page, ".mine .notice", "was removed");
  await page.keyboard.press("Control+z");
  await press(page, "Print");
  assert.equal(await page.evaluate(() => window.printed), true);
  await page.getByRole("link", { name: "Open 531 in Juggle" }).click();
  await page.waitForFunction(() => document.querySelector(".steps textarea")?.value === "My own words");
});
