// A Juggling Lab pattern list, to search and to choose from.
import { button, html, setText } from "../../common/dom.ts";
import { afterNextFrame } from "../../common/frames.ts";
import { type ListEntry, type PatternList, readList } from "../../engine.ts";
import { abridged, find, onClick, plural } from "../elements.ts";

const MOST_SHOWN = 1000;
/** Laying out more lines at once would hold up the typing. */
const LINES_PER_FRAME = 200;

interface Actions {
  play(source: string): void;
  close(): void;
}

let lastRead: { text: string; list: PatternList } | undefined;

/** A list that is opened is asked for twice: for its first pattern, and to be shown. */
export function listIn(text: string): PatternList {
  if (lastRead?.text !== text) lastRead = { text, list: readList(text) };
  return lastRead.list;
}

/** The patterns whose names have all the words, each under the headings that stand last before it. */
function matching(entries: ListEntry[], search: string): ListEntry[] {
  const words = search.toLowerCase().split(/\s+/);
  const found: ListEntry[] = [];
  let headings: ListEntry[] = [];
  let headingText = "";
  let isAfterPattern = false;
  for (const entry of entries) {
    if (entry.source === null) {
      if (!/[\p{L}\p{N}]/u.test(entry.name)) continue;
      if (isAfterPattern) headings = [];
      headingText = isAfterPattern ? entry.name : `${headingText.slice(-200)} ${entry.name}`;
      headings.push(entry);
    } else if (words.every((word) => `${headingText} ${entry.name}`.toLowerCase().includes(word))) {
      for (const line of [...headings.splice(0), entry]) found.push(line);
    }
    isAfterPattern = entry.source !== null;
  }
  return found;
}

export class ListPanel {
  readonly #panel: HTMLElement;
  readonly #search: HTMLInputElement;
  readonly #actions: Actions;
  #text = "";
  #entries: ListEntry[] = [];
  #playing = "";
  /** The lines that the search found, and that are not on the page yet. */
  #waiting: ListEntry[] = [];
  #buttons = new Map<HTMLElement, string>();

  constructor(panel: HTMLElement, actions: Actions) {
    this.#panel = panel;
    this.#actions = actions;
    this.#search = find(panel, "input");
    this.#search.addEventListener("input", () => this.#fill());
    onClick(panel, ".close", actions.close);
  }

  show(text: string, playing: string): void {
    this.#panel.hidden = text === "";
    this.#playing = playing;
    if (text !== this.#text) {
      const { title, entries, problems } = listIn(text);
      this.#text = text;
      this.#entries = entries;
      this.#search.value = "";
      setText(find(this.#panel, ".list-problem"), problems[0]?.message ?? "");
      setText(find(this.#panel, "h2"), abridged(title, 80) || "Pattern list");
      this.#fill();
    }
    this.#markPlaying();
  }

  #fill(): void {
    const found = matching(this.#entries, this.#search.value);
    this.#buttons.clear();
    find(this.#panel, "ul").replaceChildren();
    this.#waiting = found.slice(0, MOST_SHOWN);
    this.#addLines(this.#waiting);
    const count = plural(found.filter(({ source }) => source !== null).length, "pattern");
    setText(
      find(this.#panel, "[role=status]"),
      found.length > MOST_SHOWN ? `${count}. Search to see the rest.` : count,
    );
  }

  /** Stops if there has been another search since these lines were found. */
  #addLines(lines: ListEntry[]): void {
    if (lines !== this.#waiting) return;
    find(this.#panel, "ul").append(...lines.splice(0, LINES_PER_FRAME).map((entry) => this.#line(entry)));
    this.#markPlaying();
    if (lines.length > 0) afterNextFrame(() => this.#addLines(lines));
  }

  #line({ name, source }: ListEntry): HTMLElement {
    if (source === null) return html("li", { class: "heading-line" }, name);
    const choice = button({}, () => this.#actions.play(source), abridged(name.trim(), 120) || "Unnamed");
    this.#buttons.set(choice, source);
    return html("li", {}, choice);
  }

  #markPlaying(): void {
    for (const [choice, source] of this.#buttons) choice.ariaCurrent = source === this.#playing ? "true" : null;
  }
}
