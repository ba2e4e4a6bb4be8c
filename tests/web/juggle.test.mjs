import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chipOfCascade, copied, downloaded, holds, inTab, moves, open, openFile, press, shows } from "./support.mjs";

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
  await inTab(page, ".transport [type=range]").fill("4");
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
  const box = await timeline.boundingBox();
  const chip = (beat) => Object.values(chipOfCascade(box, beat));
  await page.mouse.move(...chip(4));
  await page.mouse.down();
  await page.mouse.move(...chip(6), { steps: 4 });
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
  const expected = [/^1 /, /^2 /, /^3 /, /^4 /, /^5 /, /^6 /, /^7 /, /jugglers/];
  const groups = await page.$$eval(".picker optgroup", (all) =>
    all.map((group) => [...group.children].map((option) => option.value)),
  );
  assert.ok(groups.flat().length >= 100);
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
  await page.fill("#pattern", "https://jugglinglab.org/anim?pattern=531;bps=4;tilt=2");
  await shows(page, "#verdict", /Read as 531.*not applied: tilt/);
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
  for (const [answer, words] of [
    ["153", "531 again"],
    ["{15}0000", "Now get a 5"],
    ["5", "with 5 balls"],
    ["522", "Yes: 522"],
  ]) {
    await page.locator("#exercise").getByLabel("Siteswap", { exact: true }).fill(answer);
    await page.locator("#result", { hasText: words }).waitFor();
  }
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

const attribute = (page, name) => inTab(page, "siteswap-player").getAttribute(name);

test("a link's settings all apply, also those that the form does not offer", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=9&jugglers=4&mirror=false&bps=4");
  await shows(page, ".facts dt", "9 balls, 4 jugglers");
  assert.equal(await attribute(page, "mirror"), null);
  await shows(page, ".notice", "no use for part of the link: bps");
});

test("a pasted Juggling Lab link is not overridden by settings left in the form", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3&hands=outside&tempo=2&jugglers=2&label=none");
  await shows(page, "summary small", "Beats a second: 2");
  await page.fill("#pattern", "https://jugglinglab.org/anim?pattern=3;bps=5;hands=(10)(30).");
  const names = ["hands", "tempo", "jugglers", "label"];
  assert.deepEqual(await Promise.all(names.map((name) => attribute(page, name))), [null, null, null, "none"]);
});

test("the way into a ground pattern is for the pattern as it is written", async (t) => {
  const page = await open(t, "index.html");
  for (const pattern of ["3 4 5", "[54]24", "(4,2x)*"]) {
    await page.fill("#pattern", pattern);
    await shows(page, ".facts", /does not begin in it|enter with/);
    await press(page, "Play that");
    await shows(page, "#verdict", "It can be juggled");
  }
  await page.fill("#pattern", "441");
  await shows(page, ".facts", "From 3, you can go straight into it");
});

test("with Mirror on, the words name the hands of the picture", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3&mirror=on");
  await shows(page, ".facts", "1 in the right hand and 2 in the left");
  await page.fill("#pattern", "354");
  await shows(page, "#verdict", "meet in the left hand");
  await shows(page, ".caption", "meet in the left hand");
});

test("Ctrl+Z undoes a repair or a pick from anywhere, and leaves later settings", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=354");
  await inTab(page, ".repairs button").first().click();
  await page.click("text=Tempo, colours and more");
  await inTab(page, "[name=prop]").selectOption("club");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await page.inputValue("#pattern"), await attribute(page, "prop")], ["354", "club"]);
  await page.selectOption(".picker", { label: "Mills Mess · 3 · medium" });
  await page.locator("#pattern").press("Control+z");
  assert.deepEqual([await page.inputValue("#pattern"), await page.inputValue(".picker")], ["354", ""]);
});

test("a bad setting is reported at its field", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3&dwell=9&follow=D");
  await shows(page, "label:has([name=dwell][aria-invalid]) small", "from 0.1 to 1.9");
  await shows(page, "label:has([name=follow]) small", "one of this pattern’s balls");
  await press(page, "Go to it");
  await inTab(page, "[name=dwell]:focus").fill("1");
  assert.equal(await inTab(page, "[aria-invalid]").count(), 1);
});

test("the script downloads from a page that was opened as a file", async (t) => {
  const page = await open(t, "index.html");
  await page.click("text=Embed it");
  assert.ok((await downloaded(page, "Save the script")).equals(readFileSync("dist/siteswap-player.js")));
});

test("the frame shows its controls at any width, and follows a dark theme", async (t) => {
  for (const width of [320, 560, 900]) {
    for (const pattern of ["531", "<3p|3p>", "354&editable"]) {
      const viewport = { width, height: 540 };
      const page = await open(t, `www/embed.html#pattern=${pattern}`, { viewport, colorScheme: "dark" });
      const { y, height } = await page.locator(".transport").boundingBox();
      assert.ok(y + height <= 540 && (await page.locator(".juggler").boundingBox()).height > 80, `${pattern} ${width}`);
      assert.equal(await page.$eval(".frame", (frame) => getComputedStyle(frame).backgroundColor), "rgb(27, 30, 39)");
    }
  }
});

test("the page's own link opens when it is pasted as a pattern", async (t) => {
  const link = await copied(await open(t, "index.html#juggle?pattern=7531&prop=ring"), "Copy link");
  const page = await open(t, "index.html");
  await page.fill("#pattern", link);
  await shows(page, "#verdict", "Read as 7531");
  assert.equal(await attribute(page, "prop"), "ring");
});

test("the juggler and every setting are in sight together, and a turned camera is kept", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3");
  for (const name of ["prop", "camera", "mirror"]) assert.ok(await inTab(page, `[name=${name}]`).isVisible());
  await page.click("text=Tempo, colours and more");
  const form = await inTab(page, ".settings").boundingBox();
  assert.ok(form.y + form.height <= 900 && (await page.evaluate(() => scrollY)) === 0);

  await inTab(page, ".juggler").press("ArrowLeft");
  await holds(page, "[name=camera]", "15 82");
  await page.reload();
  await holds(page, "[name=camera]", "15 82");
});

test("the pose is saved as SVG from the camera, with names as text", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3&names=%3Cb%3E", { reducedMotion: "reduce" });
  await page.click("text=Embed it");
  const front = `${await downloaded(page, "Save this pose as SVG")}`;
  await inTab(page, "[name=camera]").selectOption("side");
  assert.notEqual(`${await downloaded(page, "Save this pose as SVG")}`, front);
  const texts = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    return [...picture.querySelectorAll("text")].map((label) => label.textContent);
  }, front);
  assert.deepEqual(texts.sort(), ["<b>", "A", "B", "C"]);
});

test("a pattern list opens, is searched, plays the chosen line and is still there after a reload", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=3&hands=outside");
  const line = (name, pattern) => `<line display="${name}" notation="siteswap">${pattern}</line>`;
  const lines = `<line display="Easy"/>${line("Half box", "441")}<line display="Hard"/>${line("Tower", "97531")}`;
  await openFile(page, `<jml version="3"><patternlist><title>Mine</title>${lines}</patternlist></jml>`, "");
  await holds(page, "#pattern", "pattern=441");
  await holds(page, "[name=hands]", "");
  await inTab(page, ".pattern-list input").fill("tow");
  assert.deepEqual(await inTab(page, ".pattern-list li").allTextContents(), ["Hard", "Tower"]);
  await press(page, "Tower");
  await holds(page, "#pattern", "pattern=97531");
  await page.reload();
  await shows(page, ".pattern-list [aria-current]", "Tower");
  assert.doesNotMatch(await copied(page, "Copy link"), /patternlist/);
});

test("saved JML and the link for Juggling Lab play when they are pasted back, and a mistake names its line", async (t) => {
  const before = () => Object.assign(window, { open: (link) => Object.assign(window, { opened: link }) });
  const page = await open(t, "index.html#juggle?v=1&pattern=531&hands=outside&speed=2", { before });
  await page.click("text=Embed it");
  const jml = `${await downloaded(page, "Save as JML")}`;
  await press(page, "Open in Juggling Lab");
  const link = await page.evaluate(() => window.opened);
  assert.match(link, /^https:\/\/jugglinglab.org\/anim\?jml=/);
  for (const text of [link, jml]) {
    await page.fill("#pattern", "3");
    await page.fill("#pattern", text);
    await shows(page, "#verdict", "Read as JML. “531”: 3 balls");
  }
  assert.equal(`${(await downloaded(page, "Save the juggler as a GIF")).subarray(0, 3)}`, "GIF");
  await page.fill("#pattern", jml.replace("<setup", "<setpu"));
  await shows(page, "#verdict", "Line 10 of the JML: <setpu> does not belong here.");
  await shows(page, "mark.error", "<setpu");
});

test("the best repair is beside the verdict, and a panel’s Undo does not take it back", async (t) => {
  const page = await open(t, "index.html#juggle?pattern=543");
  await press(page, "Try 534");
  await shows(page, "#verdict", "Read as 534");
  await inTab(page, ".shape summary").click();
  await inTab(page, ".handles button").first().waitFor();
  assert.equal(await inTab(page, ".shape .undo-here").isVisible(), false);
  await inTab(page, ".add-point").click();
  await inTab(page, ".shape .undo-here").click();
  await holds(page, "[name=hands]", "");
  await holds(page, "#pattern", "534");
});
