// The count and the endless list for the current queries.

import { button, html, setText } from "../../common/dom.ts";
import { download } from "../../common/download.ts";
import { analyze, type Query, randomPattern } from "../../engine.ts";
import { find, grouped, onClick, plural } from "../elements.ts";
import { Scroller } from "../scroller.ts";
import { toast } from "../toast.ts";
import type { Tally } from "./count-worker.ts";
import { Counter } from "./counter.ts";
import { Listing } from "./listing.ts";

/** In pixels, as in explore.css. */
const ROW_HEIGHT = 36;
/** How many rows are found ahead of those in view. */
const AHEAD = 200;
const MOST_DOWNLOADED = 1_000_000;
/** A count that nobody stops should not run down a battery. */
const LONGEST_COUNT_MS = 30_000;

export class Results {
  readonly #card: HTMLElement;
  readonly #choose: (pattern: string) => void;
  readonly #rows = html("div", { class: "rows" });
  readonly #scroller: Scroller;
  readonly #counter = new Counter();
  readonly #stop: HTMLButtonElement;
  #queries: Query[] = [];
  #listing = new Listing([], () => {});
  #tally: Tally = { count: 0n, isDone: true };
  #startedAt = 0;
  #isStopped = false;
  #isDownloading = false;
  #chosen = "";
  /** What the rows were last drawn for. Leaving them alone otherwise keeps a press or the focus on them. */
  #drawn = "";

  constructor(card: HTMLElement, choose: (pattern: string) => void) {
    this.#card = card;
    this.#choose = choose;
    this.#scroller = new Scroller(find(card, ".list"), "Patterns", this.#rows, () => this.#update());
    this.#stop = onClick(card, ".stop", () => (this.#isStopped ? this.#resume() : this.#halt()));
    onClick(card, ".surprise", () => this.#surprise());
    onClick(card, ".download", () => {
      this.#isDownloading = true;
      if (this.#isStopped) this.#resume();
      this.#update();
    });
    this.#rows.addEventListener("keydown", (event) => this.#moveByKey(event));
  }

  /** Cancels the old queries. */
  search(queries: Query[], onFound: (first: string) => void): void {
    let hasFound = false;
    const listing = new Listing(queries, () => {
      this.#update();
      if (hasFound || !listing.found[0]) return;
      hasFound = true;
      onFound(listing.found[0]);
    });
    this.#listing.close();
    this.#listing = listing;
    this.#queries = queries;
    this.#isDownloading = false;
    this.#drawn = "";
    this.#card.classList.remove("stale");
    this.#scroller.reveal(0, 0);
    this.#count();
    this.#update();
  }

  /** Leaves the last list in place, dimmed, under the reason why there is no new one. */
  refuse(message: string): void {
    this.#halt();
    this.#card.classList.add("stale");
    this.#stop.hidden = true;
    setText(find(this.#card, ".total"), message);
  }

  mark(pattern: string): void {
    this.#chosen = pattern;
    const rows = [...this.#rows.querySelectorAll("button")];
    // The list is one stop for Tab, and the arrow keys move within it.
    const stop = rows.find(({ value }) => value === pattern) ?? rows[0];
    for (const row of rows)
      Object.assign(row, { ariaCurrent: `${row.value === pattern}`, tabIndex: row === stop ? 0 : -1 });
  }

  #count(): void {
    this.#tally = { count: 0n, isDone: false };
    this.#startedAt = performance.now();
    this.#isStopped = false;
    this.#counter.start(this.#queries, (tally) => {
      this.#tally = tally;
      if (!tally.isDone && performance.now() - this.#startedAt > LONGEST_COUNT_MS) this.#counter.stop();
      this.#update();
    });
  }

  #halt(): void {
    this.#counter.stop();
    this.#listing.pause();
    this.#isStopped = true;
    this.#isDownloading = false;
    this.#update();
  }

  #resume(): void {
    this.#isStopped = false;
    if (!this.#tally.isDone) this.#count();
    this.#update();
  }

  #update(): void {
    const listing = this.#listing;
    const isComplete = listing.isDone || (this.#tally.isDone && this.#tally.count === BigInt(listing.found.length));
    const { first, end, shift } = this.#scroller.rows(ROW_HEIGHT, listing.found.length);
    // A hidden tab has no height, and nobody is waiting for its list.
    const isWanted = !isComplete && !this.#isStopped && (this.#scroller.height > 0 || this.#isDownloading);
    if (isWanted) listing.want(this.#isDownloading ? MOST_DOWNLOADED : end + AHEAD);
    else listing.pause();
    if (this.#isDownloading && !listing.isBusy) this.#save(isComplete);

    this.#scroller.contentHeight = listing.found.length * ROW_HEIGHT;
    this.#rows.style.translate = shift;
    if (this.#drawn !== `${first} ${end}`) this.#drawRows(first, end);
    if (!this.#card.classList.contains("stale")) this.#showTotal(isComplete);
  }

  #drawRows(first: number, end: number): void {
    this.#drawn = `${first} ${end}`;
    const focused = this.#rows.querySelector<HTMLButtonElement>(":focus")?.value;
    const row = (pattern: string): HTMLElement => {
      const { ground, prime } = analyze(pattern);
      const tags = html("span", {}, [ground ? "" : "excited", prime ? "prime" : ""].filter(Boolean).join(", "));
      return button({ value: pattern }, () => this.#choose(pattern), html("code", {}, pattern), tags);
    };
    this.#rows.replaceChildren(...this.#listing.found.slice(first, end).map(row));
    this.mark(this.#chosen);
    this.#focus(focused);
  }

  #focus(pattern: string | undefined): void {
    [...this.#rows.querySelectorAll("button")].find(({ value }) => value === pattern)?.focus({ preventScroll: true });
  }

  #moveByKey(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const index = by && this.#listing.found.indexOf((event.target as HTMLButtonElement).value) + by;
    const pattern = this.#listing.found[index ?? -1];
    if (index === undefined || !pattern) return;
    event.preventDefault();
    this.#scroller.reveal(index * ROW_HEIGHT, (index + 1) * ROW_HEIGHT);
    this.#update();
    this.#focus(pattern);
    this.#choose(pattern);
  }

  #showTotal(isComplete: boolean): void {
    const { found, steps, isBusy } = this.#listing;
    const count = this.#tally.count > found.length ? this.#tally.count : BigInt(found.length);
    const isExact = isComplete || this.#tally.isDone;
    const isWorking = isBusy || (!isExact && this.#counter.isBusy);
    const isSlow = performance.now() - this.#startedAt > 300;
    let progress = "";
    if (this.#isDownloading) progress = `, ${grouped(found.length)} gathered…`;
    else if (isBusy && isSlow && steps > 1e6) progress = `, ${Math.round(steps / 1e6)} million throws tried…`;
    else if (isExact && count === 0n)
      progress = `. Try a higher throw, or ${this.#queries[0]?.sync ? "an even" : "another"} period.`;
    else if (!isExact) progress = isWorking ? ", counting…" : "";
    const total = find(this.#card, ".total");
    total.ariaBusy = `${isWorking}`;
    setText(total, `${isExact ? "" : "At least "}${plural(count, "pattern")}${progress}`);
    this.#stop.hidden = !(isWorking && isSlow) && !(this.#isStopped && !isComplete);
    setText(this.#stop, this.#isStopped ? "Go on" : "Stop");
  }

  #save(isComplete: boolean): void {
    this.#isDownloading = false;
    const { found } = this.#listing;
    download("siteswaps.txt", [found.slice(0, MOST_DOWNLOADED).join("\n"), "\n"]);
    if (!isComplete || found.length > MOST_DOWNLOADED)
      toast("The file has the first million. Narrow the search for the rest.");
  }

  #surprise(): void {
    const pick = <Item>(items: Item[]): Item | undefined => items[Math.floor(Math.random() * items.length)];
    const query = this.#listing.isDone ? undefined : pick(this.#queries);
    const others = this.#listing.found.filter((pattern) => pattern !== this.#chosen);
    const pattern = (query && randomPattern(query, Math.random() * 2 ** 32)) ?? pick(others);
    if (pattern) this.#choose(pattern);
    else toast("There is no other pattern to pick yet.");
  }
}
