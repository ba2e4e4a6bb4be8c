// npm test: every test, from the fastest to the slowest.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRoot, root, run } from "./lib/shell.mjs";
import { needChromium, needFirefox, needWasmPack } from "./lib/tools.mjs";

await import("./build.mjs");
needWasmPack();
const [chromium, firefox] = [needChromium(), needFirefox()];

run("cargo", ["test", "--locked"]);

const capabilities = join(root, "build/webdriver.json");
writeFileSync(
  capabilities,
  JSON.stringify({
    "goog:chromeOptions": {
      binary: chromium.browser,
      args: ["--disable-background-networking", ...(isRoot ? ["--no-sandbox"] : [])],
    },
    "moz:firefoxOptions": { binary: firefox.browser },
  }),
);
const browsers = ["--chrome", "--chromedriver", chromium.driver, "--firefox", "--geckodriver", firefox.driver];
run(
  "wasm-pack",
  ["test", "--headless", "--mode", "no-install", ...browsers, "--features", "package", "--test", "wasm"],
  {
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    WASM_BINDGEN_TEST_TIMEOUT: "120",
  },
);

run("node", ["--test", "--test-concurrency=1", "tests/web/*.test.mjs"]);
