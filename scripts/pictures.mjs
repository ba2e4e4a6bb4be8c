// Makes the README's pictures with the product itself: node scripts/pictures.mjs
await import("./build.mjs");
const { addressOf, launch } = await import("./lib/browser.mjs");

const browser = await launch();
async function open(fragment, viewport) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(addressOf(`index.html#${fragment}`));
  await page.locator("[data-tab]:visible").waitFor();
  await page.waitForTimeout(500);
  return page;
}

const passing = await open("juggle?pattern=2:86277&prop=club", { width: 1100, height: 900 });
await passing.screenshot({ path: "docs/page.png" });

const trick = await open("tricks?trick=mills-mess", { width: 760, height: 1200 });
const lesson = trick.locator(".lesson-box siteswap-player");
await lesson.evaluate((player) => Object.assign(player, { lessonStep: 4 }) && undefined);
await trick.waitForTimeout(500);
await lesson.screenshot({ path: "docs/lesson.png" });

await trick.click("text=Open in Juggle");
await trick.click("text=Embed it");
const [gif] = await Promise.all([trick.waitForEvent("download"), trick.click(".save-gif")]);
await gif.saveAs("docs/mills-mess.gif");
await browser.close();
