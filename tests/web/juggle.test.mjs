import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, downloaded, inTab, moves, open, press, shows } from "./support.mjs";

const beatOf = (page) => inTab(page, "siteswap-player").evaluate((player) => player.beat);

test("opens from a file, already playing 3 4 5 and marking the throw in the text", async (t) => {
  const page = await open(t, "index.html");
  assert.equal(await page.inputValue("#pattern"), "3 4 5");
  assert.ok(await moves(inTab(page, ".timeline")));
  await shows(page, "mark.current", "5");
  await shows(page, ".facts dt", "4 balls");
});

test("a crash is explained, underlined and repaired with a click", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "3 5 4");
  await shows(page, "#verdict", "A, B and C meet in the right hand on beat 7");
  assert.deepEqual(await inTab(page, "mark.error").allTextContents(), ["3", "5", "4"]);
  await inTab(page, ".repairs button").first().click();
  assert.equal(await page.inputValue("#pattern"), "345");
  await press(page, "Undo");
  assert.equal(await page.inputValue("#pattern"), "3 5 4");
});

test("half-typed text keeps the last picture, dimmed", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "(4,");
  await shows(page, "#verdict", "The pattern stops too early");
  assert.ok(await moves(inTab(page, ".stage.stale")));
});

test("the other reading is one click away, and an excited pattern shows its way in", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "11,1");
  await shows(page, ".facts", "From 6, enter with");
  await press(page, "Use that");
  assert.equal(await page.inputValue("#pattern"), "111");
});

test("the controls step and scrub, and the caret seeks", async (t) => {
  const page = await open(t, "index.html");
  await press(page, "Pause");
  await inTab(page, "[type=range]").fill("4");
  await press(page, "Next beat");
  assert.equal(await beatOf(page), 6);
  await page.focus("#pattern");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await shows(page, ".caption", "Beat 5: ball D enters");
});

test("a landing is swapped by mouse or by keys, and undone", async (t) => {
  const page = await open(t, "index.html", { reducedMotion: "reduce" });
  await page.fill("#pattern", "333");
  await press(page, "Back to the start");
  await page.focus("#pattern");
  const timeline = inTab(page, ".timeline");
  const { x, y, height } = await timeline.boundingBox();
  const leftHandOn = (beat) => [x + 66 + 54 * (beat - 1), y + height - 52];
  await page.mouse.move(...leftHandOn(4));
  await page.mouse.down();
  await page.mouse.move(...leftHandOn(6), { steps: 4 });
  await shows(page, ".caption", "to make 531");
  await page.mouse.up();
  assert.equal(await page.inputValue("#pattern"), "531");
  await press(page, "Undo");
  assert.equal(await page.inputValue("#pattern"), "333");

  for (const key of ["Home", "Enter", "ArrowRight", "Enter"]) await timeline.press(key);
  assert.equal(await page.inputValue("#pattern"), "423");
  await timeline.press("Control+z");
  assert.equal(await page.inputValue("#pattern"), "333");
});

test("every named pattern is valid, and has the balls of its group", async (t) => {
  const page = await open(t, "index.html");
  const expected = [/^[12] ball/, /^3 /, /^4 /, /^[5-7] /, /jugglers/];
  const groups = await page.$$eval(".picker optgroup", (all) =>
    all.map((group) => [...group.children].map((option) => option.value)),
  );
  assert.ok(groups.flat().length >= 40);
  for (const [i, values] of groups.entries()) {
    for (const value of values) {
      await page.selectOption(".picker", value);
      assert.match(
        await inTab(page, ".facts dt").first().textContent(),
        expected[i],
        await page.inputValue("#pattern"),
      );
    }
  }
});

test("a Juggling Lab link plays, with a note on what was left out", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "https://jugglinglab.org/anim?pattern=531;bps=4;stereo=true");
  await shows(page, "#verdict", /Read as 531.*not applied: stereo/);
});

test("the snippet keeps text as text, and the frame plays the same settings", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=<3p|3p>&prop=club&follow=%22onclick%3D1");
  await page.click("text=Embed it");
  assert.match(
    await copied(page, "Copy"),
    /<siteswap-player pattern="&lt;3p\|3p&gt;" prop="club" follow="&quot;onclick=1"/,
  );
  const [, source] = (await inTab(page, ".frame-snippet").textContent()).match(/src="(.*?)"/);
  const frame = await open(t, `${source.replaceAll("&amp;", "&")}&onclick=1`);
  const names = await frame.$eval("siteswap-player", (player) => player.getAttributeNames());
  assert.deepEqual(names, ["pattern", "prop", "follow", "start"]);
});

test("the GIF loops for as long as the balls take to come back, and the SVG parses", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3&tempo=4&speed=1");
  await page.click("text=Embed it");
  const gif = await downloaded(page, "Save the juggler as a GIF");
  const track = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return [decoder.tracks.selectedTrack.frameCount, `${decoder.tracks.selectedTrack.repetitionCount}`];
    },
    [...gif],
  );
  // Six beats at four a second, in frames of 30 ms.
  assert.deepEqual(track, [50, "Infinity"]);
  const svg = `${await downloaded(page, "Save the timeline as SVG")}`;
  const title = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelector(":root > title").textContent,
    svg,
  );
  assert.equal(title, "Siteswap 3");
});

test("the tutorial follows its player, and marks the exercise", async (t) => {
  const page = await open(t, "www/tutorial.html");
  await page.locator("#tower").scrollIntoViewIfNeeded();
  await page.locator("#follow .now").waitFor();
  await page.locator("#exercise").getByLabel("Siteswap", { exact: true }).fill("522");
  await page.locator("#result", { hasText: "Yes: 522" }).waitFor();
});

test("the keyboard keeps its place when the button that it pressed has gone", async (t) => {
  const page = await open(t, "index.html");
  await page.fill("#pattern", "354");
  await inTab(page, ".repairs button").first().press("Enter");
  await inTab(page, ".undo:focus").press("Enter");
  assert.equal(await inTab(page, "#pattern:focus").inputValue(), "354");
});

test("the SVG has the colours that a Juggling Lab string asks for", async (t) => {
  const page = await open(t, "index.html");
  await inTab(page, ".embed summary").click();
  const colorsIn = async (pattern) => {
    await page.fill("#pattern", pattern);
    return new Set(`${await downloaded(page, "Save the timeline as SVG")}`.match(/#\w{6}/g)).size;
  };
  // Three balls, in two orbits.
  assert.equal((await colorsIn("531")) - (await colorsIn("pattern=531;colors=orbits")), 1);
});
