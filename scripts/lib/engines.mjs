// Compiles the crate to WebAssembly, twice: whole for the package and the page, and small for the player.
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run } from "./shell.mjs";

const ENGINES = {
  package: { profile: "release", features: "package", optimize: "-O2" },
  player: { profile: "player", features: "wasm", optimize: "-Oz" },
};

/** Writes build/NAME/engine.js, with its types and engine.wasm. */
export function buildEngine(name) {
  const { profile, features, optimize } = ENGINES[name];
  const target = "wasm32-unknown-unknown";
  // Panic messages name source files; this keeps the builder's home folder out of them.
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? process.env.HOME}=~`];
  const cargo = ["build", "--quiet", "--locked", "--lib", "--target", target, "--profile", profile, "--features", features];
  run("cargo", cargo, { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });

  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", target, profile, "jugglefest.wasm");
  const folder = join(root, "build", name);
  const [bound, optimized] = [join(folder, "engine_bg.wasm"), join(folder, "engine.wasm")];
  if (existsSync(optimized) && statSync(optimized).mtimeMs > statSync(compiled).mtimeMs) return;
  run("wasm-bindgen", [compiled, "--target", "web", "--omit-default-module-path", "--out-name", "engine", "--out-dir", folder]);
  run("wasm-opt", [optimize, "--strip-debug", "--strip-producers", bound, "-o", optimized]);
}
