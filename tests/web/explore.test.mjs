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
  assert.equal(`${await downloaded(page, "Save as text")}`.trim().split("\n").length, 16);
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
  await shows(page, ".caption", "6 clubs");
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
  await shows(page, ".caption", "4 clubs");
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

const listed = (page) => inTab(page, ".rows code").allTextContents();

test("a count goes on from where it was stopped", async (t) => {
  const page = await explore(t, "balls=12&maxThrow=35&period=30&prime=on");
  const counted = async () => Number((await inTab(page, ".total").textContent()).replace(/\D/g, ""));
  await shows(page, ".total", /At least [\d,]{9,} patterns, counting/);
  await press(page, "Stop");
  const stoppedAt = await counted();
  await press(page, "Go on");
  await shows(page, ".total", "counting");
  await page.waitForTimeout(100);
  assert.ok((await counted()) >= stoppedAt);
});

test("there is nothing to download from a wrong or empty query, and Connect still works", async (t) => {
  const page = await explore(t, "balls=9&maxThrow=5&pattern=");
  await shows(page, ".total", /^0 patterns/);
  assert.ok(await inTab(page, ".download").isDisabled());
  await page.click("text=Connect it to another pattern");
  await shows(page, ".ways", "45141 to 3");
  await inTab(page, "[name=balls]").fill("3");
  await shows(page, ".total", "26 patterns");
  assert.ok(await inTab(page, ".download").isEnabled());
  await inTab(page, "[name=period]").fill("x");
  assert.ok(await inTab(page, ".download").isDisabled());
});

test("a surprise is scrolled to", async (t) => {
  const page = await explore(t, "maxThrow=9&period=6");
  await inTab(page, ".rows button").first().waitFor();
  for (let i = 0; i < 3; i++) {
    await press(page, "Surprise me");
    assert.equal(await inTab(page, ".rows [aria-current=true] code").textContent(), await playing(page));
  }
});

test("patterns are kept or dropped by a sequence or an expression, around the end too", async (t) => {
  const page = await explore(t, "period=3&keep=15");
  await shows(page, ".total", /^1 pattern$/);
  assert.deepEqual(await listed(page), ["531"]);
  await inTab(page, "[name=keep]").fill("/[13]4/");
  await shows(page, ".total", /^2 patterns$/);
  assert.deepEqual(await listed(page), ["423", "441"]);
  await inTab(page, "[name=drop]").fill("4 ? 3");
  await shows(page, ".total", /^1 pattern$/);
  assert.deepEqual(await listed(page), ["441"]);
  await inTab(page, "[name=keep]").fill("/(/");
  await shows(page, ".total", "regular expression");
});

test("an expression that never ends holds up neither the page nor the next search", async (t) => {
  const page = await explore(t, `maxThrow=9&period=60&keep=${encodeURIComponent("/(.*)*x/")}`);
  await inTab(page, "[name=keep]").fill("");
  await inTab(page, "[name=period]").fill("1");
  await shows(page, ".total", /^1 pattern$/);
});

test("a short list is sorted, and a long one says that it is not", async (t) => {
  const page = await explore(t, "maxThrow=9&period=2&order=height");
  await shows(page, ".total", /^3 patterns$/);
  assert.deepEqual(await listed(page), ["42", "51", "60"]);
  await inTab(page, "[name=period]").fill("12");
  await shows(page, ".total", "too many to sort");
});

test("a shape is filled in, a name is found, and so is the longest prime", async (t) => {
  const page = await explore(t, "balls=5&maxThrow=9&like=97%3F31");
  await shows(page, ".total", /^1 pattern$/);
  assert.deepEqual(await listed(page), ["97531"]);
  await inTab(page, "[name=like]").fill("burkes");
  await inTab(page, ".named button").click();
  assert.match(await playing(page), /hands=/);
  const longest = await explore(t, "balls=3&maxThrow=5&longest=on");
  await shows(longest, ".total", /^1 pattern$/);
  assert.equal((await listed(longest))[0].length, 8);
});

test("one click gives a variation", async (t) => {
  const page = await explore(t, "pattern=531");
  for (const [name, pattern] of [
    ["One more", "642"],
    ["Start later", "426"],
  ]) {
    await press(page, name);
    assert.equal(await playing(page), pattern);
  }
});

test("a walk by the large buttons says what it made", async (t) => {
  const page = await open(t, "index.html#explore?v=1&pattern=3");
  for (const name of ["5 to 11001", "3 to 10110", "1 to 11100"]) await press(page, name);
  await shows(page, ".walk", "the pattern 531");
  assert.equal(await playing(page), "531");
});

test("Connect takes two patterns, and can enter the second on any beat", async (t) => {
  const page = await explore(t, "first=3&other=144");
  await page.click("text=Connect it to another pattern");
  await shows(page, ".ways", "3 to 144");
  await inTab(page, "[name=anyRotation]").check();
  await shows(page, ".ways", /3 to 441\s*no throw needed/);
});
