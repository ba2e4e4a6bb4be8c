// The field that the pattern is typed in. It marks what is wrong and what is being thrown, and its caret chooses a throw.
import { type Briefing, notationOrigins, type Span } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { Editor, type Mark } from "../editor.ts";
import { find } from "../elements.ts";

/** Marking the playing throw lays the text out again, which is too slow for a longer one. */
const LONGEST_MARKED = 5000;
const LONGEST_IN_LARGE_TYPE = 110;
const MOST_FAULTS = 100;

export const isReadable = ({ analysis, jml }: Briefing): boolean => analysis.normalized !== "" || jml !== null;

export class NotationField {
  readonly editor: Editor;
  readonly area: HTMLTextAreaElement;
  readonly #box: HTMLElement;
  readonly #player: SiteswapPlayer;
  /** For each offset of the notation, its offset in the whole text, which may be a link. */
  #origins: Uint32Array = new Uint32Array();
  #isJml = false;
  #marksThrows = false;
  #playing: Mark[] = [];

  constructor(box: HTMLElement, player: SiteswapPlayer, onInput: (overwrites: boolean) => void) {
    this.#box = box;
    this.#player = player;
    this.area = find(box, "textarea");
    this.editor = new Editor(this.area, { wraps: true, onInput, onCaret: () => this.#selectAtCaret() });
    player.addEventListener("beat", () => this.#beginBeat());
    player.addEventListener("throw", ({ detail }) => this.#addThrow(detail.span));
    this.area.addEventListener("blur", ({ relatedTarget }) => relatedTarget === player || player.select());
    this.area.addEventListener("keydown", (event) => event.key === "Enter" && !this.#isJml && event.preventDefault());
  }

  show(text: string, briefing: Briefing): void {
    const { analysis, completions, isJml } = briefing;
    this.editor.text = text;
    this.#origins = notationOrigins(this.editor.text);
    this.#isJml = isJml;
    this.#marksThrows = isReadable(briefing) && !isJml && text.length <= LONGEST_MARKED;
    this.#box.classList.toggle("long", isJml || text.length > LONGEST_IN_LARGE_TYPE);

    const errors = analysis.problems.filter(({ severity }) => severity === "error" && completions.length === 0);
    const faults = analysis.crash?.throws.map(({ span }) => span) ?? errors;
    const marks = faults.slice(0, MOST_FAULTS).map(({ start, end }) => ({ start, end, kind: "error" }));
    this.editor.mark("faults", marks);
    this.editor.mark("playing", []);
  }

  #selectAtCaret(): void {
    if (this.#isJml) return;
    const offset = this.#origins.findLastIndex((origin) => origin <= this.editor.caret);
    this.#player.select({ offset: Math.max(0, offset) });
  }

  #beginBeat(): void {
    this.#playing = [];
    // The beat's throws are announced after it.
    queueMicrotask(() => this.#marksThrows && this.editor.mark("playing", this.#playing));
  }

  #addThrow({ start, end }: Span): void {
    this.#playing.push({ start: this.#origins[start] ?? 0, end: this.#origins[end] ?? 0, kind: "current" });
  }
}
