// The numbers in docs/limits.md that only the package, the player or the page has. The rest are in tests/limits/.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../dist/jugglefest.js";
import { player } from "./site.mjs";
import { inTab, open, openFile, recordTones, shows } from "./support.mjs";

await api.init();

const tab = (t, name, fields, options) => open(t, `index.html#${name}?${new URLSearchParams(fields)}`, options);
const toasts = (page, text) => page.locator("#toast", { hasText: text }).waitFor();
const several = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Waits until the tab has exactly this many. */
const has = (page, selector, count) =>
  page.waitForFunction(
    ([selector, count]) => document.querySelectorAll(`[data-tab]:not([hidden]) ${selector}`).length === count,
    [selector, count],
    { polling: 50 },
  );

/** From here on, time passes only when the test says so. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), inTab(page, selector).click()]);
  return readFileSync(await file.path());
}

function listOf(count) {
  const lines = several(count, (i) => `<line display="Trick ${i + 1}" notation="siteswap">3</line>`);
  return `<jml version="3"><patternlist>${lines.join("")}</patternlist></jml>`;
}

test("an option or a query past a limit is a RangeError", () => {
  assert.throws(() => api.analyze("3", { jugglers: 21 }), RangeError);
  assert.throws(() => api.renderSvg("3", { width: 10_001 }), RangeError);
  assert.throws(() => api.generate({ balls: 128, maxThrow: 128, period: 1 }), RangeError);
  assert.throws(() => api.count({ balls: 3, maxThrow: 5, period: 1001 }), RangeError);
  assert.throws(() => api.positions("3", [0], { throws: 1001 }), RangeError);
});

test("a list is read up to 4 million characters", () => {
  assert.equal(api.readList(listOf(1).padEnd(4_000_000)).entries.length, 1);
  assert.equal(api.readList(listOf(1).padEnd(4_000_001)).problems[0].kind, "limit");
});

test("positions gives 2 million places, within 100 million seconds", () => {
  // 998 balls and 2 hands are 1,000 places.
  assert.equal(api.positions("{998}", Array(2000).fill(0)).frames.length, 2000);
  assert.throws(() => api.positions("{998}", Array(2001).fill(0)), RangeError);
  assert.equal(api.positions("3", [-100_000_000, 100_000_000]).frames.length, 2);
  for (const time of [-100_000_001, 100_000_001]) assert.throws(() => api.positions("3", [time]), RangeError);
});

test("the player takes back 200 edits", async (t) => {
  const element = await player(t, 'pattern="0" editable paused');
  const oldest = await element.evaluate(async (element) => {
    const field = element.shadowRoot.querySelector(".editor input");
    for (let edit = 1; edit <= 201; edit++) {
      field.value = `(3^${edit})`;
      field.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve));
    }
    for (let undo = 1; undo <= 201; undo++) element.undo();
    return element.pattern;
  });
  assert.equal(oldest, "(3^1)");
});

test("8 clicks sound at once, and their pitch rises up to height 15", async (t) => {
  const element = await player(t, 'pattern="[efg333333]" tempo="2" speed="1" sound', { before: recordTones });
  const page = element.page();
  await element.getByRole("button", { name: "Sound" }).click();
  await page.waitForFunction(() => window.tones.length >= 9);
  const pitches = await page.evaluate(() => window.tones.map(({ frequency }) => frequency));
  const [of14, of15, , of3] = pitches;
  assert.ok(of14 < of15);
  // A beat has 9 throws, but the ninth click is the next beat's first.
  assert.deepEqual(pitches.slice(0, 9), [of14, of15, of15, ...Array(5).fill(of3), of14]);
});

test("the playing throw is marked in up to 5,000 characters", async (t) => {
  const page = await tab(t, "juggle", { pattern: "3".padEnd(5000) });
  await inTab(page, "mark.current").waitFor();
  await page.fill("#pattern", "4".padEnd(5001));
  await shows(page, ".facts", "4 balls");
  await inTab(page, "siteswap-player").evaluate((element) => element.step(2));
  assert.equal(await inTab(page, "mark.current").count(), 0);
});

test("the page shows 12 completions", async (t) => {
  const page = await tab(t, "juggle", { pattern: "???" });
  await shows(page, ".repairs", "Ways to fill the blanks");
  await has(page, ".repairs li", 12);
});

test("there are cards for 12 jugglers, with 48 throws each", async (t) => {
  const passing = (jugglers, throws) => `<${several(jugglers, () => "42".padEnd(throws, "3")).join("|")}>`;
  const page = await tab(t, "juggle", { pattern: passing(12, 48) });
  await has(page, ".parts .card li", 12 * 48);
  assert.doesNotMatch(await inTab(page, ".parts").textContent(), /more/);
  await page.fill("#pattern", passing(13, 49));
  await shows(page, ".parts", "And 1 more throw.And 1 more.");
  await has(page, ".parts .card li", 12 * 48);
});

test("a list shows the first 1,000 lines that match", async (t) => {
  const page = await tab(t, "juggle", { list: listOf(1001) });
  await shows(page, ".pattern-list [role=status]", "1,001 patterns. Search to see the rest.");
  await has(page, ".pattern-list li", 1000);
  await inTab(page, ".pattern-list input").fill("1001");
  await shows(page, ".pattern-list li", "Trick 1001");
});

test("a GIF lasts up to 40 seconds, and is coloured by orbit if the balls take longer", async (t) => {
  const page = await tab(t, "juggle", { pattern: "3" });
  const play = (pattern, tempo) => page.fill("#pattern", `pattern=${pattern};bps=${tempo};slowdown=1`);
  await inTab(page, ".embed summary").click();
  await play("{121}", 3);
  await download(page, ".save-gif");
  await toasts(page, "Saved, coloured by orbit");

  // Four beats take 40 seconds at the second tempo. So many frames take long to draw, so only the start is awaited.
  for (const [tempo, outcome] of [
    [0.0999, "too long for a GIF"],
    [0.1, "Making the GIF"],
  ]) {
    await play("3333", tempo);
    await inTab(page, ".save-gif").click();
    await toasts(page, outcome);
  }
});

test("a pattern names 5 tricks with the same throws, and a trick 8 that it leads to", async (t) => {
  const linksAfter = async (page, lead) => {
    await shows(page, "p", lead);
    return inTab(page, "p").filter({ hasText: lead }).locator("a").count();
  };
  assert.equal(await linksAfter(await tab(t, "juggle", { pattern: "3" }), "The same throws:"), 5);
  const tricks = api.tricks();
  const { id } = tricks.find(({ id }) => tricks.filter(({ learnFirst }) => learnFirst.includes(id)).length > 8);
  assert.equal(await linksAfter(await tab(t, "tricks", { trick: id }), "It leads to:"), 8);
});

test("a lesson has 100 steps", async (t) => {
  const lesson = async (count) => {
    const steps = JSON.stringify({ pattern: "3", steps: Array(count).fill({ words: "Throw", attributes: {} }) });
    const page = await tab(t, "juggle", { pattern: "3", steps });
    await inTab(page, ".teach summary").click();
    return page;
  };
  const page = await lesson(99);
  await inTab(page, ".add-step").click();
  await has(page, ".steps > li", 100);
  assert.ok(await inTab(page, ".add-step").isDisabled());
  await has(await lesson(101), ".steps > li", 100);
});

test("a path can be given up to 64 beats", async (t) => {
  const page = await tab(t, "juggle", { pattern: "3" });
  await inTab(page, ".shape summary").click();
  await inTab(page, ".shape .throw option").first().waitFor({ state: "attached" });
  for (const beats of ["64", "65"]) {
    await inTab(page, ".shape .beats").fill(beats);
    await inTab(page, ".shape .beats").blur();
    await has(page, ".shape .throw option", 64);
  }
});

test("My patterns holds 1,000", async (t) => {
  const page = await tab(t, "tricks", { show: "mine" });
  await inTab(page, ".mine .empty").waitFor();
  await openFile(page, listOf(1001), ".mine");
  await toasts(page, "My patterns holds up to 1,000");
  await openFile(page, listOf(1000), ".mine");
  await shows(page, ".mine .notice", "1,000 patterns added");
});

test("Explore shows 8 ways in each direction, and 8 tricks for a name", async (t) => {
  const page = await tab(t, "explore", { like: "solo" });
  await has(page, ".named button", 8);
  await inTab(page, ".connect summary").click();
  await inTab(page, "[name=first]").fill("9");
  await inTab(page, "[name=other]").fill("h1");
  await shows(page, ".ways", "9 to h1");
  await has(page, ".ways button", 2 * 8);
});

test("Explore sorts 20,000 patterns", async (t) => {
  const query = { balls: 3, maxThrow: 6, period: 11 };
  const all = [...api.generate(query)];
  const allAfter = (count) => `/^(${all.slice(count).join("|")})$/`;
  const listed = (page) => inTab(page, ".rows button").evaluateAll((rows) => rows.map(({ value }) => value));
  const page = await tab(t, "explore", { ...query, order: "height", drop: allAfter(20_001) });
  await shows(page, ".total", /^20,001 patterns, too many to sort$/);
  assert.deepEqual((await listed(page)).slice(0, 10), all.slice(0, 10));

  const sorted = await tab(t, "explore", { ...query, order: "height", drop: allAfter(20_000) });
  await inTab(sorted, ".rows button").first().waitFor();
  await shows(sorted, ".total", /^20,000 patterns$/);
  const highest = (await listed(sorted)).map((pattern) => Math.max(...pattern));
  assert.deepEqual(highest, highest.toSorted());
});

test("Explore counts for 30 seconds", async (t) => {
  const page = await tab(t, "explore", { balls: 12, maxThrow: 35, period: 1, prime: "on" });
  await shows(page, ".total", /^1 pattern$/);
  await stopClock(page);
  await inTab(page, "[name=period]").fill("30");
  await shows(page, ".total", /^At least/);
  await page.clock.fastForward(30_000);
  // If the count had stopped, at most one more answer would come from the worker.
  for (let turn = 0; turn < 2; turn++) {
    const before = await inTab(page, ".total").textContent();
    await inTab(page, ".total").filter({ hasNotText: before }).filter({ hasText: "counting" }).waitFor();
  }
  await page.clock.fastForward(1);
  await shows(page, ".total", /^At least [\d,]+ patterns$/);
  await shows(page, ".stop", "Go on");
});

test("a saved list has the first million patterns", async (t) => {
  const page = await tab(t, "explore", { balls: 5, maxThrow: 12, period: 10 });
  await shows(page, ".total", /^[\d,]{9,} patterns$/);
  assert.equal(`${await download(page, ".download")}`.trimEnd().split("\n").length, 1_000_000);
  await toasts(page, "The file has the first million");
});

/** Opens a text in the Candles tab, and waits for the answer to its one case. */
async function openCase(page, text, answer) {
  await openFile(page, text);
  await shows(page, "output", answer);
}

async function candles(t, options) {
  const page = await tab(t, "candles", { input: "1 30" }, options);
  await shows(page, "output", "Case 1: 30");
  return page;
}

test("the editor has 12,000 lines or 400,000 characters at once", async (t) => {
  const page = await candles(t);
  for (const [text, answer, isInParts] of [
    [`${"\n".repeat(11_999)}1 41`, "Case 1: 41", false],
    [`${"\n".repeat(12_000)}1 42`, "Case 1: 42", true],
    ["1 43".padStart(400_000), "Case 1: 43", false],
    ["1 54".padStart(400_001), "Case 1: 54", true],
  ]) {
    await openCase(page, text, answer);
    assert.equal(await inTab(page, ".pager").first().isVisible(), isInParts, answer);
  }
});

test("a file has 32 million characters", async (t) => {
  const page = await candles(t);
  // The file is made in the page, since sending it there is slow.
  const choose = (length) =>
    inTab(page, ".panes [type=file]").evaluate((chooser, length) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["1 42\n".padEnd(length)], "input.txt"));
      chooser.files = transfer.files;
      chooser.dispatchEvent(new Event("change"));
    }, length);
  await choose(32_000_001);
  await toasts(page, "the limit is 32 million characters");
  await choose(32_000_000);
  await shows(page, "output", "Case 1: 42");
});

/** Types before the text. */
async function typeFirst(page, text) {
  await inTab(page, ".input").evaluate((area) => {
    area.focus();
    area.setSelectionRange(0, 0);
  });
  await page.keyboard.insertText(text);
}

test("from 2 million characters, the answers wait for a pause in the typing", async (t) => {
  const page = await candles(t);
  await openCase(page, "1 41\n".padEnd(1_999_994), "Case 1: 41");
  await stopClock(page);
  await typeFirst(page, "1 42\n");
  await shows(page, "output", "Case 2: 41");
  await typeFirst(page, "x");
  await page.clock.runFor(299);
  assert.equal(await inTab(page, ".problems button").count(), 0);
  await page.clock.runFor(1);
  await shows(page, ".problems button", "line 1");
});

test("over a million characters, work is saved after half a second without typing", async (t) => {
  const recordSaves = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      window.savedLength = value.input?.length ?? window.savedLength;
      return put.call(this, value, key);
    };
  };
  const page = await candles(t, { before: recordSaves });
  const saves = (length) => page.waitForFunction((length) => window.savedLength === length, length, { polling: 50 });
  await openCase(page, "1 41\n".padEnd(999_999), "Case 1: 41");
  await stopClock(page);
  await typeFirst(page, " ");
  await saves(1_000_000);
  await typeFirst(page, " ");
  await page.clock.runFor(499);
  assert.equal(await page.evaluate(() => window.savedLength), 1_000_000);
  await page.clock.runFor(1);
  await saves(1_000_001);
});

test("a link has 8,000 characters", async (t) => {
  const page = await candles(t);
  const linkWith = async (spaces) => {
    await inTab(page, ".input").fill(`1 30${" ".repeat(spaces)}`);
    await inTab(page, ".share").click();
    return page.evaluate(() => window.copied);
  };
  // A space is one character in a link.
  const room = 8000 - (await linkWith(0)).length;
  assert.equal((await linkWith(room)).length, 8000);
  assert.equal((await linkWith(room + 1)).length, 8000);
  await toasts(page, "too long for a link");
});
