// Compiles the crate to WebAssembly: whole for the package, and in part for the page's first tabs, the puzzles and the player.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { root, run } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
/**
 * The crate's feature and profile for each engine, and how it is packed. Browsers unpack gzip themselves, several times
 * as fast as xz. Only the player needs the sixth that xz saves.
 */
export const ENGINES = {
  package: { feature: "package", profile: "fast", packing: "gzip" },
  page: { feature: "page", profile: "small", packing: "gzip" },
  puzzles: { feature: "puzzles", profile: "fast", packing: "gzip" },
  player: { feature: "player", profile: "small", packing: "xz" },
};
const BINDGEN_FLAGS = ["--target", "web", "--omit-default-module-path", "--out-name", "engine"];
const OPTIMIZE_FLAGS = [
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  "--zero-filled-memory",
  ...["-O2", "--flatten", "--rereloop", "-O2", "--gufa", "-O2", "--flatten", "--rereloop", "-O2", "-O3"],
  // These shorten the code but make it less regular, so that it compresses worse.
  ...["simplify-locals", "local-cse", "memory-packing"].map((pass) => `--skip-pass=${pass}`),
  // Functions that are alike compress better when they are left whole and put side by side.
  "--one-caller-inline-max-function-size=60",
  "--always-inline-max-function-size=4",
  "--flexible-inline-max-function-size=10",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** Calls `make` unless `output` was last made from the same input and the same flags. */
async function unlessCurrent(output, input, flags, make) {
  const stampFile = `${output}.stamp`;
  const stamp = createHash("sha256").update(readFileSync(input)).update(JSON.stringify(flags)).digest("hex");
  if (existsSync(output) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  await make();
  writeFileSync(stampFile, stamp);
}

/** A custom element has to name its attributes before its engine has started, so the list is written out here. */
async function writeAttributes(folder) {
  const engine = await import(pathToFileURL(join(folder, "engine.js")));
  engine.initSync({ module: readFileSync(join(folder, "engine_bg.wasm")) });
  const attributes = JSON.stringify(engine.attributeNames());
  writeFileSync(join(folder, "attributes.js"), `export const ATTRIBUTES = ${attributes};\n`);
  writeFileSync(join(folder, "attributes.d.ts"), `export declare const ATTRIBUTES: ${attributes};\n`);
}

/** Writes build/NAME/engine.js and its types, and returns the path of the WebAssembly that goes with them. */
export async function bindEngine(name) {
  const { feature, profile } = ENGINES[name];
  // Panic messages name source files; this keeps the builder's home folder out of them.
  const flags = `--remap-path-prefix=${homedir()}=~`;
  const options = ["--quiet", "--locked", "--lib", "--target", TARGET, "--profile", profile, "--features", feature];
  // Built beside an rlib, as `cargo build` would, it gets no link-time optimization.
  run("cargo", ["rustc", "--crate-type", "cdylib", ...options], { CARGO_ENCODED_RUSTFLAGS: flags });

  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", TARGET, profile, "jugglefest.wasm");
  const folder = join(root, "build", name);
  const bound = join(folder, "engine_bg.wasm");
  await unlessCurrent(bound, compiled, BINDGEN_FLAGS, async () => {
    run("wasm-bindgen", [compiled, ...BINDGEN_FLAGS, "--out-dir", folder]);
    await writeAttributes(folder);
  });
  return bound;
}

/** Writes engine.packed beside the WebAssembly that `bindEngine` made. */
export async function packEngine(name, bound) {
  const { packing } = ENGINES[name];
  const [optimized, packed] = [join(bound, "../engine.wasm"), join(bound, "../engine.packed")];
  const packer = readFileSync(join(root, "scripts/pack.rs"), "utf8");
  await unlessCurrent(packed, bound, [OPTIMIZE_FLAGS, packing, packer], async () => {
    await promisify(execFile)("wasm-opt", [bound, ...OPTIMIZE_FLAGS, "-o", optimized]);
    run("cargo", ["run", "--quiet", "--locked", "--profile", "test", "--example", "pack", packing, optimized, packed]);
  });
}
