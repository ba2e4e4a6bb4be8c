// npm run lint: formatters, linters and the type checker.
import { bindEngine, ENGINES } from "./lib/engines.mjs";
import { run } from "./lib/shell.mjs";
import { needNodePackages, needRust, needWasmBindgen } from "./lib/tools.mjs";

needNodePackages();
needRust();
needWasmBindgen();

const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
run("cargo", ["fmt", "--check"]);
run("cargo", ["fmt", "--check", ...fuzz]);
const clippy = (...args) => run("cargo", ["clippy", "--quiet", ...args, "--", "--deny", "warnings"]);
clippy("--all-targets");
clippy(...fuzz);
for (const feature of ["player", "page", "puzzles"])
  clippy("--target", "wasm32-unknown-unknown", "--features", feature);
clippy("--target", "wasm32-unknown-unknown", "--features", "package", "--lib", "--test", "wasm");

// The TypeScript types are generated from the Rust ones. The page and the player are checked against their own engines.
for (const name of Object.keys(ENGINES)) await bindEngine(name);
run("tsc", []);
run("tsc", ["--project", "tsconfig.page.json"]);
run("tsc", ["--project", "tsconfig.player.json"]);
run("biome", ["ci", "--error-on-warnings"]);
