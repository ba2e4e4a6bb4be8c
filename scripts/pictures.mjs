// Makes the README's pictures with the product itself: node scripts/pictures.mjs
await import("./build.mjs");
const { addressOf, launch } = await import("./lib/browser.mjs");

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1200, height: 930 }, reducedMotion: "reduce" });
await page.goto(addressOf("index.html#juggle?v=1&pattern=531&speed=0.75"));
await page.locator("[data-tab=juggle] siteswap-player").evaluate((player) => player.seek(5.6));
await page.waitForTimeout(500);
await page.screenshot({ path: "docs/page.png" });
await page.click("text=Embed it");
const [gif] = await Promise.all([page.waitForEvent("download"), page.click(".save-gif")]);
await gif.saveAs("docs/531.gif");
await browser.close();
