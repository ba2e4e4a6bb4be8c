// The count and the endless list for the current queries.

import { button, html, setText } from "../../common/dom.ts";
import { download } from "../../common/download.ts";
import type { Query } from "../../engine.ts";
import { find, grouped, onClick, plural } from "../elements.ts";
import { Scroller } from "../scroller.ts";
import { toast } from "../toast.ts";
import { Finder } from "./finder.ts";
import { describe } from "./row.ts";
import type { Job } from "./worker.ts";

/** In pixels. A passing pattern has its words on a second line. */
const ROW_HEIGHTS = { solo: 36, passing: 54 };
/** How many rows are found ahead of those in view. */
const AHEAD = 200;
const MOST_DOWNLOADED = 1_000_000;
/** A search that nobody stops should not run down a battery. */
const LONGEST_WORK_MS = 30_000;

export class Results {
  readonly #card: HTMLElement;
  readonly #choose: (pattern: string) => void;
  readonly #rows = html("div", { class: "rows" });
  readonly #scroller: Scroller;
  readonly #finder = new Finder(() => this.#takeProgress());
  readonly #stop: HTMLButtonElement;
  readonly #download: HTMLButtonElement;
  readonly #surprise: HTMLButtonElement;
  #query: Query | undefined;
  #onFirst: ((pattern: string) => void) | undefined;
  /** When the worker last began after a rest. */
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
    this.#stop = onClick(card, ".stop", () => this.#setStopped(!this.#isStopped));
    this.#surprise = onClick(card, ".surprise", () => this.#pickOne());
    this.#download = onClick(card, ".download", () => {
      this.#isDownloading = true;
      this.#setStopped(false);
    });
    this.#rows.addEventListener("keydown", (event) => this.#moveByKey(event));
  }

  /** Cancels the old job. */
  search(job: Job, onFirst: (pattern: string) => void): void {
    this.#finder.start(job);
    this.#query = job.queries[0];
    this.#onFirst = onFirst;
    this.#isDownloading = false;
    this.#drawn = "";
    this.#card.classList.remove("stale");
    this.#scroller.reveal(0, 0);
    this.#setStopped(false);
  }

  /** Leaves the last list in place, dimmed, under the reason why there is no new one. */
  refuse(message: string): void {
    this.#card.classList.add("stale");
    this.#onFirst = undefined;
    this.#setStopped(true);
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

  get #jugglers(): number {
    return this.#query?.jugglers ?? 1;
  }

  get #rowHeight(): number {
    return this.#jugglers > 1 ? ROW_HEIGHTS.passing : ROW_HEIGHTS.solo;
  }

  #setStopped(isStopped: boolean): void {
    this.#isStopped = isStopped;
    this.#isDownloading &&= !isStopped;
    this.#startedAt = performance.now();
    this.#update();
  }

  #takeProgress(): void {
    if (performance.now() - this.#startedAt > LONGEST_WORK_MS && !this.#isDownloading) this.#isStopped = true;
    this.#update(true);
    const [[first], onFirst] = [this.#finder.found, this.#onFirst];
    if (first === undefined) return;
    this.#onFirst = undefined;
    onFirst?.(first);
  }

  #update(isCarryingOn = false): void {
    const finder = this.#finder;
    const { found, progress } = finder;
    const isComplete = progress.isListed || (progress.isCounted && progress.count === BigInt(found.length));
    const { first, end, shift } = this.#scroller.rows(this.#rowHeight, found.length);
    // A hidden tab has no height, and nobody is waiting for its list.
    const inView = this.#scroller.height > 0 ? end + AHEAD : 0;
    const wantsMore = !isComplete && found.length < (this.#isDownloading ? MOST_DOWNLOADED : inView);
    if (!isCarryingOn && !finder.isBusy) this.#startedAt = performance.now();
    if (!this.#isStopped) finder.ask(wantsMore, !progress.isCounted && !this.#isDownloading);
    if (this.#isDownloading && !wantsMore) this.#save(isComplete);

    const isStale = this.#card.classList.contains("stale");
    for (const action of [this.#download, this.#surprise]) action.disabled = isStale || found.length === 0;
    this.#scroller.contentHeight = found.length * this.#rowHeight;
    this.#rows.style.translate = shift;
    if (this.#drawn !== `${first} ${end}`) this.#drawRows(first, end);
    if (!isStale) this.#showTotal(isComplete);
  }

  #drawRows(first: number, end: number): void {
    this.#drawn = `${first} ${end}`;
    const focused = this.#rows.querySelector<HTMLButtonElement>(":focus")?.value;
    const row = (pattern: string): HTMLElement =>
      button({ value: pattern }, () => this.#choose(pattern), ...describe(pattern, this.#jugglers));
    this.#rows.classList.toggle("passing", this.#jugglers > 1);
    this.#rows.style.setProperty("--row", `${this.#rowHeight}px`);
    this.#rows.replaceChildren(...this.#finder.found.slice(first, end).map(row));
    this.mark(this.#chosen);
    this.#focus(focused);
  }

  #focus(pattern: string | undefined): void {
    [...this.#rows.querySelectorAll("button")].find(({ value }) => value === pattern)?.focus({ preventScroll: true });
  }

  #moveByKey(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const index = by && this.#finder.found.indexOf((event.target as HTMLButtonElement).value) + by;
    const pattern = this.#finder.found[index ?? -1];
    if (!pattern) return;
    event.preventDefault();
    this.#goTo(pattern);
    this.#focus(pattern);
  }

  #goTo(pattern: string): void {
    const index = this.#finder.found.indexOf(pattern);
    this.#scroller.reveal(index * this.#rowHeight, (index + 1) * this.#rowHeight);
    this.#update();
    this.#choose(pattern);
  }

  #showTotal(isComplete: boolean): void {
    const { found, isBusy } = this.#finder;
    const { count, isCounted, steps, isTooLongToSort } = this.#finder.progress;
    const isWorking = isBusy && !this.#isStopped;
    const isSlow = performance.now() - this.#startedAt > 300;
    let remark = "";
    if (this.#isDownloading) remark = `, ${grouped(found.length)} gathered…`;
    else if (isWorking && isSlow && found.length < AHEAD && steps > 1e6)
      remark = `, ${Math.round(steps / 1e6)} million throws tried…`;
    else if (!isCounted) remark = isWorking ? ", counting…" : "";
    else if (count === 0n) remark = `. Try a higher throw, or ${this.#query?.sync ? "an even" : "another"} period.`;
    else if (isTooLongToSort) remark = ", too many to sort";
    const total = find(this.#card, ".total");
    total.ariaBusy = `${isWorking}`;
    const isBlank = isWorking && !isCounted && count === 0n && !isSlow;
    setText(total, isBlank ? "Searching…" : `${isCounted ? "" : "At least "}${plural(count, "pattern")}${remark}`);
    this.#stop.hidden = !(isWorking && isSlow) && !(this.#isStopped && !isComplete);
    setText(this.#stop, this.#isStopped ? "Go on" : "Stop");
  }

  #save(isComplete: boolean): void {
    this.#isDownloading = false;
    const { found } = this.#finder;
    download("siteswaps.txt", [found.slice(0, MOST_DOWNLOADED).join("\n"), "\n"]);
    if (!isComplete || found.length > MOST_DOWNLOADED)
      toast("The file has the first million. Narrow the search for the rest.");
  }

  #pickOne(): void {
    const others = this.#finder.found.filter((pattern) => pattern !== this.#chosen);
    const pattern = others[Math.floor(Math.random() * others.length)];
    if (pattern) this.#goTo(pattern);
    else toast("There is no other pattern to pick yet.");
  }
}
