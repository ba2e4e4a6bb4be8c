import assert from "node:assert/strict";
import { test } from "node:test";
import { address, FILES, requested } from "./hosted.mjs";
import { copied, downloaded, inTab, moves, open, shows } from "./support.mjs";

test("the listed files are all that a host needs, and each is needed", async (t) => {
  const page = await open(t, address);
  await inTab(page, ".embed summary").click();
  assert.match(`${await downloaded(page, "Save the script")}`, /siteswap-player/);
  const frame = await inTab(page, ".frame-snippet").textContent();
  assert.ok((await copied(page, "Copy link")).startsWith(`${address}#juggle?`));
  for (const [tab, selector, text] of [
    ["Tricks", ".gallery", "Mills Mess"],
    ["Explore", ".total", "26 patterns"],
    ["Candles", "output", "Case 1"],
  ]) {
    await page.getByRole("navigation").getByRole("link", { name: tab }).click();
    await shows(page, selector, text);
  }
  for (const link of ["Learn siteswap", "learn Mills Mess"]) {
    await page.getByRole("link", { name: link }).click();
    await page.locator("siteswap-player .frame").first().waitFor();
  }
  await page.evaluate((markup) => Object.assign(document.body, { innerHTML: markup }), frame);
  assert.ok(await moves(page.frameLocator("iframe").locator(".juggler")));
  assert.deepEqual([...requested].sort(), FILES.toSorted());
});
