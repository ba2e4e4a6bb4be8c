// Shows a very long text one page at a time, since a textarea lays out all of its text on every keystroke.
import { button, html } from "../common/dom.ts";

/** Any input of the contests' sizes fits on one page. */
const LONG = { lines: 12_000, characters: 400_000 };
const PAGE = { lines: 1_000, characters: 40_000 };

/** Where a page that begins at `start` ends: after a line if it can, or else after a word. */
function pageEnd(text: string, start: number, { lines, characters } = PAGE): { end: number; lines: number } {
  const page = text.slice(start, start + characters);
  let [end, count] = [0, 0];
  for (let at = page.indexOf("\n"); at >= 0 && count < lines; at = page.indexOf("\n", end)) {
    end = at + 1;
    count += 1;
  }
  if (count < lines && start + characters >= text.length) end = page.length;
  return { end: start + (end || page.lastIndexOf(" ") + 1 || page.length), lines: count };
}

interface Actions {
  turn(offset: number): void;
  clear(): void;
}

export class Pager {
  readonly element = html("div", { class: "bar pager", hidden: "" });
  /** The text on either side of the page. */
  before = "";
  after = "";
  linesBefore = 0;
  readonly #actions: Actions;

  constructor(actions: Actions) {
    this.#actions = actions;
  }

  static isLong = (text: string): boolean => pageEnd(text, 0, LONG).end < text.length;

  get isPaged(): boolean {
    return this.before !== "" || this.after !== "";
  }

  /** The page that holds this offset, which is all of a text that is not long. */
  turnTo(text: string, offset: number): string {
    const pages = [{ start: 0, line: 0 }];
    for (let start = 0, line = 0; start > 0 || Pager.isLong(text); ) {
      const { end, lines } = pageEnd(text, start);
      if (end >= text.length) break;
      start = end;
      line += lines;
      pages.push({ start, line });
    }
    const index = pages.findLastIndex((page) => page.start <= offset);
    const [{ start, line } = { start: 0, line: 0 }, end = text.length] = [pages[index], pages[index + 1]?.start];
    // The break between two pages is not shown, or what is typed after it would join the next page's first word.
    const shownEnd = end < text.length && /\s/.test(text.charAt(end - 1)) ? end - 1 : end;
    this.before = text.slice(0, start);
    this.after = text.slice(shownEnd);
    this.linesBefore = line;

    const turn = (label: string, to: number | undefined): HTMLElement =>
      button({ class: "small", ...(to === undefined && { disabled: "" }) }, () => this.#actions.turn(to ?? 0), label);
    const words = html("p", {}, `Part ${index + 1} of ${pages.length}. The whole text is read.`);
    this.element.replaceChildren(
      words,
      turn("Earlier", pages[index - 1]?.start),
      turn("Later", pages[index + 1]?.start),
    );
    this.element.append(button({ class: "small" }, this.#actions.clear, "Clear all"));
    this.element.hidden = pages.length === 1;
    return text.slice(start, shownEnd);
  }
}
