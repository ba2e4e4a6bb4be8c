// Compiles the crate to WebAssembly, twice: whole for the package and the page, and small for the player.
import { execFile } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { silencePanics } from "./panics.mjs";
import { root, run } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
// Inlining a large function into its only caller saves bytes, but costs more than that once gzipped.
const SHRINK = [
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
  "--zero-filled-memory",
  "--low-memory-unused",
];
const ENGINES = {
  package: { profile: "engine", features: "package", optimize: ["-Os", "--flatten", "--rereloop", "-Os", "-Os"] },
  player: {
    profile: "player",
    features: "wasm",
    optimize: ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
    silencesPanics: true,
  },
};

const isNewer = (file, than) => existsSync(file) && statSync(file).mtimeMs > statSync(than).mtimeMs;

/** Writes build/NAME/engine.js and its types, and returns the path of the WebAssembly that goes with them. */
export function bindEngine(name) {
  const { profile, features } = ENGINES[name];
  // Panic messages name source files; this keeps the builder's home folder out of them.
  const flags = `--remap-path-prefix=${homedir()}=~`;
  const options = ["--quiet", "--locked", "--lib", "--target", TARGET, "--profile", profile, "--features", features];
  run("cargo", ["build", ...options], { CARGO_ENCODED_RUSTFLAGS: flags });

  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", TARGET, profile, "jugglefest.wasm");
  const bound = join(root, "build", name, "engine_bg.wasm");
  const output = ["--omit-default-module-path", "--out-name", "engine", "--out-dir", join(bound, "..")];
  if (!isNewer(bound, compiled)) run("wasm-bindgen", [compiled, "--target", "web", ...output]);
  return bound;
}

/** wasm-opt lists the short names that it gave the imports and exports, and the JavaScript has to use them too. */
function renameInGlue(file, listing) {
  const { imports, exports } = JSON.parse(listing);
  const names = new Map([...imports.map((entry) => entry.slice(-2)), ...exports]);
  const short = (name) => names.get(name) ?? name;
  const glue = readFileSync(file, "utf8").replace(`"./engine_bg.js":`, "a:");
  writeFileSync(file, glue.replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: )/g, short));
}

/** Also writes build/NAME/engine.wasm.gz. */
export async function buildEngine(name) {
  const bound = bindEngine(name);
  const optimized = join(bound, "../engine.wasm");
  if (isNewer(`${optimized}.gz`, bound)) return;

  const { optimize, silencesPanics } = ENGINES[name];
  writeFileSync(optimized, silencesPanics ? await silencePanics(readFileSync(bound)) : readFileSync(bound));
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const passes = [...optimize, ...SHRINK, ...strip, "--minify-imports-and-exports-and-modules"];
  const { stdout } = await promisify(execFile)("wasm-opt", [optimized, ...passes, "-o", optimized]);
  renameInGlue(join(bound, "../engine.js"), stdout);
  // Zopfli writes ordinary gzip, a twentieth smaller.
  const { default: zopfli } = await import("@gfx/zopfli");
  writeFileSync(
    `${optimized}.gz`,
    await zopfli.gzipAsync(readFileSync(optimized), { numiterations: 10, blocksplittingmax: 0 }),
  );
}
