import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, downloaded, holds, inTab, open, openFile, press, shows } from "./support.mjs";

const input = (page) => inTab(page, ".input");

async function useLargestTest(page) {
  await inTab(page, ".make summary").click();
  await inTab(page, "[name=size]").selectOption("large");
  await press(page, "Use it here");
}

test("a problem is marked and listed, and a click selects it", async (t) => {
  const page = await open(t, "index.html#jugglefest");
  await input(page).fill("1 3\n3 3 four 5\n3 3 5 4\n0");
  await shows(page, "mark.error", "four");
  assert.equal(await copied(page, "Copy"), "ABCABCABCABCABCABCAB\nCRASH\n");
  await inTab(page, ".problems button").click();
  assert.equal(await input(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)), "four");
});

test("Jugglefest plays the case under the caret, and links each letter to its throw", async (t) => {
  const page = await open(t, "index.html#jugglefest");
  await press(page, "D, throw 5");
  await shows(page, ".caption", "Beat 5: ball D enters");
  for (const key of ["ArrowDown", "ArrowDown"]) await input(page).press(key);
  await shows(page, ".explanation", "A, B and C meet in the right hand on beat 7");
  for (const key of ["ArrowDown", "ArrowDown"]) await input(page).press(key);
  await shows(page, ".explanation", /beat 21.*does not count/);
});

test("Candles shows a cake for each age, and judges a set of one's own", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("2 10 11");
  assert.deepEqual(await inTab(page, ".cakes .top").allTextContents(), ["6+4", "6+5"]);
  await press(page, "Candle 9");
  await shows(page, ".explanation", "654 does it with only 3 candles");
  await press(page, "Candle 5");
  await shows(page, ".cakes .missed", "Age 11");
  await press(page, "Back to the answer");
  await shows(page, ".explanation", "654 is the answer");
});

test("the cipher decodes on each keystroke, steps, and shows where it fails", async (t) => {
  const page = await open(t, "index.html#cipher");
  await input(page).fill("9 2 22 5 -2 10 12 0 9 -3");
  await press(page, "V, letter 2");
  await shows(page, ".explanation", "Cell 4 skips 2 back, to cell 2. It holds 22, which is V.");
  assert.deepEqual(await inTab(page, "mark.current").allTextContents(), ["22", "-2"]);
  await press(page, "Play");
  await shows(page, ".explanation", "ends the message");
  await input(page).fill("3 1 1 -");
  await input(page).pressSequentially("1");
  await shows(page, ".explanation.error", "used a second time");
});

test("the message box writes a paper, and one's own paper can be brought back", async (t) => {
  const page = await open(t, "index.html#cipher");
  await input(page).fill("3 1 1 0");
  await inTab(page, "[name=message]").pressSequentially("Hi, you");
  await shows(page, "output", "HIYOU");
  await shows(page, ".dropped", "is left out");
  await page.goBack();
  await holds(page, ".input", "3 1 1 0");
});

test("the view follows the hop through a paper of 10,000", async (t) => {
  const page = await open(t, "index.html#cipher");
  await useLargestTest(page);
  await press(page, "Back to the start");
  for (let i = 0; i < 3; i++) {
    await press(page, "Next skip");
    const [, cell] = (await inTab(page, ".explanation").textContent()).match(/to cell (\d+)/);
    const [top, height] = await inTab(page, ".paper").evaluate((box) => [box.scrollTop, box.scrollHeight]);
    assert.ok(Math.abs((height * cell) / 10_000 - top - 170) < 240, `cell ${cell} at ${top}`);
  }
});

test("Check my output finds the first case that differs, and calls white space that", async (t) => {
  const page = await open(t, "index.html#candles");
  await inTab(page, ".compare summary").click();
  const mine = inTab(page, ".compare textarea");
  await mine.fill("Case 1: 6543\nCase 2: 743\nCase 3: 3\n");
  assert.deepEqual(await inTab(page, ".difference dd").allTextContents(), ["2 10 11", "Case 2: 654", "Case 2: 743"]);
  assert.deepEqual(await inTab(page, ".difference mark").allTextContents(), ["6", "7"]);
  await shows(page, ".picture h2", "Case 2");
  await mine.fill("Case 1: 6543 \nCase 2: 654\nCase 3: 30\nCase 4: 964");
  await shows(page, ".difference", "only white space differs, first on line 1");
});

test("a made test downloads with its expected output, and only what is in view is drawn", async (t) => {
  const page = await open(t, "index.html#candles");
  await useLargestTest(page);
  assert.equal(`${await downloaded(page, "Save the input")}`, await input(page).inputValue());
  assert.equal(`${await downloaded(page, "Save the expected output")}`, await copied(page, "Copy"));
  assert.ok((await inTab(page, "output span").count()) < 30);
  await inTab(page, ".answers").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await shows(page, "output", "Case 9999: ");
});

test("a file of 100,000 lines opens in parts, and is read and edited whole", async (t) => {
  const page = await open(t, "index.html#candles");
  await openFile(page, Buffer.from(`${"1 30\n".repeat(99_999)}1 3x\n`));
  await inTab(page, ".problems button").filter({ hasText: "line 100,000" }).click();
  await page.keyboard.type("11");
  await shows(page, ".pager", "Part 100 of 100");
  assert.equal((await copied(page, "Copy")).split("\n").at(-2), "Case 100000: 65");
});

test("files open alike however they were saved", async (t) => {
  const page = await open(t, "index.html#candles");
  const utf16 = Buffer.from("\ufeff2\t10\t11\r\n1\t30\t\r\n0\t\t\r\n", "utf16le");
  for (const buffer of [
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from("\ufeff2;10;11\r1;30;\r0;;"),
    Buffer.from('"2","10","11"\n1,30,'),
  ]) {
    await input(page).fill("");
    await openFile(page, buffer);
    await shows(page, "output", /^Case 1: 654\s*Case 2: 30\s*$/);
    assert.equal(await inTab(page, ".problems li").count(), 0);
  }
});

test("a dropped file opens, and one that is not text leaves the draft", async (t) => {
  const page = await open(t, "index.html#candles");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 22"], "dropped.txt"));
    return transfer;
  });
  await input(page).dispatchEvent("drop", { dataTransfer });
  await shows(page, "output", "Case 1: 751");
  await openFile(page, Buffer.from([0x50, 0x4b, 3, 4, 0, 0xff]));
  await page.locator("#toast", { hasText: "is not readable text" }).waitFor();
  assert.equal(await input(page).inputValue(), "1 22");
});

test("in a text of several parts, typing stays on its line, and selecting all means all", async (t) => {
  const page = await open(t, "index.html#candles");
  await openFile(page, "1 3\n".repeat(20_000));
  await shows(page, ".pager", "Part 1 of 20");
  await input(page).press("Control+End");
  await page.keyboard.type("0");
  assert.deepEqual((await copied(page, "Copy")).split("\n").slice(999, 1001), ["Case 1000: 30", "Case 1001: 3"]);
  await input(page).press("Control+a");
  await page.keyboard.insertText("1 22");
  await page.keyboard.type("\n1 30");
  assert.equal(await copied(page, "Copy"), "Case 1: 751\nCase 2: 30\n");
  await page.goBack();
  await shows(page, ".pager", "Part 1 of 20");
  for (const key of ["Control+a", "Backspace", "Control+z"]) await input(page).press(key);
  assert.equal(await input(page).inputValue(), "");
});

test("a right answer to a downloaded test is called right", async (t) => {
  const page = await open(t, "index.html#candles");
  await inTab(page, ".make summary").click();
  await downloaded(page, "Save the input");
  await inTab(page, ".compare summary").click();
  await inTab(page, ".compare textarea").fill(`${await downloaded(page, "Save the expected output")}`);
  await shows(page, ".difference", "Your output is right: 12 answers");
});

test("with the caret on a bad case, the picture is of no other", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill("1 30\n1 11\n2 10");
  await shows(page, ".explanation", "has an error");
  await input(page).press("ArrowUp");
  await shows(page, ".picture h2", "Case 2: 65");
});

test("a wrong set of candles goes on the cakes, and the output scrolls to its line", async (t) => {
  const page = await open(t, "index.html#candles");
  await input(page).fill(`${"1 30\n".repeat(499)}2 10 11\n${"1 30\n".repeat(100)}`);
  await inTab(page, ".compare summary").click();
  const lines = Array.from({ length: 600 }, (_, i) => `Case ${i + 1}: ${i === 499 ? 10 : 30}\n`);
  await openFile(page, lines.join(""), ".compare");
  await shows(page, ".diagnosis", "Your 10 cannot show 11.");
  await shows(page, ".cakes .missed", "Age 11");
  assert.equal(await inTab(page, ".cakes .missed").count(), 1);
  // Only the lines in view are numbered and marked.
  await shows(page, ".compare .numbers", "500");
  assert.deepEqual(await inTab(page, ".compare .mirror mark").allTextContents(), ["10"]);

  await inTab(page, ".compare textarea").press("Control+End");
  await page.keyboard.type("abc");
  assert.ok((await inTab(page, ".compare textarea").inputValue()).endsWith("30\nabc"), "typing keeps its place");
});

test("a collision after beat 20 is said not to count, at the picture and beside the wrong output", async (t) => {
  const page = await open(t, "index.html#jugglefest?input=2+1+18%0A2+2+19&output=CRASH%0ACRASH");
  await shows(page, ".picture .notice", "after beat 20, so it does not count");
  await shows(page, ".diagnosis", "after beat 20, so it does not count");
  assert.equal(await inTab(page, ".caption").isVisible(), false, "the player does not call it a crash");
});

test("a paper that is being typed is unfinished, and never wrong", async (t) => {
  const page = await open(t, "index.html#cipher");
  await input(page).fill("");
  for (const key of "9 2 22 5 -2 10 12 0 9 -") {
    await page.keyboard.type(key);
    await shows(page, ".unfinished", "of its 9 integers");
    assert.equal(await inTab(page, ".error").count(), 0);
  }
  await page.keyboard.type("3");
  await shows(page, "output", "EVIL");
  assert.equal(await inTab(page, ".unfinished").isVisible(), false);
});

test("an answer leads to its case, and a reload shows the wrong one in every pane", async (t) => {
  const page = await open(t, "index.html#candles");
  await inTab(page, "output span").nth(2).click();
  await shows(page, ".picture h2", "Case 3: 30");
  await input(page).fill("1 30\n".repeat(400));
  await inTab(page, ".compare summary").click();
  await inTab(page, ".compare textarea").focus();
  const lines = Array.from({ length: 400 }, (_, i) => `Case ${i + 1}: ${i === 300 ? 3 : 30}\n`);
  await openFile(page, lines.join(""), ".compare");
  await shows(page, ".compare .mirror mark", "Case 301: 3");
  await page.waitForTimeout(300);
  await page.reload();
  await shows(page, "output .current", "Case 301: 30");
  await shows(page, ".compare .mirror mark", "Case 301: 3");
});
