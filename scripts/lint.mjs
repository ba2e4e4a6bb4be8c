// npm run lint: formatters, linters and the type checker.
import { bindEngine } from "./lib/engines.mjs";
import { run } from "./lib/shell.mjs";
import { needNodePackages, needRust, needWasmBindgen } from "./lib/tools.mjs";

needNodePackages();
needRust();
needWasmBindgen();

run("cargo", ["fmt", "--all", "--check"]);
const clippy = (...args) => run("cargo", ["clippy", "--quiet", "--locked", ...args, "--", "--deny", "warnings"]);
clippy("--all-targets");
clippy("--target", "wasm32-unknown-unknown", "--features", "wasm");
clippy("--target", "wasm32-unknown-unknown", "--features", "package", "--lib", "--test", "wasm");

// The TypeScript types are generated from the Rust ones.
bindEngine("package");
run("tsc", []);
run("biome", ["ci", "--error-on-warnings"]);
