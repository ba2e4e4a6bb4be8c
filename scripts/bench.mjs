// npm run bench [rust] [package] [peers] [start] [page] [player]: prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { run } from "./lib/shell.mjs";

await import("./build.mjs");
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : ["rust", "package", "peers", "start", "page", "player"]) {
  if (name === "rust") run("cargo", ["bench", "--quiet", "--locked", "--bench", "library"]);
  else run("node", [`benches/${name}.mjs`]);
}
