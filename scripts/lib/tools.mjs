// Installs whatever a command needs and the machine lacks, into a cache that all clones share.
import { existsSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { find, isRoot, outputOf, putOnPath, root, run } from "./shell.mjs";

const WASM_TARGET = "wasm32-unknown-unknown";
const cache =
  process.env.JUGGLEFEST_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "jugglefest");

function fromConda(name, ...packages) {
  const prefix = join(cache, name);
  // micromamba writes this history last, so an interrupted install is made again.
  const history = join(prefix, "conda-meta/history");
  if (!existsSync(history) || statSync(history).size === 0) {
    console.log(`Installing ${packages.join(", ")} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  }
  putOnPath(join(prefix, "bin"));
}

function fromCrates(name, ...args) {
  const prefix = join(cache, name);
  if (!existsSync(prefix)) {
    console.log(`Building ${name} in ${prefix}, which takes a few minutes, once`);
    run("cargo", ["install", "--locked", "--force", "--root", `${prefix}.partial`, ...args]);
    renameSync(`${prefix}.partial`, prefix);
  }
  putOnPath(join(prefix, "bin"));
}

/** Installs Debian packages where that needs no password, and says whether it did. */
export function fromDebian(...packages) {
  if (!isRoot || !find("apt-get")) return false;
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
  return true;
}

function needProgram(name) {
  if (find(name)) return;
  if (find("micromamba")) fromConda(name, name);
  else fromCrates(name, name);
}

export function needNodePackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(join(root, "package-lock.json")).mtimeMs) {
    run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
  putOnPath(join(root, "node_modules/.bin"));
}

export function needRust() {
  if (find("rustc") && existsSync(outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]))) return;
  if (!find("rustup")) throw new Error("Jugglefest is built with Rust. Install rustup, then run this again.");
  run("rustup", ["target", "add", WASM_TARGET]);
}

/** The command-line tool has to be the very version of the crate. */
export function needWasmBindgen() {
  const [, version] = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  if (find("wasm-bindgen") && outputOf("wasm-bindgen", ["--version"]).endsWith(` ${version}`)) return;
  fromCrates(`wasm-bindgen-${version}`, "wasm-bindgen-cli", "--version", version);
}

export const needWasmPack = () => needProgram("wasm-pack");

/** Downloads a browser or a driver from its maker, and returns the program's path. */
function download(name) {
  const args = ["--yes", "@puppeteer/browsers@3", "install", `${name}@stable`, "--path", join(cache, "browsers")];
  return outputOf("npx", args).split("\n").at(-1).replace(/^\S+ /, "");
}

export function needChromium() {
  const installed = () => {
    const [browser, driver] = [find("chromium", "chromium-browser", "google-chrome"), find("chromedriver")];
    return browser && driver && { browser, driver };
  };
  if (!installed()) fromDebian("chromium", "chromium-driver");
  return installed() || { browser: download("chrome"), driver: download("chromedriver") };
}

export function needFirefox() {
  const installed = () => find("firefox", "firefox-esr");
  if (!installed() && !fromDebian("firefox-esr") && find("micromamba")) fromConda("firefox", "firefox");
  needProgram("geckodriver");
  return { browser: installed() ?? download("firefox"), driver: find("geckodriver") };
}
