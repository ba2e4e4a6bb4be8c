// The JavaScript package in Node: each feature small, at its usual size, and at ten times that.
import * as api from "../dist/jugglefest.js";
import { inputs, list, megabytes, milliseconds, ms, pattern, row, table, watchMemory } from "./support.mjs";

watchMemory();
const start = performance.now();
await api.init();
const [startUp, memoryAtStart] = [performance.now() - start, wasmBytes()];

table("The package", "Feature", "Small", "Usual", "Ten times that", "Growth");
function grow(feature, unit, [small, usual], make, work) {
  const sizes = [small, usual, 10 * usual];
  const times = sizes.map(make).map((input) => milliseconds(() => work(input)));
  const cells = times.map((time, i) => `${sizes[i].toLocaleString("en")}${i === 0 ? ` ${unit}` : ""}: ${ms(time)}`);
  row(`\`${feature}\``, ...cells, `${(times[2] / times[1]).toFixed(1)}×`);
}
const take = (query) => (count) => {
  let left = count;
  for (const _ of api.generate(query)) if (--left === 0) break;
};
grow("solveJugglefest", "cases", [10, 100_000], inputs.jugglefest, api.solveJugglefest);
grow("solveCandles", "cases", [10, 10_000], inputs.candles, api.solveCandles);
grow("decodeCipher", "integers", [10, 10_000], inputs.cipher, api.decodeCipher);
grow(
  "encodeCipher",
  "letters",
  [10, 499],
  (size) => "a".repeat(size),
  (text) => api.encodeCipher(text),
);
grow("analyze", "beats", [5, 1000], pattern, (text) => api.analyze(text));
grow(
  "suggest",
  "beats",
  [5, 1000],
  (size) => `${pattern(size)}21`,
  (text) => api.suggest(text),
);
grow("renderSvg", "beats", [5, 1000], pattern, (text) => api.renderSvg(text));
grow("transitions", "beats", [5, 1000], pattern, (text) => api.transitions(text, text.slice(2) + text.slice(0, 2)));
grow("positions", "beats", [5, 1000], pattern, (text) => api.positions(text, [0, 1, 2]));
grow("toJml", "beats", [5, 500], pattern, (text) => api.toJml(text));
grow(
  "positions",
  "beats of JML",
  [5, 500],
  (size) => api.toJml(pattern(size)).output,
  (jml) => api.positions(jml, [0, 1, 2]),
);
grow(
  "analyze",
  "beats of Prechac",
  [5, 1000],
  (size) => "3.5p ".repeat(size - 1 + (size % 2)),
  (text) => api.analyze(text),
);
grow("readList", "lines", [10, 1000], list, (text) => api.readList(text));
grow("generate", "patterns", [10, 100_000], Number, take({ balls: 6, maxThrow: 17, period: 12 }));

console.log(
  `\n\`init\` takes ${ms(startUp)}, and \`tricks\` ${ms(milliseconds(api.tricks))}. WebAssembly memory starts at ${megabytes(memoryAtStart)}, and is ${megabytes(wasmBytes())} after all of the above.`,
);

table("Counting", "Query", "Patterns", "Time");
for (const query of [
  { balls: 5, maxThrow: 11, period: 11 },
  { balls: 7, maxThrow: 19, period: 16 },
  { balls: 7, maxThrow: 19, period: 16, include: [19, 1] },
  { balls: 4, maxThrow: 9, period: 40 },
  { balls: 4, maxThrow: 9, period: 400 },
  { balls: 5, maxThrow: 8, period: 8, multiplex: 2 },
  { balls: 7, maxThrow: 11, period: 9, jugglers: 2 },
  { balls: 6, maxThrow: 5, period: 6, symmetric: true },
  { balls: 5, maxThrow: 11, period: 10, prime: true },
  { balls: 4, maxThrow: 9, period: 112, prime: true },
]) {
  const words = JSON.stringify(query).replace(/["{}]/g, "").replaceAll(",", ", ").replaceAll(":", " ");
  const count = api.count(query);
  row(
    words,
    count < 1e24 ? count.toLocaleString("en") : `${`${count}`.length} digits`,
    ms(milliseconds(() => api.count(query))),
  );
}
