// npm run build: writes dist/.
import { buildBundles } from "./lib/bundles.mjs";
import { bindEngine, ENGINES, packEngine } from "./lib/engines.mjs";
import { needNodePackages, needRust, needWasmBindgen } from "./lib/tools.mjs";

needNodePackages();
needRust();
needWasmBindgen();
const packing = [];
for (const name of Object.keys(ENGINES)) packing.push(packEngine(name, await bindEngine(name)));
await Promise.all(packing);
await buildBundles();
