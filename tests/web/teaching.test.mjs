// The Juggle tab's tools for teaching, shaping and practising.
import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "./site.mjs";
import { copied, downloaded, holds, inTab, open, press, recordTones, shows } from "./support.mjs";

async function unfolded(t, link, name, options) {
  const page = await open(t, `index.html#juggle?${link}`, options);
  await inTab(page, "summary").getByText(name).click();
  return page;
}

const stepWords = (page) => inTab(page, ".steps textarea").evaluateAll((all) => all.map(({ value }) => value));
const hands = (page) => inTab(page, "[name=hands]").inputValue();

test("a known pattern is named in any rotation, with its own throws first", async (t) => {
  const page = await open(t, "index.html#juggle?pattern=144144");
  await shows(page, ".about h2", "441 medium, here written 144144");
  assert.match(
    await inTab(page, ".about .throws").innerText(),
    /^4 to the same hand, 0\.\d\d m high\s+1 handed across$/,
  );
  await inTab(page, "#pattern").fill("77862");
  await inTab(page, "summary").getByText("Tempo").click();
  await inTab(page, "[name=jugglers]").selectOption("2");
  await shows(page, ".about h2", "Why not?");
});

test("steps are edited, reordered, previewed, kept and copied, and the copy is a lesson", async (t) => {
  const page = await unfolded(t, "pattern=531", "Teach this");
  await inTab(page, ".steps li").first().waitFor();
  const worked = await stepWords(page);
  assert.match(worked[0], /^Take ball A alone: a 5 from the right hand, then a 1 from the left hand/);
  const second = inTab(page, ".steps li").nth(1);
  await second.locator("textarea").fill("Two <balls> & more");
  await shows(page, ".teach .now", "Two <balls> & more");
  await second.getByLabel("Throws").fill("4");
  await press(page, "Move up");
  await press(page, "Add a step");
  await page.keyboard.type("Bow");
  const edited = ["Two <balls> & more", worked[0], ...worked.slice(2), "Bow"];
  assert.deepEqual(await stepWords(page), edited);

  await page.reload();
  await inTab(page, "summary").getByText("Teach this").click();
  await inTab(page, ".steps li").first().waitFor();
  assert.deepEqual(await stepWords(page), edited);
  const lesson = await site(t, await copied(page, "Copy the lesson"));
  await lesson.getByText(`Step 1 of ${edited.length}`).waitFor();
  assert.deepEqual(
    await lesson
      .locator("ol > li")
      .first()
      .evaluate(({ dataset }) => ({ ...dataset })),
    { only: "A C", throws: "4" },
  );
  assert.equal(await lesson.locator(".now").innerText(), edited[0]);
  assert.equal((await downloaded(page, "GIF")).subarray(0, 6).toString(), "GIF89a");

  await inTab(page, "#pattern").fill("441");
  await shows(page, ".teach .remark", "These steps were written for 531.");
  await press(page, "Work the steps out again");
  assert.match((await stepWords(page))[0], /a 4, a 4 and a 1 from the right hand/);
  await press(page, "Undo");
  assert.deepEqual(await stepWords(page), edited);
});

test("steps from a link stay text, and cannot name a file", async (t) => {
  const steps = JSON.stringify({
    pattern: "3",
    steps: [{ words: "<img src=x>", attributes: { src: "https://example.com/", onclick: "x", only: "A" } }],
  });
  const page = await unfolded(t, `pattern=3&steps=${encodeURIComponent(steps)}`, "Teach this");
  await shows(page, ".lesson-snippet", '<li data-only="A">&lt;img src=x&gt;</li>');
});

test("a point follows the pointer and the keys, and a drag is undone at once", async (t) => {
  const page = await unfolded(t, "pattern=3", "Shape the hands");
  const handle = inTab(page, ".handles .catch");
  await handle.hover();
  const before = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + 22 - 20, before.y + 22 - 60, { steps: 4 });
  await page.mouse.up();
  const after = await handle.boundingBox();
  assert.ok(Math.hypot(after.x - before.x + 20, after.y - before.y + 60) < 3);
  const dragged = await hands(page);
  const [, across, up] = dragged.match(/^\(7\)\((\d+),(\d+)\)\.$/);
  assert.ok(across > 33 && up > 15, dragged);
  assert.equal(await inTab(page, "> siteswap-player").getAttribute("hands"), dragged);

  await page.keyboard.press("Shift+ArrowUp");
  assert.ok((await hands(page)).match(/,(\d+)\)/)[1] > Number(up) + 4);
  await press(page, "Add a point");
  assert.match(await hands(page), /^\(7\)C\(.*\)\(.*\)\.$/);
  await page.keyboard.press("Delete");
  for (let undone = 0; undone < 3; undone++) await page.keyboard.press("Control+z");
  await holds(page, "[name=hands]", dragged);
  await page.keyboard.press("Control+z");
  await holds(page, "[name=hands]", "");
});

test("sliders set the width and the scoop, and the link has the result", async (t) => {
  const page = await unfolded(t, "pattern=3&hands=outside", "Shape the hands");
  await inTab(page, ".shape").getByLabel("Width").fill("48");
  await inTab(page, ".shape").getByLabel("Scoop").fill("20");
  await holds(page, "[name=hands]", "(48)C(16)(32,-20).");
  await holds(await open(t, await copied(page, "Copy link")), "[name=hands]", "(48)C(16)(32,-20).");
});

test("practice counts in, clicks at real speed, gives heights, and fills the screen", async (t) => {
  const page = await open(t, "index.html#juggle?pattern=531", { before: recordTones });
  await press(page, "Practise");
  const dialog = page.getByRole("dialog", { name: "Practise" });
  assert.match(await dialog.locator(".throws").innerText(), /^5 crosses, 1\.4 m high/);
  assert.equal(await dialog.locator("siteswap-player").getAttribute("speed"), "1");
  await press(page, "Start");
  await page.waitForFunction(() => window.tones.filter(({ pan }) => pan !== 0).length >= 3);
  const tones = await page.evaluate(() => window.tones);
  const first = tones.findIndex(({ pan }) => pan !== 0);
  // The first count can come before the sound has started.
  assert.ok(first >= 3 && first <= 4);
  assert.deepEqual(
    tones.slice(first, first + 3).map(({ pan }) => Math.sign(pan)),
    [1, -1, 1],
  );
  await press(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement?.querySelector("siteswap-player"));
  await press(page, "Close");
  await dialog.waitFor({ state: "detached" });
});
