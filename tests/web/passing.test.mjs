import assert from "node:assert/strict";
import { test } from "node:test";
import { inTab, open, press, shows } from "./support.mjs";

const juggle = (t, pattern, fields = "") =>
  open(t, `index.html#juggle?v=1&pattern=${encodeURIComponent(pattern)}&prop=club&${fields}`);
const words = (page, juggler) => inTab(page, `.parts .card:nth-child(${juggler}) li b`).allTextContents();
const listed = (page) => inTab(page, ".rows code").allTextContents();

test("each juggler has a card, whose words light up", async (t) => {
  const page = await juggle(t, "86277", "jugglers=2&names=North,South");
  assert.deepEqual(await words(page, 1), ["heff", "zip", "single", "self", "single"]);
  assert.deepEqual(await words(page, 2), ["self", "single", "heff", "zip", "single"]);
  await shows(page, ".parts .card:nth-child(1)", /North.*club in the right hand.*7 · 3\.5p straightto South/s);
  await shows(page, ".parts .card:nth-child(2)", /on beat 2.*crossingto North/s);
  await shows(page, ".parts .card:nth-child(1) [aria-current]", "zip");
  await shows(page, ".facts", "6 clubs");
});

test("the start moves and the form changes, and the pattern stays the same one", async (t) => {
  const page = await juggle(t, "2:86277");
  await press(page, "Start later");
  assert.deepEqual(await words(page, 1), ["self", "single", "heff", "zip", "single"]);
  for (const form of ["In Prechac", "As parts", "As one siteswap"]) {
    await press(page, form);
    await shows(page, ".facts", "6 clubs, 2 jugglers");
    assert.deepEqual(await words(page, 1), ["self", "single", "heff", "zip", "single"], form);
  }
});

test("only the cards print", async (t) => {
  const page = await juggle(t, "3p 3 3");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await press(page, "Print the cards");
  await page.emulateMedia({ media: "print" });
  assert.ok(await inTab(page, ".parts .card").first().isVisible());
  for (const selector of [".ask", "siteswap-player", ".facts", ".print-parts"])
    assert.ok(await inTab(page, selector).first().isHidden(), selector);
});

test("a blank offers its completions", async (t) => {
  const page = await juggle(t, "97?31");
  await shows(page, ".repairs", "Ways to fill the blanks");
  await inTab(page, ".repairs button:has-text('97531')").click();
  assert.equal(await page.inputValue("#pattern"), "97531");
});

test("passing results have names and words, in every form", async (t) => {
  const page = await open(
    t,
    "index.html#explore?v=1&rhythm=four-handed&balls=6&maxThrow=8&minThrow=2&keep=86277&pattern=",
  );
  await shows(page, ".rows", /Why not\?.*heff/);
  await inTab(page, "[name=keep]").fill("");
  await inTab(page, "[name=minThrow]").fill("");
  for (const [rhythm, jugglers] of [
    ["symmetric", 2],
    ["six-handed", 3],
    ["symmetric-3", 3],
  ]) {
    await inTab(page, "[name=rhythm]").selectOption(rhythm);
    await shows(page, ".total", /^[1-9][\d,]* patterns?$/);
    await inTab(page, ".rows button").first().click();
    await shows(page, ".caption", "6 clubs");
    assert.equal(await inTab(page, "siteswap-player").getAttribute("jugglers"), `${jugglers}`);
  }
});

test("a partner is given only the throws that they can do", async (t) => {
  const page = await open(t, "index.html#explore");
  await page.click("text=More filters");
  await press(page, "What can I do with this partner?");
  await shows(page, ".total", /^\d+ patterns$/);
  for (const name of ["partner2", "partner4", "partner8"]) await inTab(page, `[name=${name}]`).uncheck();
  await page.reload();
  await shows(page, ".total", /^\d+ patterns?$/);
  for (const pattern of await listed(page)) {
    const partnersThrows = [...pattern.repeat(2)].filter((_, beat) => beat % 2 === 1);
    assert.match(partnersThrows.join(""), /^[67]+$/, pattern);
  }
  await inTab(page, "[name=part]").fill("single zip heff");
  await shows(page, ".rows code", /^7[67]2[67]8[67]$/);
});

test("the way out of a29 has no throw that cannot be passed", async (t) => {
  const page = await open(t, "index.html#explore?v=1&rhythm=four-handed&balls=7&maxThrow=10&period=3&pattern=a29");
  await page.click("text=Connect it to another pattern");
  await shows(page, ".ways", "a29 to 7");
  for (const way of await inTab(page, ".ways button").allTextContents()) assert.doesNotMatch(way, /[13]/);
});
