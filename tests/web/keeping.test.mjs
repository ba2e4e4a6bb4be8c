// Work that is kept: in a window's history, in the recent list, and in links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/lib/server.mjs";
import { copied, downloaded, holds, inTab, open, openFile, press, restore, shows } from "./support.mjs";

const SAMPLE = "4 7 11 40 68\n2 10 11\n1 30\n1 100\n0\n";
const input = (page) => inTab(page, "textarea").first();
const hasInput = (page, text) => holds(page, "textarea", text);

async function secondWindow(page) {
  const other = await page.context().newPage();
  await other.goto(page.url().split("?")[0]);
  await input(other).waitFor();
  return other;
}

async function recentWork(page) {
  await press(page, "Recent work");
  await inTab(page, ".recent[open]").waitFor();
  while (await inTab(page, ".older").isVisible()) {
    const count = await inTab(page, ".recent li").count();
    await press(page, "Show older work");
    await inTab(page, ".recent li").nth(count).waitFor();
  }
  const previews = await inTab(page, ".recent code").allTextContents();
  await press(page, "Close");
  return previews;
}

test("a draft survives a reload, however soon it comes, and opens in a new window", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 22\n");
  await page.reload();
  await shows(page, "output", "Case 1: 751");
  await hasInput(await secondWindow(page), "1 22\n");
});

test("each window keeps its own work", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 22");
  const other = await secondWindow(page);
  await input(other).press("End");
  await input(other).pressSequentially(" 1 33");
  await press(other, "Sample");
  await page.click("nav >> text=Juggle");
  await page.reload();
  await page.click("nav >> text=Candles");
  await hasInput(page, "1 22");
  await restore(page, "1 22 1 33");
  await hasInput(page, "1 22 1 33");
});

test("work that two windows show stays as it is in each, whatever the other does to it", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 11");
  const other = await secondWindow(page);
  await hasInput(other, "1 11");
  await input(page).press("Backspace");
  await other.reload();
  await hasInput(other, "1 11");
  await press(other, "Recent work");
  await press(other, "Delete");
  await press(other, "Delete for good?");
  await other.waitForTimeout(300);
  await press(page, "Sample");
  await page.goBack();
  await hasInput(page, "1 1");
});

test("typing over most of a text, or over a field of a form, keeps what was there", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("2 41 42\n0\n");
  await input(page).evaluate((area) => area.setSelectionRange(0, 9));
  await page.keyboard.insertText("1 9");
  assert.deepEqual(await recentWork(page), ["1 9", "2 41 42 ⏎ 0"]);
  await page.goto(page.url().replace("candles", "explore"));
  await page.click("text=Connect it to another pattern");
  for (const text of ["7131", "51"]) await inTab(page, "[name=other]").fill(text);
  await page.goBack();
  await holds(page, "[name=other]", "7131");
});

test("a file that is too large to save does not keep a short text from being saved", async (t) => {
  const { server, address } = await serve(0);
  t.after(() => server.close());
  const page = await open(t, `${address}index.html#candles`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 200_000 });
  await openFile(page, Array.from({ length: 300_000 }, (_, i) => `1 ${1 + ((i * i) % 97)}\n`).join("") + Math.random());
  await shows(page, ".pager", "Part 1");
  await input(page).fill("2 41 42");
  await page.waitForTimeout(1500);
  await hasInput(await secondWindow(page), "2 41 42");
});

test("Back and Forward move through typing, a file, the sample and a link", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 22");
  await openFile(page, "1 33");
  await hasInput(page, "1 33");
  await page.reload();
  await press(page, "Sample");
  await page.goto(`${page.url()}?v=1&input=1+44`);
  await hasInput(page, "1 44");
  await input(page).press("5");
  for (const text of [SAMPLE, "1 33", "1 22"]) {
    await page.goBack();
    await hasInput(page, text);
  }
  for (const text of ["1 33", SAMPLE, "51 44"]) {
    await page.goForward();
    await hasInput(page, text);
  }
});

test("Back from Open in Juggle brings back the pattern that was there", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "7531");
  await page.click("nav >> text=Explore");
  await page.click("text=Open in Juggle");
  await holds(page, "#pattern", "45141");
  await page.goBack();
  await page.goBack();
  await holds(page, "#pattern", "7531");
});

test("Undo does not reach into other work", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "7531");
  await page.goto(`${page.url()}?v=1&pattern=354`);
  await inTab(page, ".repairs button").first().click();
  await restore(page, "7531");
  await holds(page, "#pattern", "7531");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await page.inputValue("#pattern"), await inTab(page, ".undo").isVisible()], ["7531", false]);
});

test("a hidden message and one's own output outlast whatever replaces them", async (t) => {
  const page = await open(t, "index.html#cipher");
  for (const replace of [() => press(page, "Sample"), () => openFile(page, "3 1 1 0"), () => input(page).press("7")]) {
    await inTab(page, "[name=message]").fill("under the oak");
    await replace();
    await holds(page, "[name=message]", "");
    await restore(page, "under the oak");
    await shows(page, "output", "UNDERTHEOAK");
    await holds(page, "[name=message]", "under the oak");
  }
  await inTab(page, ".compare summary").click();
  await inTab(page, ".compare textarea").fill("MINE");
  await openFile(page, "OTHER", ".compare");
  await holds(page, ".compare textarea", "OTHER");
  await page.goBack();
  await holds(page, ".compare textarea", "MINE");
});

test("a very large file is kept, and so is short text after it", async (t) => {
  const page = await open(t, "index.html#candles");
  await openFile(page, "1 30\n".repeat(500_000));
  await shows(page, ".pager", "Part 1 of 500");
  await press(page, "Clear all");
  await input(page).fill("1 22");
  await page.waitForTimeout(500);
  await page.reload();
  await hasInput(page, "1 22");
  await restore(page, "input.txt");
  await shows(page, ".pager", "Part 1 of 500");
});

test("recent work can be deleted, after a second press", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 22");
  await input(page).fill("1 33");
  await press(page, "Recent work");
  await press(page, "Delete");
  await press(page, "Delete for good?");
  await inTab(page, ".delete").waitFor({ state: "detached" });
  await page.reload();
  assert.deepEqual(await recentWork(page), ["1 33"]);
});

test("while saving fails a notice stays, and nothing is lost once it works", async (t) => {
  const before = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  };
  const page = await open(t, "index.html#candles", { before });
  await page.evaluate(() => Object.assign(window, { isFull: true }) && undefined);
  await input(page).fill("1 22");
  await press(page, "Sample");
  await page.goBack();
  await hasInput(page, "1 22");
  await press(page, "Try again");
  await page.locator("#unsaved").waitFor();
  // In one step, since a save that is still on its way would take the button away.
  await page.getByRole("button", { name: "Try again" }).evaluate((button) => {
    delete window.isFull;
    button.click();
  });
  await page.locator("#unsaved").waitFor({ state: "hidden" });
  await page.reload();
  await hasInput(page, "1 22");
});

test("the page works where all storage is denied", async (t) => {
  const before = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  };
  const page = await open(t, "index.html#candles", { before });
  await input(page).fill("1 22");
  await shows(page, "output", "Case 1: 751");
  await page.locator("#unsaved").waitFor();
  assert.equal(`${await downloaded(page, "Save")}`, "1 22");
});

/** Opens the page as it would be after an upgrade, with these drafts of format version 1. */
async function upgraded(t, local, session = {}) {
  const page = await open(t, "index.html");
  await page.evaluate(
    ([local, session]) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
    },
    [local, session],
  );
  await page.click("nav >> text=Candles");
  return page;
}

test("a draft of version 1 opens whole, with its set-aside text and its edits to a link", async (t) => {
  const key = "jugglefest:candles";
  const page = await upgraded(t, { [key]: "v=1&input=1+30&output=Case+1&aside=1+77" }, { [key]: "v=1&input=1+88" });
  await hasInput(page, "1 88");
  await page.reload();
  assert.deepEqual((await recentWork(page)).sort(), ["1 30 · your output: Case 1", "1 77", "1 88"]);
  assert.equal(await page.evaluate((key) => localStorage[key], key), undefined);
  await holds(await secondWindow(page), ".compare textarea", "Case 1");
});

test("a damaged draft says so, and is kept", async (t) => {
  const stored = "v=1&sum=0&input=1+30";
  const page = await upgraded(t, { "jugglefest:candles": stored });
  await shows(page, "output", "Case 1: 30");
  await page.reload();
  assert.equal(await copied(page, "Copy it as it was saved"), stored);
});

test("each tab's link opens as it was made", async (t) => {
  for (const [tab, selector, text] of [
    ["juggle", "#pattern", "(4, 2×)*"],
    ["explore", "[name=balls]", "4"],
    ["jugglefest", ".input", "1 3 & <b>\n0"],
    ["candles", ".input", ""],
    ["cipher", ".input", "3 1 1 0"],
  ]) {
    const page = await open(t, `index.html#${tab}`);
    await inTab(page, selector).fill(text);
    const other = await open(t, await copied(page, "Copy link"));
    assert.equal(await inTab(other, selector).inputValue(), text);
    assert.equal(await inTab(other, ".notice").textContent(), "");
  }
});

test("a link leaves out the hidden message and one's own output, but an older link's still open", async (t) => {
  const page = await open(t, "index.html#cipher?v=1&input=3+1+1+0&message=a&output=secret");
  await holds(page, "[name=message]", "a");
  await holds(page, ".compare textarea", "secret");
  assert.match(await copied(page, "Copy link"), /#cipher\?v=1&sum=\w+&input=3\+1\+1\+0$/);
});

test("a link that was cut short says so, and shows what is left", async (t) => {
  const page = await open(t, "index.html#candles");
  const other = await open(t, (await copied(page, "Copy link")).slice(0, -12));
  await shows(other, ".notice", "cut short");
  await shows(other, "output", "Case 1: 6543");
});

test("an input too long for a link says so", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 30\n".repeat(1700));
  assert.equal(await copied(page, "Copy link"), undefined);
  await page.locator("#toast", { hasText: "too long for a link" }).waitFor();
});

for (const seed of [1, 2, 3]) {
  test(`whatever is done, every typed text can be got back: seed ${seed}`, async (t) => {
    let state = seed;
    const pick = (items) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    const first = await open(t, "index.html#candles");
    const address = first.url();
    const windows = [first, await secondWindow(first)];
    const typed = [];
    const newWord = () => typed[typed.push(`w${typed.length}w`) - 1];
    const settle = async (page) => {
      await page.waitForTimeout(80);
      if (!page.url().includes("#candles")) await page.goto(address);
      await input(page).waitFor();
    };
    const actions = [
      (page) => input(page).fill(newWord()),
      (page) => input(page).pressSequentially(` ${newWord()} `),
      (page) => input(page).pressSequentially(` ${newWord()} `),
      (page) => press(page, "Sample"),
      (page) => openFile(page, `1 ${state % 100}`).then(() => settle(page)),
      (page) => page.goto(`${address}?v=1&input=2+1+${state % 100}`).then(() => settle(page)),
      (page) => page.goBack().then(() => settle(page)),
      (page) => page.goForward().then(() => settle(page)),
      (page) => page.reload().then(() => settle(page)),
    ];
    for (let step = 0; step < 45; step++) await pick(actions)(pick(windows));
    for (const page of windows) await page.close();

    const page = await first.context().newPage();
    await page.goto(address);
    let texts = await input(page).inputValue();
    const count = (await recentWork(page)).length;
    for (let row = 0; row < count; row++) {
      await press(page, "Recent work");
      if (row >= 30) await press(page, "Show older work");
      const entry = inTab(page, ".recent[open] li").nth(row);
      await entry.waitFor();
      if (await entry.getByText("Restore").isVisible()) await entry.getByText("Restore").click();
      else await press(page, "Close");
      await page.waitForTimeout(80);
      texts += await input(page).inputValue();
    }
    assert.ok(typed.length > 8);
    assert.deepEqual(
      typed.filter((word) => !texts.includes(word)),
      [],
    );
  });
}
