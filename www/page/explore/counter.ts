// The page's side of the counting worker.
import { type Query, startEngine } from "../../engine.ts";
import type { Tally } from "./count-worker.ts";
import source from "./count-worker.ts?inline";

export class Counter {
  /** A page that is opened as a file cannot load a worker from another file, but can from a blob. */
  readonly #url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  #worker: Worker | undefined;
  isBusy = false;

  /** Cancels any earlier count. */
  async start(queries: Query[], report: (tally: Tally) => void): Promise<void> {
    this.stop();
    this.isBusy = true;
    this.#worker ??= new Worker(this.#url);
    const worker = this.#worker;
    worker.onmessage = ({ data }: MessageEvent<Tally>) => {
      this.isBusy = !data.isDone;
      report(data);
    };
    worker.postMessage({ module: await startEngine(), queries });
  }

  stop(): void {
    if (!this.isBusy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.isBusy = false;
  }
}
