import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, downloaded, inTab, open, press, shows } from "./support.mjs";

const explore = (t, fields) => open(t, `index.html#explore?v=1&${fields}`);
const playing = (page) => inTab(page, "siteswap-player").getAttribute("pattern");

test("the count and the list follow the form, and a pattern plays when chosen", async (t) => {
  const page = await explore(t, "period=3");
  await shows(page, ".total", /^5 patterns$/);
  await inTab(page, "[name=maxPeriod]").fill("4");
  await shows(page, ".total", /^16 patterns$/);
  await inTab(page, "[value='4413']").click();
  assert.equal(await playing(page), "4413");
  assert.equal(`${await downloaded(page, "Download")}`.trim().split("\n").length, 16);
  await inTab(page, "[name=balls]").fill("three");
  await shows(page, ".total", "Balls must be a whole number");
});

test("trillions are counted, scrolled through and picked from", async (t) => {
  const page = await explore(t, "balls=7&maxThrow=19&period=16");
  await shows(page, ".total", "3,213,371,112,610 patterns");
  const list = inTab(page, ".list");
  const before = await list.evaluate((box) => box.scrollHeight);
  await list.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await page.waitForFunction((height) => document.querySelector(".list").scrollHeight > height, before);
  assert.ok((await inTab(page, ".rows button").count()) < 20);
  await press(page, "Surprise me");
  assert.equal((await playing(page)).length, 16);
});

test("a hopeless count shows progress, stops, and is cancelled by a new query", async (t) => {
  const page = await explore(t, "balls=12&maxThrow=35&period=30&prime=on");
  await shows(page, ".total", /At least [\d,]{7,} patterns, counting/);
  await press(page, "Stop");
  await press(page, "Go on");
  await inTab(page, "[name=period]").fill("1");
  await shows(page, ".total", /^1 pattern$/);
});

test("the four-handed preset plays with two jugglers", async (t) => {
  const page = await explore(t, "prime=on");
  await press(page, "Four-handed passing preset");
  await inTab(page, "siteswap-player[jugglers='2']").waitFor();
  await shows(page, ".caption", "6 balls");
});

test("the graph is lit as the pattern plays, and a closed walk plays", async (t) => {
  const page = await explore(t, "pattern=531");
  await shows(page, ".edge.now", "1");
  for (const step of ["4, from 11100 to 11010", "4, from 11010 to 10110", "1, from 10110 to 11100"]) {
    await page
      .getByRole("button", { name: `Throw ${step}` })
      .locator("text")
      .click();
  }
  assert.equal(await playing(page), "441");
});

test("a transition plays as one loop, and a mismatch says so", async (t) => {
  const page = await explore(t, "pattern=51&other=(4,2x)*");
  await page.click("text=Connect it to another pattern");
  await inTab(page, ".ways button").first().click();
  assert.match(await playing(page), /^5151.*\(4,2x\)/);
  await shows(page, ".caption", "3 balls");
  assert.equal(await playing(await open(t, await copied(page, "Copy link"))), await playing(page));
  await inTab(page, "[name=other]").fill("4");
  await shows(page, ".ways", "3 balls and the second has 4");
});

test("no line or label covers another's label", async (t) => {
  for (const fields of ["pattern=531", "pattern=741&balls=4&maxThrow=7"]) {
    const page = await explore(t, fields);
    await inTab(page, ".drawing").scrollIntoViewIfNeeded();
    const isCovered = (label) => {
      const { x, y, width, height } = label.getBoundingClientRect();
      return !label.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    for (const label of await inTab(page, ".edge[role]").all()) assert.equal(await label.evaluate(isCovered), false);
  }
});

test("a walk through a mixed rhythm can begin with the left hand", async (t) => {
  const page = await explore(t, "pattern=2x3(4x,3)");
  const step = (name) => page.getByRole("button", { name: `Throw ${name},` }).press("Enter");
  await step("L3");
  await page.getByRole("button", { name: "Take back a throw" }).press("Enter");
  await shows(page, ".edge:focus", "L3");
  for (const name of ["L3", "(4x,3)", "R2x"]) await step(name);
  assert.match(await playing(page), /^L3\(4x,3\)/);
  await shows(page, ".caption", "3 balls");
});

test("four-handed patterns connect only to their own kind", async (t) => {
  const page = await explore(t, "rhythm=four-handed&balls=4&maxThrow=6&period=2&pattern=53&other=(4,4)");
  await page.click("text=Connect it to another pattern");
  await shows(page, ".ways", "must be plain");
  await inTab(page, "[name=other]").fill("71");
  await inTab(page, ".ways button").first().click();
  await shows(page, ".caption", "4 balls");
});

test("the list is one stop for Tab", async (t) => {
  const page = await explore(t, "pattern=44133");
  await shows(page, ".total", "26 patterns");
  assert.deepEqual(await inTab(page, ".rows [tabindex='0'] code").allTextContents(), ["44133"]);
});

test("the form shows how it read a list of heights", async (t) => {
  const page = await explore(t, "balls=6&maxThrow=11&period=2&include=11");
  await shows(page, "label small", "Read as height 11");
  await shows(page, ".total", /^1 pattern$/);
  await inTab(page, "[name=include]").fill("5 and 7");
  await shows(page, "label small", "Read as heights 5, 7");
  await inTab(page, "[name=include]").fill("five");
  await shows(page, ".total", "takes heights");
});
