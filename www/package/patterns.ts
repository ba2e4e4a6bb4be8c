// The iterator behind generate().
import { type Query, Search } from "../engine.ts";

/** Enough to make the call into WebAssembly cheap, and little enough for the first pattern to come at once. */
const STEPS = 30_000;

/** Written by hand, since a generator function would take longer over each pattern than the search does. */
export class Patterns implements IterableIterator<string> {
  #search: Search | undefined;
  #lines = "";
  #at = 0;

  constructor(query: Query) {
    this.#search = new Search(query);
  }

  next(): IteratorResult<string, undefined> {
    if (this.#at === this.#lines.length) this.#refill();
    const [lines, start] = [this.#lines, this.#at];
    const end = lines.indexOf("\n", start);
    this.#at = end + 1;
    return { done: end < 0, value: end < 0 ? undefined : lines.slice(start, end) } as IteratorResult<string, undefined>;
  }

  #refill(): void {
    this.#lines = "";
    this.#at = 0;
    while (this.#search && !this.#lines) {
      if (this.#search.isDone()) this.return();
      else this.#lines = this.#search.lines(STEPS);
    }
  }

  return(): IteratorResult<string, undefined> {
    this.#search?.free();
    this.#search = undefined;
    this.#lines = "";
    this.#at = 0;
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }
}
