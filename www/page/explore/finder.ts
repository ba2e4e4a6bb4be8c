// The page's side of the worker: what has been found so far, and the request for more.
import { startEngine } from "../../engine.ts";
import type { Job, Progress, Request } from "./worker.ts";
import source from "./worker.ts?inline";

const NOTHING_YET: Progress = {
  patterns: [],
  steps: 0,
  isListed: false,
  isTooLongToSort: false,
  count: 0n,
  isCounted: false,
};

export class Finder {
  found: string[] = [];
  progress: Progress = { ...NOTHING_YET, isListed: true, isCounted: true };
  /** Whether the worker is taking a turn. */
  isBusy = false;
  /** A page that is opened as a file cannot load a worker from another file, but can from a blob. */
  readonly #url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  readonly #onProgress: () => void;
  #worker: Worker | undefined;
  #unsent: Job | undefined;

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** Drops the earlier job. */
  start(job: Job): void {
    // A turn can be long, with a slow regular expression for one.
    if (this.isBusy && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.isBusy = false;
    this.found = [];
    this.progress = NOTHING_YET;
    this.#unsent = job;
  }

  /** Asks for one more turn, unless one is under way. */
  async ask(lists: boolean, counts: boolean): Promise<void> {
    if (this.isBusy || !(lists || counts)) return;
    this.isBusy = true;
    const job = this.#unsent;
    this.#unsent = undefined;
    this.#worker ??= this.#makeWorker();
    const worker = this.#worker;
    worker.postMessage({ start: job && { module: await startEngine(), job }, lists, counts } satisfies Request);
  }

  #makeWorker(): Worker {
    const worker = new Worker(this.#url);
    worker.onmessage = ({ data }: MessageEvent<Progress>) => {
      this.isBusy = false;
      this.progress = data;
      for (const pattern of data.patterns) this.found.push(pattern);
      this.#onProgress();
    };
    return worker;
  }
}
