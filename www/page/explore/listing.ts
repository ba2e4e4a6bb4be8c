// The patterns of several queries, found in slices of time that are short enough never to block the page.
import { type Query, Search } from "../../engine.ts";

const SLICE_MS = 8;
const STEPS = 20_000;

export class Listing {
  readonly found: string[] = [];
  /** How far the search has gone, for showing that it is alive. */
  steps = 0;
  readonly #searches: Search[];
  readonly #onProgress: () => void;
  #wanted = 0;
  #timer: number | undefined;

  constructor(queries: Query[], onProgress: () => void) {
    this.#searches = queries.map((query) => new Search(query));
    this.#onProgress = onProgress;
  }

  get isDone(): boolean {
    return this.#searches.length === 0;
  }

  get isBusy(): boolean {
    return this.#timer !== undefined;
  }

  /** Searches on until this many are found. */
  want(count: number): void {
    this.#wanted = count;
    if (!this.isDone && this.found.length < count) this.#timer ??= setTimeout(() => this.#slice());
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  close(): void {
    this.pause();
    for (const search of this.#searches.splice(0)) search.free();
  }

  #slice(): void {
    this.#timer = undefined;
    const until = performance.now() + SLICE_MS;
    while (this.found.length < this.#wanted && performance.now() < until) {
      const [search] = this.#searches;
      if (!search) break;
      this.found.push(...search.lines(STEPS).split("\n").slice(0, -1));
      this.steps += STEPS;
      if (search.isDone()) this.#searches.shift()?.free();
    }
    this.want(this.#wanted);
    this.#onProgress();
  }
}
