// The main use of each tab and of the player, in each browser. BROWSERS can name others: see docs/hosting.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { By, Key } from "selenium-webdriver";
import { address } from "./hosted.mjs";
import { launchers } from "./webdriver.mjs";

const PATIENCE_MS = 30_000;

/** What a person does, in the tab that is showing. */
function personAt(driver) {
  const until = (condition, what) => driver.wait(condition, PATIENCE_MS, what, 50);
  async function find(selector) {
    const inTab = By.css(`[data-tab]:not([hidden], .early) ${selector}`);
    return until(async () => (await driver.findElements(inTab))[0], selector);
  }
  const textOf = (selector) =>
    driver.executeScript((all) => document.querySelector(`[data-tab]:not([hidden]) ${all}`)?.textContent, selector);
  const pictureOf = (player) =>
    driver.executeScript(
      (element) => element.shadowRoot?.querySelector("canvas[width]:not([width='0'])")?.toDataURL(),
      player,
    );
  return {
    until,
    find,
    click: async (selector) => (await find(selector)).click(),
    sees: (selector, text) => until(async () => (await textOf(selector))?.includes(text), `${selector}: ${text}`),
    async types(selector, text) {
      const field = await find(selector);
      await field.click();
      await field.sendKeys(Key.chord(Key.CONTROL, "a"));
      await field.sendKeys(text);
    },
    async goesTo(tab) {
      await driver.findElement(By.css(`nav [href="#${tab}"]`)).click();
      await until(() => driver.findElement(By.css(`[data-tab=${tab}]`)).isDisplayed(), tab);
    },
    async seesMoving(player) {
      await driver.executeScript((element) => element.scrollIntoView({ block: "center" }), player);
      const before = await until(() => pictureOf(player), "a picture");
      await until(async () => (await pictureOf(player)) !== before, "another picture");
    },
  };
}

const USES = {
  async "Juggle plays what is typed, repairs a crash, and keeps the work"(person, driver) {
    await person.types("#pattern", "354");
    await person.sees("#verdict", "It crashes");
    await person.click(".repairs button");
    await person.sees("#verdict", "Read as 345. It can be juggled.");
    await person.types("#pattern", "97531");
    await person.sees(".facts", "5 balls");
    await person.seesMoving(await person.find("siteswap-player"));
    await person.click(".star");
    await driver.navigate().refresh();
    await person.sees("#verdict", "Read as 97531");
  },

  async "Tricks finds a trick, teaches it, and has the starred pattern"(person) {
    await person.goesTo("tricks");
    await person.types("[name=search]", "rubenstein");
    await person.sees(".library [role=status]", "1 trick");
    await person.click(".gallery li:not([hidden]) a");
    await person.seesMoving(await person.find(".lesson-box siteswap-player"));
    await person.click(".to-mine");
    await person.sees(".saved", "97531");
  },

  async "Explore counts, lists and plays"(person) {
    await person.goesTo("explore");
    await person.types("[name=period]", "3");
    await person.sees(".total", "5 patterns");
    await person.click(".rows [value='531']");
    await person.sees(".playing", "531");
    await person.find(".graph .edge.now");
  },

  async "Jugglefest answers, and pictures the case at the caret"(person) {
    await person.goesTo("jugglefest");
    await person.types(".input", `3 3 4 5${Key.ENTER}3 3 5 4`);
    await person.sees("output", "ABCADBACDABCADBACDAB\nCRASH");
    await person.sees(".picture h2", "Case 2: CRASH");
    await (await person.find(".input")).sendKeys(Key.ARROW_UP);
    await person.sees(".picture h2", "Case 1");
  },

  async "Candles answers, and checks an output"(person) {
    await person.goesTo("candles");
    await person.types(".input", "2 10 11");
    await person.sees("output", "Case 1: 654");
    await person.click(".compare summary");
    await person.types(".compare textarea", "Case 1: 10");
    await person.sees(".diagnosis", "Your 10 cannot show 11.");
  },

  async "Cipher decodes and encodes"(person) {
    await person.goesTo("cipher");
    await person.types(".input", "9 2 22 5 -2 10 12 0 9 -3");
    await person.sees("output", "EVIL");
    await person.types("[name=message]", "joy");
    await person.sees("output", "JOY");
  },

  async "the player plays, pauses and steps in a page of its own"(person, driver) {
    await driver.get(`${address}www/embed.html#pattern=531`);
    const player = await driver.findElement(By.css("siteswap-player"));
    await person.seesMoving(player);
    const inside = (selector) =>
      driver.executeScript((host, all) => host.shadowRoot.querySelector(all), player, selector);
    await (await inside(".restart")).click();
    await (await inside(".play")).click();
    const before = await player.getProperty("beat");
    await (await inside(".forward")).click();
    assert.equal(await player.getProperty("beat"), Math.floor(before) + 1);
    await (await inside(".timeline")).sendKeys(Key.HOME);
    assert.match(await (await inside(".caption")).getText(), /^Beat 1: ball A enters/);
  },
};

for (const name of (process.env.BROWSERS ?? "chromium,firefox").split(",")) {
  test(name, async (t) => {
    const driver = await launchers[name]((close) => t.after(close));
    await driver.manage().window().setRect({ width: 1280, height: 1000 });
    await driver.get(address);
    for (const [use, run] of Object.entries(USES)) await t.test(use, () => run(personAt(driver), driver));
  });
}
