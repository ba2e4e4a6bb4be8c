// The npm package: as built, as installed from its tarball, and as the docs show it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import * as api from "../../dist/jugglefest.js";

test("a call before init says what to do", () => assert.throws(() => api.analyze("3"), /await init\(\) first/));

test("results are plain data", async () => {
  await Promise.all([api.init(), api.init()]);
  for (const result of [
    api.analyze("531"),
    api.analyze("354"),
    api.analyze("?"),
    api.suggest("54"),
    api.transitions("3", "51"),
  ]) {
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  }
});

test("a bad option or query is a RangeError that names the field", () => {
  const query = { balls: 3, maxThrow: 5, period: 3 };
  for (const [call, field] of [
    [() => api.analyze("3", { jugglers: 0 }), "jugglers"],
    [() => api.analyze("3", { juggler: 2 }), "juggler"],
    [() => api.count({ ...query, primes: true }), "primes"],
    [() => api.renderSvg("3", { theme: "dark" }), "theme"],
    [() => api.encodeCipher("a", { seed: 0.5 }), "seed"],
    [() => api.renderSvg("3", { width: Number.NaN }), "width"],
    [() => api.generate({ ...query, period: undefined }), "period"],
    [() => api.generate({ ...query, sync: "yes" }), "sync"],
    [() => api.count({ ...query, include: [-1] }), "include"],
    [() => api.count({ ...query, maxThrow: Number.POSITIVE_INFINITY }), "maxThrow"],
  ]) {
    assert.throws(call, (error) => error instanceof RangeError && error.message.includes(field), field);
  }
});

test("every function that takes a pattern reads a link", () => {
  const link = (pattern) => `https://jugglinglab.org/anim?title=A%26B;pattern=${pattern}#top`;
  assert.equal(api.analyze(link("531")).balls, 3);
  assert.equal(api.suggest(link("354"))[0].pattern, "345");
  assert.deepEqual(api.transitions(link("3"), link("51")).there, ["4"]);
  assert.match(api.renderSvg(link("441")), /<title>Siteswap 441</);
});

test("generate is lazy, and searches do not disturb each other", () => {
  const [huge, small] = [
    api.generate({ balls: 7, maxThrow: 19, period: 16 }),
    api.generate({ balls: 5, maxThrow: 9, period: 7 }),
  ];
  let count = 0;
  for (const _ of small) count += Number(api.analyze(huge.next().value).valid);
  assert.equal(count, 2998);
  assert.deepEqual([huge.return().done, huge.next().done, small.next().done], [true, true, true]);
});

const folder = mkdtempSync(join(tmpdir(), "jugglefest-"));
const inFolder = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
after(() => rmSync(folder, { recursive: true }));

test("the tarball installs, imports without a DOM, and has types", () => {
  const [tarball] = inFolder("npm", "pack", "--silent", "--ignore-scripts", resolve(".")).trim().split("\n").slice(-1);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  inFolder("npm", "install", "--silent", "--offline", `./${tarball}`);
  const program = 'import "jugglefest/player"; import { analyze, init } from "jugglefest"; await init();';
  assert.equal(
    inFolder("node", "--input-type=module", "-e", `${program} console.log(analyze("531").normalized)`),
    "531\n",
  );
  writeFileSync(
    join(folder, "use.ts"),
    `${program}
    const balls: number | null = analyze("531").balls;
    document.querySelector("siteswap-player")?.addEventListener("throw", ({ detail }) => detail.height + (balls ?? 0));
    const isCrash = analyze("354").problems[0]?.kind === "crash";
    document.querySelector("siteswap-player")?.hands.trim();
    // @ts-expect-error
    analyze("354").problems[0]?.kind === "crush";
    // @ts-expect-error
    document.body.addEventListener("throw", ({ detail }) => detail.height);
    // @ts-expect-error
    analyze(531);`,
  );
  inFolder(
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "use.ts",
  );
});

test("the JavaScript in the docs gives what it says", () => {
  const docs = ["README.md", "docs/api.md"].map((file) => readFileSync(file, "utf8")).join("");
  const examples = [...docs.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length >= 5);
  for (const example of examples) {
    const setUp = example.includes("await init()")
      ? ""
      : 'import * as api from "jugglefest"; await api.init(); Object.assign(globalThis, api);';
    const checked = example.replace(/^(.+); \/\/ (.+)$/gm, "deepStrictEqual($1, $2);");
    inFolder(
      "node",
      "--input-type=module",
      "-e",
      `import { deepStrictEqual } from "node:assert"; ${setUp}\n${checked}`,
    );
  }
});

test("every example on the notation page is what the page says it is", () => {
  const rows = [...readFileSync("docs/notation.md", "utf8").matchAll(/^\|.*\| `([^`]+)` +\| (\d+) +\|$/gm)];
  assert.ok(rows.length >= 15);
  for (const [, pattern, balls] of rows)
    assert.equal(api.analyze(pattern.replaceAll("\\|", "|")).balls, Number(balls), pattern);
});
