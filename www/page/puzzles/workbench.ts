// What the three puzzle tabs share: input, output and problems. Each puzzle adds its picture.
import { type Problem, PuzzleInput, Puzzle as PuzzleName, type Span } from "../../../build/package/engine.js";
import { button, html, setText } from "../../common/dom.ts";
import { Editor, LINE_HEIGHT } from "../editor.ts";
import { find, fromTemplate, grouped, onClick, plural } from "../elements.ts";
import type { Tab } from "../keeper.ts";
import { Scroller } from "../scroller.ts";
import { acceptFiles, copy } from "../transfer.ts";
import { Checker, offerTests } from "./practice.ts";

interface Puzzle {
  name: keyof typeof PuzzleName;
  sample: string;
  /** Draws the picture for the text, as far as the caret's place in it goes. */
  show(input: PuzzleInput, caret: number, hasChanged: boolean): void;
}

/** Over this many characters, solving could outlast a frame, so it waits for a pause in the typing. */
const PATIENT_FROM = 2_000_000;

export class Workbench {
  readonly editor: Editor;
  readonly #puzzle: Puzzle;
  readonly #changed: () => void;
  readonly #section: HTMLElement;
  readonly #output = html("output", { "aria-live": "off" });
  readonly #answers: Scroller;
  readonly #checker: Checker;
  #text = "";
  #input = new PuzzleInput("");
  #lines: string[] = [];
  #currentRow: number | undefined;
  #timer: number | undefined;
  /** The last text that the page put in, which is not the person's own. */
  #placed: string | undefined;
  #aside = "";

  constructor(section: HTMLElement, changed: () => void, puzzle: Puzzle) {
    [this.#section, this.#changed, this.#puzzle] = [section, changed, puzzle];
    find(section, ".picture").before(fromTemplate("workbench"));
    const area = find<HTMLTextAreaElement>(section, ".input");
    const card = area.closest<HTMLElement>(".card") ?? section;
    this.editor = new Editor(area, {
      onInput: () => {
        if (this.#text.length < PATIENT_FROM) this.#solve();
        else this.#solveLater(300);
        changed();
      },
      onCaret: () => puzzle.show(this.#input, this.editor.caret, false),
    });
    this.#answers = new Scroller(find(section, ".answers"), "Output", this.#output, () => this.#drawAnswers());
    section.append(fromTemplate("practice"));
    const bench = {
      name: puzzle.name,
      changed,
      text: () => this.#text,
      input: () => this.#input,
      replace: (text: string) => this.replace(text),
      goTo: (span: Span) => this.goTo(span, false),
    };
    this.#checker = new Checker(find(section, ".compare"), bench);
    offerTests(find(section, ".make"), bench);
    acceptFiles(card, (text) => this.replace(text));
    onClick(card, ".undo", () => this.#bringBack());
    onClick(card, ".sample", () => this.replace(puzzle.sample));
    onClick(section, ".copy", () => copy(this.#lines.map((line) => `${line}\n`).join(""), "Output"));
  }

  /** The lines of the output. */
  get answers(): string[] {
    return this.#lines;
  }

  get tab(): Tab {
    const theirs = this.#checker.editor;
    return {
      load: ({ input = this.#puzzle.sample, output = "", aside = "" }) => {
        this.#setAside(aside);
        this.#checker.load(output);
        this.#load(input);
      },
      fields: () => ({
        input: this.editor.text,
        ...(theirs.text && { output: theirs.text }),
        ...(this.#aside && { aside: this.#aside }),
      }),
    };
  }

  /** Puts other text in, and sets the person's own aside. */
  replace(text: string): void {
    const earlier = this.editor.text;
    // After several replacements in a row, it is the text before the first of them that is worth having.
    if (earlier !== this.#placed && earlier.trim() && earlier !== this.#puzzle.sample) this.#setAside(earlier);
    this.#load(text);
    this.#placed = this.editor.text;
    this.#changed();
  }

  #setAside(text: string): void {
    this.#aside = text;
    find(this.#section, ".panes .undo").hidden = !text;
  }

  #bringBack(): void {
    const text = this.#aside;
    this.#setAside("");
    this.replace(text);
    this.#placed = undefined;
  }

  #load(text: string): void {
    this.editor.text = text;
    if (text.length < PATIENT_FROM) this.#solve();
    else this.#solveLater(0);
  }

  /** In a task of its own, so that the page can be drawn first. */
  #solveLater(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#solve(), delay);
  }

  /** Marks the case in view, in the input and in the output. */
  markCase(place: { row: number; span: Span } | undefined): void {
    this.editor.mark("case", place ? [{ ...place.span, kind: "current" }] : []);
    this.#currentRow = place?.row;
    if (place) this.#answers.reveal(place.row * LINE_HEIGHT, (place.row + 2) * LINE_HEIGHT);
    this.#drawAnswers();
  }

  /** Moves the caret to a place in the input, and the picture with it. */
  goTo(span: Span, focus: boolean): void {
    this.editor.reveal(span, focus);
    this.#puzzle.show(this.#input, span.start, false);
  }

  #solve(): void {
    clearTimeout(this.#timer);
    this.#text = this.editor.text;
    this.#input.free();
    this.#input = new PuzzleInput(this.#text);
    const { output, problems } = this.#input.solve(PuzzleName[this.#puzzle.name]);
    this.#lines = output.split("\n").slice(0, -1);
    this.#answers.contentHeight = this.#lines.length * LINE_HEIGHT + 16;
    this.#showProblems(problems);
    this.#puzzle.show(this.#input, this.editor.caret, true);
    this.#checker.check(false);
    this.#drawAnswers();
  }

  #drawAnswers(): void {
    // A single answer, such as a long message, wraps and scrolls in the ordinary way.
    this.#answers.element.classList.toggle("single", this.#lines.length === 1);
    const { first, end, shift } = this.#answers.rows(LINE_HEIGHT, this.#lines.length);
    const from = this.#lines.length === 1 ? 0 : first;
    const row = (line: string, i: number): HTMLElement =>
      html("span", from + i === this.#currentRow ? { class: "current" } : {}, `${line}\n`);
    this.#output.replaceChildren(...this.#lines.slice(from, end).map(row));
    this.#output.style.translate = this.#lines.length === 1 ? "" : shift;
  }

  #showProblems(problems: Problem[]): void {
    const item = (problem: Problem): HTMLElement => {
      const place = html("b", {}, `${problem.severity === "error" ? "Error" : "Note"}, line ${grouped(problem.line)}`);
      return html(
        "li",
        { class: problem.severity },
        button({}, () => this.goTo(problem, true), place, ` ${problem.message}`),
      );
    };
    find(this.#section, ".problems").replaceChildren(...problems.map(item));
    this.editor.mark(
      "problems",
      problems.map(({ start, end, severity }) => ({ start, end, kind: severity })),
    );
    const answers = this.#lines.length === 1 ? this.#lines[0]?.slice(0, 100) : plural(this.#lines.length, "answer");
    setText(
      find(this.#section, ".tally"),
      `${answers}. ${problems[0] ? `Line ${problems[0].line}: ${problems[0].message}` : ""}`,
    );
  }
}
