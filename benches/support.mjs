// Timing, tables and seeded inputs for the benchmarks.

export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

/** The median of seven runs after a warm-up, each repeated until it is long enough to time. */
export function milliseconds(work) {
  const time = (times) => {
    const start = performance.now();
    for (let i = 0; i < times; i++) work();
    return (performance.now() - start) / times;
  };
  const times = Math.min(Math.ceil(20 / Math.min(time(1), time(1))), 5000);
  return median(Array.from({ length: 7 }, () => time(times)));
}

export const ms = (time) =>
  `${(+time.toPrecision(time < 100 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 })} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(title, ...headings) {
  console.log(`\n### ${title}\n`);
  row(...headings);
  row(...headings.map(() => "---"));
}

let state = Number(process.env.SEED ?? 2027);
function between(least, most) {
  state = (state * 48271) % 2147483647;
  return least + (state % (most - least + 1));
}

/** The heights of a valid pattern: throws of one height, with pairs of landings swapped. */
export function heights(period) {
  const made = Array(period).fill(between(3, 7));
  for (let swaps = period > 1 ? 3 * period : 0; swaps > 0; swaps--) {
    const [at, apart] = [between(0, period - 1), between(1, Math.min(period - 1, 3))];
    const other = (at + apart) % period;
    if (made[at] > apart && made[other] + apart < 20) [made[at], made[other]] = [made[other] + apart, made[at] - apart];
  }
  return made;
}

export const pattern = (period) =>
  heights(period ?? between(1, 12))
    .map((height) => height.toString(36))
    .join("");

const cases = (count, make) =>
  `${Array.from({ length: count }, make)
    .map((values) => `${values.length} ${values.join(" ")}\n`)
    .join("")}0\n`;
const some = (count, most) => Array.from({ length: count }, () => between(1, most));

/** Each takes its number of lines. */
export const inputs = {
  jugglefest: (count) => cases(count, (_, i) => (i % 2 ? heights(between(1, 7)) : some(between(1, 7), 19))),
  candles: (count) => cases(count, () => some(10, 100)),
  cipher: (count) =>
    `${count}\n${some(count / 2 - 1, 26)
      .map((letter) => `1\n${letter}\n`)
      .join("")}0\n0\n`,
};

/** Runs ahead of the product, in Node or in a page, so that its WebAssembly memory can be read. */
export function watchMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      const memory = Object.values(this.exports).find((value) => value instanceof WebAssembly.Memory);
      globalThis.wasmBytes = () => memory.buffer.byteLength;
    }
  };
}

/** A Juggling Lab list with this many lines. */
export function list(count) {
  const line = (text, i) => `<line display="Pattern ${i + 1}: ${text}" notation="siteswap">pattern=${text}</line>`;
  const lines = Array.from({ length: count }, () => pattern()).map(line);
  return `<jml version="3"><patternlist>\n${lines.join("\n")}\n</patternlist></jml>`;
}
