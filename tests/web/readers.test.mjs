// Every reader: screen readers, small screens, zoom, touch and the keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { player } from "./site.mjs";
import { chipOfCascade, inTab, moves, open, shows } from "./support.mjs";

const PAGES = [
  "index.html#juggle",
  "index.html#juggle?v=1&pattern=354",
  "index.html#tricks",
  "index.html#tricks?trick=why-not",
  "index.html#tricks?show=mine",
  "index.html#explore",
  "index.html#jugglefest?v=1&input=3+3+5+4%0A1+x%0A1+20&output=A",
  "index.html#candles",
  "index.html#cipher",
  "www/tutorial.html",
  "www/mills-mess.html",
];

async function unfolded(t, path, options) {
  const page = await open(t, path, { reducedMotion: "reduce", ...options });
  await page.$$eval("details", (all) => all.map((details) => Object.assign(details, { open: true })));
  await page.waitForTimeout(300);
  return page;
}

for (const path of PAGES) {
  test(`axe finds nothing in either theme: ${path}`, async (t) => {
    for (const colorScheme of ["light", "dark"]) {
      const page = await unfolded(t, path, { colorScheme });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run({ preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].target} ${nodes[0].failureSummary}`),
        [],
      );
    }
  });

  test(`fits a phone, and a laptop at 200% zoom: ${path}`, async (t) => {
    for (const width of [360, 640]) {
      const page = await unfolded(t, path, { viewport: { width, height: 450 }, deviceScaleFactor: 2 });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}

test("the page is still under reduced motion, and sharp on a dense screen", async (t) => {
  const page = await open(t, "index.html", { reducedMotion: "reduce", deviceScaleFactor: 2 });
  assert.equal(await moves(page.locator("body")), false);
  assert.ok(
    await inTab(page, ".juggler canvas").evaluate((canvas) => Math.abs(canvas.width - 2 * canvas.clientWidth) <= 2),
  );
});

test("a tap lights a throw, and a drag of the finger swaps two", async (t) => {
  const page = await open(t, "index.html#juggle?v=1&pattern=333", {
    viewport: { width: 360, height: 900 },
    hasTouch: true,
    reducedMotion: "reduce",
  });
  await page.getByRole("button", { name: "Back to the start" }).tap();
  const box = await inTab(page, ".timeline").boundingBox();
  const chip = (beat) => chipOfCascade(box, beat);
  await page.touchscreen.tap(chip(2).x, chip(2).y);
  await shows(page, ".caption", "Beat 2: ball B enters");
  const session = await page.context().newCDPSession(page);
  async function drag(from, to) {
    const at = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const share of [0.2, 0.5, 0.8, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at(share)] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await drag(chip(4), chip(6));
  await shows(page, "#verdict", "Read as 531");
  await page.getByRole("button", { name: "Undo" }).tap();
  await page.getByRole("button", { name: "Back to the start" }).tap();
  // Straight up, from the left hand's rail to the right hand's.
  const top = (await inTab(page, ".timeline").boundingBox()).y - box.y;
  await drag({ x: chip(4).x - 5, y: chip(4).y + top - 31 }, { x: chip(4).x - 5, y: chip(4).y + top - 72 });
  await shows(page, "#verdict", "Read as 423");
});

test("the Tab key reaches every control of every tab", async (t) => {
  for (const tab of ["juggle", "tricks", "explore", "jugglefest", "candles", "cipher"]) {
    const page = await unfolded(t, `index.html#${tab}`);
    await page.evaluate(() => {
      window.reached = new Set();
      addEventListener("keyup", (event) => reached.add(event.composedPath()[0]));
    });
    const controls = inTab(
      page,
      ":is(button, input, select, textarea, summary, a, [role=application]):not(:disabled, .rows *)",
    ).locator("visible=true");
    // Each step of "Teach this" shows ten more controls while it has the focus.
    for (let presses = (await controls.count()) + 170; presses > 0; presses--) await page.keyboard.press("Tab");
    assert.deepEqual(
      await controls.evaluateAll((all) =>
        all.filter((control) => !reached.has(control)).map((control) => control.outerHTML),
      ),
      [],
    );
  }
});

test("what the page opens with is at most 400 kB gzipped", () => {
  const files = ["index.html", "dist/page.js", "dist/page.css", "www/icon.svg"];
  assert.ok(files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) <= 400_000);
});

test("on a phone, the juggler starts on the first screen, and a tap below brings it back", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" };
  const page = await open(t, "index.html#juggle?pattern=354", phone);
  const jugglerIsOnScreen = () =>
    page.waitForFunction(() => {
      const player = document.querySelector("siteswap-player");
      const { top, bottom } = player.shadowRoot.querySelector(".juggler").getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  await jugglerIsOnScreen();
  for (const control of [".repairs button", ".variations button", ".facts button", "[name=mirror]"]) {
    const first = inTab(page, control).first();
    await first.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await first.tap();
    await jugglerIsOnScreen();
  }
  await inTab(page, ".undo").click({ trial: true });
});

test("the three puzzles are one group in the navigation, and in sight on a phone", async (t) => {
  const page = await open(t, "index.html", { viewport: { width: 360, height: 640 } });
  const links = page.getByRole("navigation").getByRole("list", { name: "Puzzles" }).getByRole("link");
  assert.deepEqual(await links.allTextContents(), ["Jugglefest", "Candles", "Cipher"]);
  const { x, y, width } = await links.last().boundingBox();
  assert.ok(x + width <= 360 && y < 100);
});

test("the styles have nothing that Safari 16.4 lacks and cannot do without", () => {
  for (const file of ["dist/page.css", "www/tutorial.css"]) {
    assert.doesNotMatch(readFileSync(file, "utf8"), /&|light-dark\(|\(from /, file);
  }
  assert.doesNotMatch(readFileSync("dist/siteswap-player.js", "utf8").match(/:host\{.*?\n/)[0], /&/);
});

test("a browser with no light-dark() gets the same colours, in the page's scheme or its host's", async (t) => {
  const older = () => Object.assign(CSS, { supports: () => false });
  const colors = (page) =>
    page
      .locator("siteswap-player .probes")
      .first()
      .evaluate((probes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
        return [...probes.children].map((probe) => {
          context.fillStyle = getComputedStyle(probe).color;
          context.fillRect(0, 0, 1, 1);
          return context.getImageData(0, 0, 1, 1).data.join();
        });
      });
  for (const colorScheme of ["light", "dark"]) {
    const [current, old] = [
      await open(t, "index.html", { colorScheme }),
      await open(t, "index.html", { colorScheme, before: older }),
    ];
    assert.equal(
      await old.evaluate(() => document.adoptedStyleSheets[0].cssRules[0].cssText.includes("light-dark")),
      false,
    );
    assert.equal((await colors(current)).length, 38);
    assert.deepEqual(await colors(old), await colors(current));
  }
  const embedded = await player(t, 'pattern="3"', { colorScheme: "dark", before: older });
  await embedded.locator(".probes i").first().waitFor({ state: "attached" });
  assert.equal((await colors(embedded.page()))[0], "255,255,255,255", "a host with no dark scheme stays light");
});

test("on a phone, a link opens its tab at the top, and a fold opens on the screen", async (t) => {
  const page = await open(t, "index.html#explore", { viewport: { width: 360, height: 640 }, hasTouch: true });
  await inTab(page, ".rows [value='44133']").tap();
  await inTab(page, ".playing a").tap();
  await shows(page, "#verdict", "44133");
  await page.waitForFunction(() => scrollY === 0 && document.activeElement.dataset.tab === "juggle");
  const fold = inTab(page, ".embed summary");
  await fold.evaluate((summary) => summary.scrollIntoView({ block: "end" }));
  await fold.tap();
  await page.waitForFunction(() => document.querySelector(".snippet").getBoundingClientRect().bottom < innerHeight);
});

test("on a phone, Undo is on the screen when the first of many steps is removed", async (t) => {
  const page = await open(t, "index.html#juggle?pattern=531", {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  await inTab(page, ".teach summary").tap();
  await inTab(page, ".steps .remove").first().tap();
  const { y, height } = await inTab(page, ".teach .undo-here").boundingBox();
  assert.ok(y >= 0 && y + height <= 640, `${y}`);
});
