// Download size and the first frame, side by side with the first release.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root, run } from "../scripts/lib/shell.mjs";
import { browser, instrument } from "./browser.mjs";
import { median, ms, row, table } from "./support.mjs";

const FIRST_RELEASE = "2056a52";
const LOADS = 15;
/** As Chromium's own "Fast 4G": bytes a second, and milliseconds for each request. */
const FOUR_G = { offline: false, downloadThroughput: 1_012_500, uploadThroughput: 168_750, latency: 165 };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const first = join(tmpdir(), `jugglefest-${FIRST_RELEASE}`);
if (!existsSync(join(first, "dist/page.js"))) {
  mkdirSync(first, { recursive: true });
  run("git", ["archive", "--output", join(first, "all.tar"), FIRST_RELEASE]);
  run("tar", ["-xf", join(first, "all.tar"), "-C", first]);
  run("npm", ["--silent", "--prefix", first, "run", "build"]);
}
const folders = { first, now: root };

const zipped = new Map();
function gzipped(path) {
  if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path), { level: 9 }));
  return zipped.get(path);
}

const server = createServer(({ url }, response) => {
  const [, release, ...path] = new URL(url, "http://localhost").pathname.split("/");
  const file = Object.hasOwn(folders, release) && join(folders[release], ...path);
  if (!file || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": TYPES[extname(file)], "Content-Encoding": "gzip" }).end(gzipped(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

async function newWindow(context) {
  const page = await context.newPage();
  await page.addInitScript(instrument);
  // A window that is still opening would share the processor with the page.
  await page.waitForTimeout(600);
  return page;
}

async function firstFrame(page, address) {
  await (address ? page.goto(address) : page.reload());
  // Asking while it loads would take the page's time.
  await page.waitForTimeout(500);
  return (await page.waitForFunction(() => window.firstFrame, null, { polling: 500 })).jsonValue();
}

async function fromDisk(context, release) {
  const address = pathToFileURL(join(folders[release], "index.html")).href;
  const page = await newWindow(context);
  const [fresh, reloaded] = [await firstFrame(page, address), await firstFrame(page)];
  await page.fill("#pattern", "97531");
  await page.waitForTimeout(600);
  await page.close();
  return [fresh, reloaded, await firstFrame(await newWindow(context), address)];
}

const onSlowPhone = (path) => async (context, release) => {
  const page = await newWindow(context);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", FOUR_G);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return [await firstFrame(page, `http://127.0.0.1:${server.address().port}/${release}/${path}`)];
};

/** The two releases take turns, so that a drift in the machine's speed falls on both. */
async function compare(names, loads, measure) {
  const times = { first: [], now: [] };
  while (times.now.length < loads) {
    for (const release of Object.keys(times)) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
      times[release].push(await measure(context, release));
      await context.close();
    }
  }
  for (const [i, name] of names.entries()) {
    const [before, now] = Object.values(times).map((all) => median(all.map((load) => load[i])));
    row(name, ms(now), ms(before), (now / before).toFixed(2));
  }
}

table("Download", "What", "Gzipped");
const size = (...files) =>
  `${(files.reduce((sum, file) => sum + gzipped(join(root, file)).length, 0) / 1000).toFixed(1)} kB`;
row("`siteswap-player.js`", size("dist/siteswap-player.js"));
row("What the page opens with", size("index.html", "dist/page.js", "dist/page.css", "www/icon.svg"));
row("The puzzles, when one is first opened", size("dist/puzzles.js"));
row("Explore, when it is first opened", size("dist/explore.js"));
row("`jugglefest.js`", size("dist/jugglefest.js"));

table("The first frame", "Load", "Now", `At ${FIRST_RELEASE}`, "Ratio");
await compare(["From disk, in a new profile", "A reload", "A new window, with saved work"], LOADS, fromDisk);
await compare(["The page, on 4G and a processor four times slower"], 5, onSlowPhone("index.html"));
await compare(["The player alone, the same"], 5, onSlowPhone("www/embed.html"));
await compare(["Straight to a puzzle, the same"], 5, onSlowPhone("index.html#cipher"));
await browser.close();
server.close();
