// npm run build: writes dist/.
import { buildBundles } from "./lib/bundles.mjs";
import { buildEngine } from "./lib/engines.mjs";
import { needNodePackages, needRust, needWasmBindgen } from "./lib/tools.mjs";

needNodePackages();
needRust();
needWasmBindgen();
await Promise.all([buildEngine("package"), buildEngine("player")]);
await buildBundles();
