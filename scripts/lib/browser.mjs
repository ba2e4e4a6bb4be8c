// Chromium under Playwright, for the tests, the benchmarks and the README's pictures.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { isRoot, root } from "./shell.mjs";
import { needChromium } from "./tools.mjs";

export const launch = (args = []) =>
  chromium.launch({ executablePath: needChromium().browser, chromiumSandbox: !isRoot && !process.env.CI, args });

/** The address of a file in the checkout, with any fragment. */
export function addressOf(path) {
  const [file, fragment] = path.split(/(?=#)/);
  return pathToFileURL(join(root, file)).href + (fragment ?? "");
}
