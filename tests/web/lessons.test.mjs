// The player as a teacher: parts of a trick, steps, and sound.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, positions, toJml } from "../../dist/jugglefest.js";
import { player, site, TAG } from "./site.mjs";
import { moves, open, recordTones } from "./support.mjs";

await init();

/** Plays from the start, and gives each throw as its ball and its beat, until the given number of ends. */
const throwsUntilEnd = (element, ends = 1) =>
  element.evaluate(
    (element, ends) =>
      new Promise((resolve) => {
        const heard = [];
        element.seek(-9);
        element.addEventListener("throw", ({ detail }) => heard.push(`${detail.ball}${detail.beat}`));
        element.addEventListener("end", () => heard.push("end") && --ends === 0 && resolve(heard.join(" ")));
        element.play();
      }),
    ends,
  );

const words = (element) => element.locator(".words > :visible").allInnerTexts();
const next = (element) => element.getByRole("button", { name: "Next", exact: true });

test("one ball of a trick makes two throws, ends, and begins again", async (t) => {
  const element = await player(t, 'trick="mills-mess" only="A" throws="2" speed="3" paused');
  assert.equal(await throwsUntilEnd(element, 2), "A1 A4 end A1 A4 end");
  assert.match(await element.locator(".caption").innerText(), /“Mills Mess”: 1 of 3 balls, for 2 throws and a finish/);
});

test("balls keep their letters, for any source", async (t) => {
  const jml = toJml("531").output.replaceAll('"', "'");
  for (const source of ["531", "pattern=531;bps=5", jml]) {
    const element = await player(t, `pattern="${source}" only="b, c" throws="4" speed="4" paused`);
    assert.equal(await throwsUntilEnd(element), "B2 C3 C4 B5 end");
  }
});

test("the keys go only to throws that are kept", async (t) => {
  const element = await player(t, 'pattern="3" only="B" at="1"');
  await element.locator(".timeline").press("ArrowRight");
  await element.locator(".timeline").press("ArrowRight");
  assert.match(await element.locator(".caption").innerText(), /^Beat 5: ball B/);
  assert.ok((await element.locator("ol li").allTextContents()).every((line) => line.includes("ball B")));
});

test("at opens paused on its beat, follows a change, and lets go when it is removed", async (t) => {
  const element = await player(t, 'pattern="531" at="4.5"');
  const state = () => element.evaluate(({ beat, paused }) => [beat, paused]);
  assert.deepEqual(await state(), [4.5, true]);
  await element.evaluate((element) => Object.assign(element, { paused: false, at: 2 }));
  assert.deepEqual(await state(), [2, true]);
  await element.evaluate((element) => element.removeAttribute("at"));
  assert.ok(await moves(element));
});

test("highlight marks the juggler's ball only during its own throws", async (t) => {
  const element = await player(t, 'trick="tennis" only="A" view="juggler" at="1.8"');
  const pictureWith = async (highlight) => {
    await element.evaluate((element, highlight) => Object.assign(element, { highlight }), highlight);
    await element.page().waitForTimeout(100);
    return (await element.locator(".juggler").screenshot()).toString("base64");
  };
  const plain = await pictureWith("");
  assert.notEqual(await pictureWith("1"), plain);
  assert.equal(await pictureWith("2-3"), plain);
});

test("a mistake is named, and the rest plays", async (t) => {
  const element = await player(t, 'pattern="531" only="D" throws="0" at="x" highlight="4"');
  const named = (await element.locator(".problems p").allInnerTexts()).map((line) => line.match(/“(.*?)”/)[1]);
  assert.deepEqual(named.sort(), ["at", "highlight", "only", "throws"]);
  assert.ok(await moves(element));
  const unknown = await player(t, 'trick="mills-mass"');
  assert.match(await unknown.locator(".problems").innerText(), /^“trick” must be the name of a trick/);
});

test("the guide's lesson steps through, and is a list without the script", async (t) => {
  const [, example] = readFileSync("docs/teaching.md", "utf8").match(/```html\n(.*?)```/s);
  const plain = await site(t, example, { javaScriptEnabled: false });
  assert.equal(await plain.locator("li:visible").count(), 5);

  const element = (await site(t, example)).locator("siteswap-player");
  await element.getByText("Step 1 of 5").waitFor();
  assert.deepEqual(await words(element), ["One ball, from the top hand, across and back."]);
  await next(element).click();
  await element.getByRole("combobox").selectOption("2");
  assert.equal(await throwsUntilEnd(element), "A1 B2 end");
  await next(element).click();
  assert.deepEqual(await element.evaluate(({ beat, paused, lessonStep }) => [beat, paused, lessonStep]), [3, true, 3]);
  assert.equal(await element.locator(".words b:visible").innerText(), "under the arm");
  await next(element).click();
  assert.equal(await element.evaluate(({ paused }) => paused), false);
  await element.getByRole("button", { name: "Previous", exact: true }).click();
  assert.equal(await element.evaluate(({ beat }) => beat), 3);
});

test("steps follow their list as it changes, and can be driven by a script", async (t) => {
  const children = '<ol><li><span data-pattern="441" data-only=""></span>First</li><li data-speed="2">Second</li></ol>';
  const element = await player(t, 'trick="tennis" only="A"', { children });
  assert.equal(await element.locator(".frame").getAttribute("aria-label"), "Siteswap 441");
  const heard = await element.evaluate((element) => {
    element.querySelector("li + li").append(" step");
    const heard = new Promise((resolve) => element.addEventListener("stepchange", ({ detail }) => resolve(detail)));
    element.lessonStep = 9;
    return heard;
  });
  assert.deepEqual([heard, await words(element)], [{ step: 2, steps: 2 }, ["Second step"]]);
  await element.getByRole("combobox").selectOption("0.25");
  assert.equal(await element.getByRole("combobox").inputValue(), "0.25");
});

test("a list with no attributes is only the fallback", async (t) => {
  const page = await site(t, `${TAG}<siteswap-player pattern="3"><ol><li>Throw</li></ol></siteswap-player>`);
  await page.locator(".frame").waitFor();
  assert.equal(await page.getByText("Throw", { exact: true }).locator("visible=true").count(), 0);
});

test("sound is silent until it is turned on, and then has a side and a pitch for each throw", async (t) => {
  const element = await player(t, 'pattern="51" speed="1" sound', { before: recordTones });
  const page = element.page();
  await page.waitForTimeout(500);
  assert.deepEqual(await page.evaluate(() => window.tones), []);
  await element.getByRole("button", { name: "Sound" }).click();
  await page.waitForFunction(() => window.tones.length >= 4);
  const tones = await page.evaluate(() => window.tones);
  const [right, left] = [tones.find(({ pan }) => pan > 0), tones.find(({ pan }) => pan < 0)];
  assert.ok(right.frequency > 1.4 * left.frequency);
});

test("positions has only the balls that are kept, and they end in the hands", () => {
  const { props, hands } = positions("531", [9], { only: "A C", throws: 2 }).frames[0];
  assert.deepEqual(props, [hands[0].left, hands[0].left]);
});

for (const path of ["www/tutorial.html", "www/mills-mess.html"]) {
  test(`every step works by touch on a phone: ${path}`, async (t) => {
    const page = await open(t, path, { viewport: { width: 360, height: 740 }, hasTouch: true });
    const lessons = await page.locator("siteswap-player:has(> ol > [data-throws], > ol > [data-at])").all();
    assert.ok(lessons.length >= 2);
    for (const lesson of lessons) {
      const steps = await lesson.evaluate((lesson) => lesson.querySelectorAll("li").length);
      for (let step = 1; step <= steps; step++) {
        await lesson.getByText(`Step ${step} of ${steps}`).waitFor();
        assert.equal(await lesson.locator(".problems").innerText(), "");
        if (step < steps) await next(lesson).tap();
      }
      assert.ok((await lesson.boundingBox()).height < 740);
    }
  });
}
