// Finding and running programs.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "../..");

/** Runs a program in the project's root. A failure ends this process too: the program has said why. */
export function run(program, args, env = {}) {
  try {
    execFileSync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
  } catch (error) {
    console.error(`Failed: ${program} ${args.join(" ")}${error.code ? ` (${error.code})` : ""}`);
    process.exit(error.status ?? 1);
  }
}

export const outputOf = (program, args) => execFileSync(program, args, { cwd: root, encoding: "utf8" }).trim();

/** The full path of the first of these programs that is on PATH. */
export function find(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

export const isRoot = process.getuid?.() === 0;
