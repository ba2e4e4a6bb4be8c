// Browsers as their makers ship them, through WebDriver. Playwright drives only its own builds of Firefox and WebKit.
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { isRoot } from "../../scripts/lib/shell.mjs";
import { needChromium, needFirefox } from "../../scripts/lib/tools.mjs";

/** Each gives a driver, and has its browser closed by `after`. */
export const launchers = {
  chromium(after) {
    const { browser, driver } = needChromium();
    const options = new chrome.Options().setChromeBinaryPath(browser);
    options.addArguments("--headless", "--disable-background-networking", ...(isRoot ? ["--no-sandbox"] : []));
    const session = chrome.Driver.createSession(options, new chrome.ServiceBuilder(driver).build());
    after(() => session.quit());
    return session;
  },

  firefox(after) {
    const { browser, driver } = needFirefox();
    const options = new firefox.Options().setBinary(browser).addArguments("-headless");
    const session = firefox.Driver.createSession(options, new firefox.ServiceBuilder(driver).build());
    after(() => session.quit());
    return session;
  },

  async webkit(after) {
    const port = await findFreePort();
    const service = new remote.DriverService("WebKitWebDriver", { port, loopback: true, args: [`--port=${port}`] });
    const builder = new Builder().usingServer(await service.start());
    const session = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    after(() => session.quit().finally(() => service.kill()));
    return session;
  },
};
