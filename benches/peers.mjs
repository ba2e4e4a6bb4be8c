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

/** Juggling Lab 1.7.7, warm, has been measured at 11 to 18 times the speed of Debian's 0.6.2. This favours it. */
const NEWER_IS_FASTER_BY = 18;
const JAR = "/usr/share/jugglinglab/jugglinglab.jar";
if (existsSync(JAR) || fromDebian("jugglinglab")) {
  const version = outputOf("dpkg-query", ["--show", "jugglinglab"]).match(/\d[\d.]*/)[0];
  const headings = ["Listing (balls/height/period)", "Jugglefest", `${version}, measured`, "1.7.7, estimated"];
  table("Beside Juggling Lab", ...headings, "Lead over 1.7.7");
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
    ["Plain", 6, 13, 9, {}, []],
    ["Synchronous", 6, 10, 10, { sync: true }, ["-s"]],
    ["Multiplex", 6, 7, 6, { multiplex: 2 }, ["-m", 2, "-mf"]],
    ["Prime", 4, 8, 15, { prime: true }, ["-prime"]],
  ]) {
    const query = { balls, maxThrow, period, ...more };
    const [ours, theirs] = [milliseconds(() => list(query)), lab(query, flags)];
    const work = `${kind}, ${balls}/${maxThrow}/${period}: ${api.count(query).toLocaleString("en")}`;
    const newer = theirs / NEWER_IS_FASTER_BY;
    row(work, ms(ours), ms(theirs), ms(newer), `about ${Math.floor(newer / ours)}×`);
  }
} else {
  console.log("\nJuggling Lab is not timed: it needs Debian's jugglinglab package.");
}
