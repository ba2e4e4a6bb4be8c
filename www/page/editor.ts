// A textarea over a mirror that marks stretches of its text. Only the lines in view are mirrored.

import { html } from "../common/dom.ts";
import type { Span } from "../engine.ts";
import { isMuchSelected, isWhollySelected, onTyping } from "./elements.ts";
import { Pager } from "./pager.ts";
import { toast } from "./toast.ts";

export interface Mark extends Span {
  /** The mark's CSS class. */
  kind: string;
}

interface Options {
  /** One growing field that wraps, in place of numbered lines. */
  wraps?: boolean;
  /** `overwrites` says that much of the earlier text was replaced. */
  onInput(overwrites: boolean): void;
  /** The person moved the caret without typing. */
  onCaret?(): void;
}

/** In pixels, as in editor.css. */
export const LINE_HEIGHT = 22;

/** A textarea has only line feeds, and offsets must agree with it. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}

/** The text from `start` to `end`, with each stretch wrapped in the classes of the marks that cover it. */
function marked(text: string, start: number, end: number, marks: Mark[]): (Node | string)[] {
  const inView = marks.filter((mark) => mark.end >= start && mark.start <= end);
  const cuts = [...new Set([start, end, ...inView.flatMap((mark) => [mark.start, mark.end])])];
  const edges = cuts.filter((cut) => cut >= start && cut <= end).sort((a, b) => a - b);
  return edges.flatMap((from, i) => {
    // A mark at the very end, where something is missing, gets a space to stand on.
    const [to, piece] = i + 1 < edges.length ? [edges[i + 1] ?? end, text.slice(from, edges[i + 1])] : [from, " "];
    const covers = (mark: Mark): boolean => (to === from ? mark.start === from : mark.start <= from && to <= mark.end);
    const kinds = inView.filter(covers).map((mark) => mark.kind);
    return kinds.length > 0 ? html("mark", { class: kinds.join(" ") }, piece) : piece;
  });
}

export class Editor {
  /** Whether the last change brought in a whole stretch of text, as a paste or a file does. */
  wasPasted = false;
  readonly #area: HTMLTextAreaElement;
  readonly #options: Options;
  readonly #mirror = html("div", { class: "mirror", "aria-hidden": "true" });
  readonly #numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  readonly #pager: Pager;
  readonly #layers = new Map<string, Mark[]>();
  /** The textarea's text, which is one page of a very long text. */
  #shown = "";
  #text = "";
  #starts = [0];
  #caret = 0;
  #scroll = { top: 0, left: 0, height: 400 };

  constructor(area: HTMLTextAreaElement, options: Options) {
    this.#area = area;
    this.#options = options;
    Object.assign(area, {
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
      wrap: options.wraps ? "soft" : "off",
    });
    area.setAttribute("autocorrect", "off");
    this.#pager = new Pager({
      turn: (offset) => {
        this.#show(this.text, offset);
        options.onCaret?.();
      },
      clear: () => {
        this.text = "";
        options.onInput(true);
      },
    });
    const box = html("div", { class: `editor ${options.wraps ? "wraps" : "lines"}` }, this.#numbers, this.#mirror);
    area.replaceWith(box, this.#pager.element);
    box.append(area);

    area.addEventListener("beforeinput", (event) => this.#replaceAllParts(event));
    onTyping(area, (overwrites, event) => {
      this.wasPasted = /^insertFrom/.test((event as InputEvent).inputType);
      this.#read();
      options.onInput(overwrites);
    });
    for (const type of ["copy", "cut"] as const) area.addEventListener(type, (event) => this.#copyAllParts(event));
    area.addEventListener("paste", (event) => this.#pasteIfLong(event));
    // Safari before 18 sends this to the document alone.
    document.addEventListener("selectionchange", () => {
      if (area.selectionStart === this.#caret) return;
      this.#caret = area.selectionStart;
      options.onCaret?.();
    });
    const measure = (): void => {
      this.#scroll = { top: area.scrollTop, left: area.scrollLeft, height: area.clientHeight };
      this.#draw();
    };
    area.addEventListener("scroll", measure);
    new ResizeObserver(measure).observe(area);
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    if (text === this.#text) return;
    this.wasPasted = true;
    this.#layers.clear();
    this.#show(withLineFeeds(text), 0);
  }

  get caret(): number {
    return this.#pager.before.length + this.#caret;
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#area;
  }

  /** Replaces one layer of marks. */
  mark(layer: string, marks: Mark[]): void {
    this.#layers.set(layer, marks);
    this.#draw();
  }

  /** Scrolls to a stretch and puts the caret there. With `focus`, the stretch is selected and ready to be typed over. */
  reveal({ start, end }: Span, focus: boolean): void {
    const skipped = (): number => this.#pager.before.length;
    if (start < skipped() || start > skipped() + this.#shown.length) this.#show(this.text, start);
    const area = this.#area;
    this.#caret = start - skipped();
    area.setSelectionRange(this.#caret, focus ? end - skipped() : this.#caret);
    if (focus) area.focus();
    if (this.#options.wraps) return;
    const line = this.#starts.findLastIndex((lineStart) => lineStart <= this.#caret);
    const { top, height } = this.#scroll;
    if (line * LINE_HEIGHT < top || (line + 2) * LINE_HEIGHT > top + height)
      area.scrollTop = line * LINE_HEIGHT - height / 2;
    // A monospaced character is about 0.6 of the font's 14 pixels wide.
    area.scrollLeft = Math.max(0, (this.#caret - (this.#starts[line] ?? 0)) * 8.43 - area.clientWidth / 2);
  }

  #show(text: string, offset: number): void {
    this.#area.value = this.#pager.turnTo(text, offset);
    this.#area.setSelectionRange(0, 0);
    // Even setting it lays out the page.
    if (this.#scroll.top > 0) this.#area.scrollTop = this.#scroll.top = 0;
    this.#read();
    this.#draw();
  }

  #read(): void {
    this.#shown = this.#area.value;
    this.#text = this.#pager.before + this.#shown + this.#pager.after;
    this.#caret = this.#area.selectionStart;
    this.#starts = lineStarts(this.#shown);
  }

  /** The browser would freeze while it laid out a very long text, so that is paged before it gets there. */
  #pasteIfLong(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!Pager.isLong(pasted)) return;
    event.preventDefault();
    const [start, end] = [this.#area.selectionStart, this.#area.selectionEnd];
    const replacesAll = isWhollySelected(this.#area);
    const overwrites = isMuchSelected(this.#area);
    const [text, skipped] = [this.text, this.#pager.before.length];
    this.text = replacesAll ? pasted : text.slice(0, skipped + start) + pasted + text.slice(skipped + end);
    this.#options.onInput(overwrites);
  }

  /** Selecting all of a part stands for selecting the whole text. The browser's own undo would bring back only the part. */
  #replaceAllParts(event: InputEvent): void {
    if (!this.#pager.isPaged || !isWhollySelected(this.#area) || !event.cancelable) return;
    if (event.inputType.startsWith("history")) return;
    event.preventDefault();
    this.text = event.data ?? (event.inputType === "insertLineBreak" ? "\n" : "");
    this.#area.setSelectionRange(this.#shown.length, this.#shown.length);
    this.#options.onInput(true);
    toast("All the parts were replaced. The earlier text is under “Recent work”.");
  }

  #copyAllParts(event: ClipboardEvent): void {
    if (!this.#pager.isPaged || !isWhollySelected(this.#area)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.#text);
    if (event.type !== "cut") return;
    this.text = "";
    this.#options.onInput(true);
  }

  #draw(): void {
    const { top, left, height } = this.#scroll;
    const first = this.#options.wraps ? 0 : Math.min(Math.floor(top / LINE_HEIGHT), this.#starts.length - 1);
    const last = Math.min(
      this.#starts.length,
      this.#options.wraps ? Infinity : first + Math.ceil(height / LINE_HEIGHT) + 1,
    );
    const skipped = this.#pager.before.length;
    const marks = [...this.#layers.values()]
      .flat()
      .map((mark) => ({ ...mark, start: mark.start - skipped, end: mark.end - skipped }));
    this.#mirror.replaceChildren(
      ...marked(this.#shown, this.#starts[first] ?? 0, this.#starts[last] ?? this.#shown.length, marks),
    );
    this.#mirror.classList.toggle("long", this.#shown.length > 36);
    this.#mirror.style.translate = `${-left}px ${first * LINE_HEIGHT - top}px`;
    if (this.#options.wraps) return;
    const number = (_: unknown, i: number): number => this.#pager.linesBefore + first + i + 1;
    this.#numbers.textContent = Array.from({ length: last - first }, number).join("\n");
    this.#numbers.style.translate = `0 ${first * LINE_HEIGHT - top}px`;
  }
}
