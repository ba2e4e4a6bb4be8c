// Lists and counts patterns off the main thread, one short turn for each request, so that not asking is a pause.
import { countByFormula, initSync, type Query, Search, type SortBy, sortPatterns } from "../../engine.ts";
import { sieve, type Test } from "./sieve.ts";

export interface Job {
  queries: Query[];
  /** The rest of the queries are dropped once one has had patterns. */
  endsWhenFound: boolean;
  keep: string;
  drop: string;
  sortBy: SortBy | undefined;
}

export interface Request {
  /** With the first request of a job. */
  start: { module: WebAssembly.Module; job: Job } | undefined;
  lists: boolean;
  counts: boolean;
}

export interface Progress {
  /** Those that are new since the last turn. */
  patterns: string[];
  /** How far the listing has gone, for showing that it is alive. */
  steps: number;
  isListed: boolean;
  isTooLongToSort: boolean;
  count: bigint;
  isCounted: boolean;
}

const TURN_MS = 25;
const STEPS = 20_000;
const MOST_SORTED = 20_000;
/** A larger message would hold up the page that receives it. */
const MOST_IN_A_TURN = 5000;

/** One way through all of a job's queries. */
class Run {
  found = 0n;
  readonly #queries: Query[];
  readonly #endsWhenFound: boolean;
  readonly #sieve: Test | undefined;
  #search: Search | undefined;

  constructor({ queries, endsWhenFound, keep, drop }: Job) {
    this.#queries = [...queries];
    this.#endsWhenFound = endsWhenFound;
    this.#sieve = sieve(keep, drop);
  }

  get isDone(): boolean {
    return this.#queries.length === 0;
  }

  list(): string[] {
    const search = this.#current();
    const lines = search.lines(STEPS).split("\n").slice(0, -1);
    const patterns = this.#sieve ? lines.filter(this.#sieve) : lines;
    this.#add(BigInt(patterns.length), search.isDone());
    return patterns;
  }

  count(): void {
    if (this.#sieve) {
      this.list();
      return;
    }
    const byFormula = this.#search ? undefined : countByFormula(this.#queries[0] as Query);
    if (byFormula === undefined) this.#add(BigInt(this.#current().tally(10 * STEPS)), this.#current().isDone());
    else this.#add(byFormula, true);
  }

  close(): void {
    this.#search?.free();
    this.#search = undefined;
  }

  #current(): Search {
    this.#search ??= new Search(this.#queries[0] as Query);
    return this.#search;
  }

  #add(found: bigint, isQueryDone: boolean): void {
    this.found += found;
    if (!isQueryDone) return;
    this.close();
    this.#queries.splice(0, this.#endsWhenFound && this.found > 0n ? this.#queries.length : 1);
  }
}

class Work {
  readonly #job: Job;
  readonly #listing: Run;
  readonly #counting: Run;
  /** Patterns that wait to be sorted. */
  #held: string[] = [];
  #steps = 0;

  constructor(job: Job) {
    this.#job = job;
    this.#listing = new Run(job);
    this.#counting = new Run(job);
  }

  turn({ lists, counts }: Request): Progress {
    const isFirstTurn = this.#steps === 0;
    const patterns = lists ? this.#list() : [];
    const isListed = this.#listing.isDone;
    // The first patterns do not wait for a count.
    if (counts && !isListed && !(lists && isFirstTurn)) this.#count();
    const isListingAhead = this.#listing.found > this.#counting.found;
    const count = isListingAhead ? this.#listing.found : this.#counting.found;
    const isTooLongToSort = this.#job.sortBy !== undefined && this.#listing.found > MOST_SORTED;
    const isCounted = isListed || this.#counting.isDone;
    return { patterns, steps: this.#steps, isListed, isTooLongToSort, count, isCounted };
  }

  close(): void {
    this.#listing.close();
    this.#counting.close();
  }

  #list(): string[] {
    const [listing, { sortBy, queries }] = [this.#listing, this.#job];
    const [until, enough] = [performance.now() + TURN_MS, this.#held.length + MOST_IN_A_TURN];
    while (!listing.isDone && performance.now() < until && this.#held.length < enough) {
      this.#held.push(...listing.list());
      this.#steps += STEPS;
    }
    if (!sortBy || listing.found > MOST_SORTED) return this.#held.splice(0);
    return listing.isDone ? sortPatterns(this.#held.splice(0), sortBy, queries[0]?.jugglers ?? 1) : [];
  }

  #count(): void {
    const until = performance.now() + TURN_MS;
    while (!this.#counting.isDone && performance.now() < until) this.#counting.count();
  }
}

let work: Work | undefined;

self.onmessage = ({ data: request }: MessageEvent<Request>) => {
  if (request.start) {
    initSync({ module: request.start.module });
    work?.close();
    work = new Work(request.start.job);
  }
  postMessage(work?.turn(request));
};
