// Counts patterns off the main thread. The page cancels a count by ending the worker.
import { countByFormula, initSync, type Query, Search } from "../../engine.ts";

export interface Tally {
  count: bigint;
  isDone: boolean;
}

/** About a tenth of a second between reports. */
const STEPS = 5_000_000;

self.onmessage = ({ data: { module, queries } }: MessageEvent<{ module: WebAssembly.Module; queries: Query[] }>) => {
  initSync({ module });
  const tally: Tally = { count: 0n, isDone: false };
  for (const query of queries) {
    const count = countByFormula(query);
    tally.count += count ?? 0n;
    if (count !== undefined) continue;
    const search = new Search(query);
    while (!search.isDone()) {
      tally.count += BigInt(search.tally(STEPS));
      postMessage(tally);
    }
    search.free();
  }
  postMessage({ ...tally, isDone: true });
};
