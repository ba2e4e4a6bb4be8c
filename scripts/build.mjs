// npm run build: writes dist/.
import { buildBundles } from "./lib/bundles.mjs";
import { bindEngine, packEngine } from "./lib/engines.mjs";
import { needNodePackages, needRust, needWasmBindgen } from "./lib/tools.mjs";

needNodePackages();
needRust();
needWasmBindgen();
const engines = [await bindEngine("package"), await bindEngine("player")];
await Promise.all(engines.map(packEngine));
await buildBundles();
