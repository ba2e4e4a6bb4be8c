// The package beside siteswap.js and Debian's Juggling Lab, on the same work in the same run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import * as api from "../dist/jugglefest.js";
import { outputOf } from "../scripts/lib/shell.mjs";
import { fromDebian } from "../scripts/lib/tools.mjs";
import { median, milliseconds, ms, pattern, row, table } from "./support.mjs";

await api.init();
const compare = (work, ours, theirs) =>
  row(work, ms(ours), ms(theirs), `${Math.round(theirs / ours).toLocaleString("en")}×`);

const Siteswap = createRequire(import.meta.url)("siteswap.js");
table("Beside siteswap.js 0.4.1", "Work", "Jugglefest", "siteswap.js", "Lead");
for (const [work, count, period] of [
  ["Analyse 2,000 short patterns", 2000],
  ["Analyse 3 of period 1,000", 3, 1000],
]) {
  const patterns = Array.from({ length: count }, () => pattern(period));
  const time = (analyze) => milliseconds(() => assert.ok(patterns.every((text) => analyze(text).valid)));
  compare(
    work,
    time(api.analyze),
    time((text) => new Siteswap(text)),
  );
}

const JAR = "/usr/share/jugglinglab/jugglinglab.jar";
if (existsSync(JAR) || fromDebian("jugglinglab")) {
  const version = outputOf("dpkg-query", ["--show", "jugglinglab"]).match(/\d[\d.]*/)[0];
  table(`Beside Juggling Lab ${version}`, "Work (balls/height/period)", "Jugglefest", "Juggling Lab", "Lead");
  const lab = (query, flags) => {
    const args = [
      "-cp",
      JAR,
      "jugglinglab.generator.siteswapGenerator",
      query.balls,
      query.maxThrow,
      query.period,
      "-f",
      ...flags,
    ];
    const once = () => {
      const start = performance.now();
      execFileSync("java", args.map(String), { stdio: "ignore" });
      return performance.now() - start;
    };
    return median([once(), once(), once()]);
  };
  const list = (query) => {
    for (const found of api.generate(query)) assert.ok(found);
  };
  for (const [kind, balls, maxThrow, period, more, flags] of [
    ["List plain", 6, 13, 9, {}, []],
    ["List synchronous", 6, 10, 10, { sync: true }, ["-s"]],
    ["List multiplex", 6, 7, 6, { multiplex: 2 }, ["-m", 2, "-mf"]],
    ["List prime", 4, 8, 15, { prime: true }, ["-prime"]],
    ["Count plain", 5, 11, 10, {}, ["-no"]],
  ]) {
    const query = { balls, maxThrow, period, ...more };
    const ours = milliseconds(() => (kind.startsWith("List") ? list(query) : api.count(query)));
    compare(
      `${kind}, ${balls}/${maxThrow}/${period}: ${api.count(query).toLocaleString("en")}`,
      ours,
      lab(query, flags),
    );
  }
  console.log("\nThat is Debian's old version, timed as a whole process. Newer versions are much faster.");
} else {
  console.log("\nJuggling Lab is not timed: it needs Debian's jugglinglab package.");
}
