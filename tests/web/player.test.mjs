// <siteswap-player> on other people's pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { init, toJml } from "../../dist/jugglefest.js";
import { pages, player, script, site, TAG } from "./site.mjs";
import { moves } from "./support.mjs";

await init();

test("is at most 180 kB gzipped", () => assert.ok(gzipSync(script, { level: 9 }).length <= 180_000));

test("plays under a strict policy, loaded twice", async (t) => {
  const policy =
    "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const page = await site(t, `${TAG}<siteswap-player pattern="531"></siteswap-player>${TAG}`, { policy });
  assert.ok(await moves(page.locator(".juggler")));
});

test("keeps its fallback content, and says why, if WebAssembly is refused", async (t) => {
  const page = await site(t, `${TAG}<siteswap-player pattern="3"><i>A cascade</i></siteswap-player>`, {
    policy: "script-src 'self'",
    allowErrors: true,
  });
  await page.locator("slot:not(.waiting)").waitFor({ state: "attached" });
  assert.ok(await page.locator("i").isVisible());
  assert.match(page.errors.join(), /needs 'wasm-unsafe-eval'/);
});

test("looks the same under hostile styles", async (t) => {
  const hostile =
    "<style>body { font: italic 40px/3 serif; color: red; letter-spacing: 9px; text-transform: uppercase; direction: rtl } canvas, button, p, div { display: none !important }</style>";
  const shots = [];
  for (const styles of ["", hostile]) {
    const page = await site(
      t,
      `${styles}${TAG}<siteswap-player pattern="531" paused style="position: fixed; inset: 0 auto auto 0"></siteswap-player>`,
    );
    assert.equal(await moves(page.locator(".frame")), false);
    shots.push(await page.locator(".frame").screenshot());
  }
  assert.ok(shots[0].equals(shots[1]));
});

test("takes its colours from custom properties, even while paused", async (t) => {
  const element = await player(t, 'pattern="3" paused');
  await element.evaluate((host) => host.style.setProperty("--siteswap-background", "rgb(1, 2, 3)"));
  await element.page().waitForFunction(() => {
    const canvas = document.querySelector("siteswap-player").shadowRoot.querySelector(".juggler canvas");
    return canvas.width > 0 && `${canvas.getContext("2d").getImageData(2, 2, 1, 1).data}` === "1,2,3,255";
  });
});

test("the page shows through a clear background, whenever that is set", async (t) => {
  const cornerIs = (pixel) => {
    const canvases = [...document.querySelector("siteswap-player").shadowRoot.querySelectorAll("canvas")];
    const corner = (canvas) => canvas.getContext("2d").getImageData(canvas.width - 1, canvas.height - 1, 1, 1).data;
    return canvases.every((canvas) => canvas.width > 0 && `${corner(canvas)}` === pixel);
  };
  const clear = await player(t, 'pattern="3" paused style="--siteswap-background: transparent"');
  await clear.page().waitForFunction(cornerIs, "0,0,0,0");

  // The last pixel of a width that is not whole must be background, and not the black of an opaque canvas.
  const element = await player(t, 'pattern="3" paused style="width: 700.7px"', { deviceScaleFactor: 1.25 });
  await element.page().waitForFunction(cornerIs, "255,255,255,255");
  await element.locator(".timeline").focus();
  await element.evaluate((host) => {
    host.seek(7);
    host.style.setProperty("--siteswap-background", "transparent");
  });
  await element.page().waitForFunction(cornerIs, "0,0,0,0");
  await element.locator(".timeline:focus").waitFor();
  await element.getByRole("button", { name: "Next beat" }).click();
  assert.equal(await element.evaluate((host) => host.beat), 8);
});

test("a background that is clear, or half clear, hides what an opaque one does", async (t) => {
  const greensOnWhite = async (background) => {
    const style = `--siteswap-background: ${background}`;
    const element = await player(t, `pattern="<3p|3p>" view="timeline" paused style="${style}"`);
    await element.evaluate((host) => host.seek(20.4));
    await element.page().waitForTimeout(200);
    return element.locator(".timeline canvas").evaluate((canvas) => {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      context.fillStyle = "white";
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.drawImage(canvas, 0, 0);
      return [...context.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, i) => i % 4 === 1)];
    });
  };
  const opaque = await greensOnWhite("white");
  for (const background of ["transparent", "rgb(255 0 0 / 50%)"]) {
    const unlike = (await greensOnWhite(background)).filter((green, i) => Math.abs(green - opaque[i]) > 100);
    assert.equal(unlike.length, 0, background);
  }
});

test("attributes are live, and a mistake is shown in the element", async (t) => {
  const element = await player(t, 'pattern="3" dwell="9"');
  await element.getByText("“dwell” must be from 0.1 to 1.9 beats.").waitFor();
  await element.evaluate((host) => {
    host.removeAttribute("dwell");
    host.pattern = "<img src=x>";
  });
  await element.getByText("“=” cannot stand here").waitFor();
  await element.evaluate((host) => host.setAttribute("view", "timeline"));
  await element.locator(".juggler").waitFor({ state: "hidden" });
});

test("methods work before the engine has started, and events tell of throws and problems", async (t) => {
  const page = await site(t, '<siteswap-player id="player" pattern="354"></siteswap-player>');
  await page.evaluate(() => {
    window.log = [];
    player.addEventListener("throw", ({ detail: d }) => log.push(`${d.beat} ${d.ball} ${d.height} ${d.hand}`));
    player.addEventListener("problems", ({ detail }) => log.push(detail.problems.map(({ kind }) => kind).join()));
    // A script's load event comes in the task that ran it, so the engine cannot have started.
    const onload = () => {
      player.seek(3);
      player.step();
    };
    document.body.append(Object.assign(document.createElement("script"), { src: "siteswap-player.js", onload }));
  });
  await page.waitForFunction(() => log.length >= 2);
  assert.deepEqual(await page.evaluate(() => [log, player.paused, player.beat]), [["crash", "4 A 3 left"], true, 4]);
  await page.evaluate(() => player.play());
  await page.waitForFunction(() => log.includes("6 E 4 left"));
});

test("a script that loads after the engine has started still hears of problems", async (t) => {
  const page = await site(t, "");
  await page.route("**/late.js", async (route) => {
    await page.locator(".frame").waitFor();
    await route.fulfill({
      body: 'addEventListener("problems", ({ detail }) => (window.heard = detail.problems[0].kind))',
    });
  });
  const body = `${TAG}<siteswap-player pattern="354"></siteswap-player><script defer src="late.js"></script>`;
  await page.goto(new URL(pages.push({ body }) - 1, page.url()).href);
  assert.equal(await page.evaluate(() => window.heard), "crash");
});

test("holds still for reduced motion until asked, and has a text equivalent", async (t) => {
  const element = await player(t, 'pattern="531"', { reducedMotion: "reduce" });
  assert.equal(await moves(element), false);
  assert.match(await element.locator("ol li").first().textContent(), /^Beat 1: ball A enters/);
  await element.getByRole("button", { name: "Play" }).click();
  assert.ok(await moves(element));
});

test("does no work off screen or once removed, and keeps its place when moved", async (t) => {
  const before = () => {
    const request = requestAnimationFrame;
    window.requests = 0;
    window.requestAnimationFrame = (callback) => ++window.requests && request(callback);
  };
  const element = await player(t, 'pattern="531"', { before });
  const page = element.page();
  const isIdle = async () => {
    await page.waitForTimeout(300);
    const count = await page.evaluate(() => requests);
    await page.waitForTimeout(300);
    return count === (await page.evaluate(() => requests));
  };
  assert.equal(await isIdle(), false);
  await element.evaluate((host) => host.style.setProperty("margin-top", "3000px"));
  assert.ok(await isIdle());
  const beat = await element.evaluate((host) => host.beat);
  assert.equal(await element.evaluate((host) => document.body.appendChild(host).beat), beat);
  await element.scrollIntoViewIfNeeded();
  assert.ok(await moves(element));
  await element.evaluate((host) => host.remove());
  assert.ok(await isIdle());
});

test("players that are removed are let go", async (t) => {
  const page = (await player(t, 'pattern="3"')).page();
  await page.evaluate(async () => {
    const players = Array.from({ length: 50 }, () =>
      Object.assign(document.createElement("siteswap-player"), { pattern: "531" }),
    );
    document.body.prepend(...players);
    await new Promise((resolve) => setTimeout(resolve, 300));
    for (const player of players) player.remove();
    window.refs = players.map((player) => new WeakRef(player));
  });
  await page.waitForTimeout(200);
  await page.requestGC();
  await page.requestGC();
  assert.equal(await page.evaluate(() => refs.filter((ref) => ref.deref()).length), 0);
});

test("the markup in the docs plays with no problem shown", async (t) => {
  const docs = ["README.md", "docs/embedding.md"].map((file) => readFileSync(file, "utf8")).join("");
  const examples = [...docs.matchAll(/```html\n(.*?)```/gs)]
    .map(([, markup]) => markup)
    .filter((markup) => markup.includes("<siteswap-player"));
  assert.ok(examples.length >= 4);
  for (const markup of examples) {
    const page = await site(t, TAG + markup);
    await page.locator(".frame").first().waitFor();
    assert.deepEqual(await page.locator(".problems p").allTextContents(), [], markup);
  }
});

test("has a width of its own in a float or a table, and is drawn for printing wherever it is", async (t) => {
  const tag = '<siteswap-player pattern="3"></siteswap-player>';
  const page = await site(
    t,
    `${TAG}<p style="float: right">${tag}</p><table style="margin-top: 3000px"><td>${tag}</table>`,
  );
  await page.locator("table .frame").waitFor();
  for (const frame of await page.locator(".frame").all()) assert.ok((await frame.boundingBox()).width >= 300);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.ok(await page.locator("table .juggler canvas").evaluate((canvas) => canvas.width >= 300));
});

test("is drawn again for paper, at its width and in its colours", async (t) => {
  const body = `${TAG}<body style="color-scheme: light dark"><siteswap-player pattern="531"></siteswap-player>`;
  const page = await site(t, body, { colorScheme: "dark" });
  await page.locator(".frame").waitFor();
  await page.evaluate(() => {
    const print = matchMedia("print");
    print.onchange = () => {
      if (!print.matches) return;
      const canvas = document.querySelector("siteswap-player").shadowRoot.querySelector(".timeline canvas");
      const corner = canvas.getContext("2d").getImageData(0, 0, 1, 1).data;
      window.printed = [canvas.width - canvas.clientWidth, corner[3] === 0 || corner[0] === 255];
    };
  });
  await page.pdf({ format: "A4" });
  assert.deepEqual(await page.evaluate(() => printed), [0, true]);
});

test("stays sharp when it is zoomed while paused", async (t) => {
  const element = await player(t, 'pattern="531" view="timeline" paused style="width: 602px"');
  const devtools = await element.page().context().newCDPSession(element.page());
  await element.locator("canvas[width='600']").waitFor();
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 640,
    height: 450,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await element.locator("canvas[width='1200']").waitFor();
});

for (const type of ["throw", "beat", "problems"]) {
  test(`a ${type} listener can change the pattern or step, and the page goes on`, async (t) => {
    for (const change of [
      'host.pattern = host.pattern === "3" ? "441" : "3"; host.beat',
      "host.step()",
      "document.body.prepend(host)",
    ]) {
      const element = await player(t, 'pattern="3" speed="2"');
      await element.evaluate(
        (host, [type, change]) => {
          window.calls = 0;
          host.addEventListener(type, new Function("{ target: host }", `calls++; ${change}`));
          host.pattern = "531";
        },
        [type, change],
      );
      await element.page().waitForFunction((least) => calls >= least, type === "problems" ? 1 : 3);
      assert.ok(await element.page().evaluate(() => new Promise(requestAnimationFrame)));
    }
  });
}

test("keeps its styles in another document, and after coming back", async (t) => {
  const page = await site(t, `${TAG}<siteswap-player pattern="531"></siteswap-player><iframe height="700"></iframe>`);
  await page.locator(".frame").waitFor();
  const radii = await page.evaluate(() => {
    const host = document.querySelector("siteswap-player");
    const radiusIn = (other) => {
      other.body.prepend(host);
      return other.defaultView.getComputedStyle(host.shadowRoot.querySelector(".frame")).borderRadius;
    };
    return [radiusIn(document.querySelector("iframe").contentDocument), radiusIn(document)];
  });
  assert.deepEqual(radii, ["14px", "14px"]);
  assert.ok(await moves(page.locator(".juggler")));
});

test("shows no black canvas while it has not been drawn", async (t) => {
  const element = await player(t, 'pattern="531"');
  await element.locator(".juggler canvas").waitFor();
  await element.evaluate((host) => host.style.setProperty("margin-top", "3000px"));
  await element.locator(".juggler canvas[width='0']").waitFor({ state: "attached" });
  assert.equal(await element.locator(".juggler canvas").isVisible(), false);
});

test("every attribute has a property, which can be set before the script has loaded", async (t) => {
  const page = await site(
    t,
    `<siteswap-player></siteswap-player><script>
    Object.assign(document.querySelector("siteswap-player"), { pattern: "531", tempo: 4, mirror: "" })</script>${TAG}`,
  );
  const found = await page.$eval("siteswap-player", (host) => {
    const missing = host.constructor.observedAttributes.filter((name) => !(name in host));
    const before = [host.getAttribute("tempo"), host.mirror, host.editable, host.hands];
    Object.assign(host, { tempo: null, mirror: false });
    return [missing, before, host.getAttributeNames()];
  });
  assert.deepEqual(found, [[], ["4", true, false, ""], ["pattern"]]);
});

test("the camera turns with a drag, the keys and its button, and says so", async (t) => {
  const element = await player(t, 'pattern="3" view="juggler" paused');
  const [page, picture] = [element.page(), element.locator(".juggler")];
  await element.evaluate((host) => {
    window.cameras = [];
    host.addEventListener("input", () => cameras.push(host.camera));
  });
  const front = await picture.screenshot();
  await page.mouse.move(100, 200);
  await page.mouse.down();
  await page.mouse.move(250, 200, { steps: 3 });
  await page.mouse.up();
  assert.ok(!front.equals(await picture.screenshot()));
  await element.locator(".camera").click();
  await picture.press("ArrowRight");
  await picture.press("ArrowUp");
  assert.deepEqual(await page.evaluate(() => cameras), ["side", "back", "165 82", "165 72"]);
  assert.match(await picture.evaluate((node) => getComputedStyle(node).touchAction), /pan-y/);
});

test("src loads JML in UTF-16, and it can be stepped through and followed", async (t) => {
  const file = Buffer.from(`\ufeff${toJml("pattern=441;title=<b>Half box</b>").output}`, "utf16le");
  const page = await site(t, TAG);
  await page.route("**/half-box.jml", (route) => route.fulfill({ body: file }));
  const thrown = await page.evaluate(() => {
    const host = Object.assign(document.createElement("siteswap-player"), { src: "half-box.jml", follow: "A" });
    host.pause();
    host.seek(6);
    document.body.append(host);
    return new Promise((resolve) => host.addEventListener("throw", ({ detail }) => resolve(detail)));
  });
  assert.deepEqual([thrown.beat, thrown.height, thrown.hand], [6, 1, "left"]);
  assert.match(await page.locator(".caption").textContent(), /^“<b>Half box<\/b>”: 3 balls/);
});

test("a file that cannot be loaded is an error, and a note on a setting is for the author alone", async (t) => {
  const page = await site(t, TAG, { allowErrors: true });
  await page.route("**/gone.jml", (route) => route.fulfill({ status: 404 }));
  const problemsOf = (properties) =>
    page.evaluate((properties) => {
      const host = Object.assign(document.createElement("siteswap-player"), properties);
      document.body.replaceChildren(host);
      return new Promise((resolve) => host.addEventListener("problems", ({ detail }) => resolve(detail.problems)));
    }, properties);
  assert.equal((await problemsOf({ src: "gone.jml" })).length, 1);
  assert.match(await page.locator(".problems").textContent(), /“src” must be the address of a JML file/);
  const [note] = await problemsOf({ pattern: "pattern=3;tilt=2;startpaused=true" });
  assert.deepEqual([note.kind, await page.locator(".problems").textContent()], ["setting", ""]);
  assert.ok(await page.locator("siteswap-player").evaluate((host) => host.paused));
});

test("a new src takes the place of what the reader typed, and startpaused can be added later", async (t) => {
  const element = await player(t, 'pattern="3" editable');
  const page = element.page();
  await page.route("**/next.jml", (route) => route.fulfill({ body: toJml("97531").output }));
  await element.locator("input").first().fill("pattern=3");
  await element.locator("input").first().fill("pattern=3;startpaused=true");
  await page.waitForFunction(() => document.querySelector("siteswap-player").paused);
  await element.evaluate((host) => host.setAttribute("src", "next.jml"));
  await element.locator(".caption", { hasText: "5 balls" }).waitFor();
});

test("a player that opens on text that cannot be read has no grey box", async (t) => {
  const element = await player(t, 'pattern="53>"');
  await element.getByText("cannot stand here").waitFor();
  await element.page().waitForTimeout(200);
  assert.equal(await element.locator("canvas:visible").count(), 0);
});
