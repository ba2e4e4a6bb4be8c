// What the three puzzle tabs share: input, output and problems. Each puzzle adds its picture.

import { button, html, setText } from "../../common/dom.ts";
import { download } from "../../common/download.ts";
import { type Comparison, type Problem, PuzzleInput, type Puzzle as PuzzleName, type Span } from "../../engine.ts";
import { Editor, LINE_HEIGHT } from "../editor.ts";
import { abridged, type Fields, find, fromTemplate, grouped, onClick, plural } from "../elements.ts";
import { Scroller } from "../scroller.ts";
import { acceptFiles, copy } from "../transfer.ts";
import type { CurrentWork, Tab } from "../work/tab.ts";
import { Checker } from "./checker.ts";
import { offerTests } from "./make-test.ts";

interface Puzzle {
  name: PuzzleName;
  sample: string;
  /** Fields that the input can be made from, with their defaults. Any other change to the input empties them. */
  sourceFields?: Fields;
  /** Draws the picture for the text, as far as the caret's place in it goes. */
  show(input: PuzzleInput, caret: number, hasChanged: boolean): void;
  /** Adds what the person's own program answered to the picture, which is by then of that case. */
  showMistake?(comparison: Comparison): void;
}

/** Over this many characters, solving could outlast a frame, so it waits for a pause in the typing. */
const PATIENT_FROM = 2_000_000;

/** The first lines of a text, on one line. */
function opening(text: string): string {
  const lines = text
    .slice(0, 200)
    .trim()
    .replace(/\s*\n\s*/g, " ⏎ ");
  return text.length > 200 ? `${plural(text.length, "character")}: ${lines}` : lines;
}

export class Workbench {
  readonly editor: Editor;
  readonly #puzzle: Puzzle;
  readonly #section: HTMLElement;
  readonly #output = html("output", { "aria-live": "off" });
  readonly #answers: Scroller;
  readonly #checker: Checker;
  /** The text that the answers are for, which is nothing before the first is shown. */
  #solvedText: string | undefined;
  #input: PuzzleInput;
  #lines: string[] = [];
  #hasErrors = false;
  #currentRow: number | undefined;
  #timer: number | undefined;

  constructor(section: HTMLElement, work: CurrentWork, puzzle: Puzzle) {
    this.#section = section;
    this.#puzzle = puzzle;
    this.#input = new PuzzleInput(puzzle.name, "");
    find(section, ".picture").before(fromTemplate("workbench"));
    const area = find<HTMLTextAreaElement>(section, ".input");
    const card = area.closest<HTMLElement>(".card") ?? section;
    const withInput = (input: string): Fields => ({ ...puzzle.sourceFields, input });
    this.editor = new Editor(area, {
      onInput: (overwrites) => {
        const dropsSource = Object.keys(puzzle.sourceFields ?? {}).some((name) => work.fields[name]);
        work.type(withInput(this.editor.text), overwrites || dropsSource);
      },
      onCaret: () => puzzle.show(this.#input, this.editor.caret, false),
    });
    this.#answers = new Scroller(find(section, ".answers"), "Output", this.#output, () => this.#drawAnswers());
    this.#output.addEventListener("click", ({ target }) => this.#goToRow((target as HTMLElement).dataset.row));
    section.append(fromTemplate("practice"));
    const bench = {
      name: puzzle.name,
      work,
      input: () => this.#input,
      useTest: (input: string, name: string) => work.replace(withInput(input), name),
      showInput: () => card.scrollIntoView({ block: "nearest" }),
      goToMistake: (span: Span, comparison: Comparison) => {
        this.goTo(span, false);
        puzzle.showMistake?.(comparison);
      },
    };
    this.#checker = new Checker(find(section, ".compare"), bench);
    offerTests(find(section, ".make"), bench);
    acceptFiles(card, (text, fileName) => work.replace(withInput(text), fileName));
    onClick(card, ".sample", () => work.replace(withInput(puzzle.sample), "Sample"));
    onClick(card, ".save", () => download(`${puzzle.name}-input.txt`, [this.editor.text]));
    onClick(section, ".copy", () => copy(this.#lines.map((line) => `${line}\n`).join(""), "Output"));
  }

  /** The lines of the output. */
  get answers(): string[] {
    return this.#lines;
  }

  /** The heading and the words for a picture that has no case to show. */
  noCase(invitation: string): { heading: string; explanation: string } {
    if (!this.#hasErrors) return { heading: "No case yet", explanation: invitation };
    return { heading: "No picture", explanation: "The case at the caret has an error. Fix it, or move to another." };
  }

  get tab(): Tab {
    const sourceFields = this.#puzzle.sourceFields ?? {};
    return {
      defaults: { input: this.#puzzle.sample, output: "", ...sourceFields },
      privateFields: ["output", ...Object.keys(sourceFields)],
      show: (fields, isOtherWork) => this.#show(fields, isOtherWork),
      preview: ({ input = "", output = "" }) =>
        output ? `${abridged(opening(input), 70)} · your output: ${opening(output)}` : opening(input),
    };
  }

  #show({ input = "", output = "" }: Fields, isOtherWork: boolean): void {
    const wasTyped = this.editor.text === input;
    this.editor.text = input;
    this.#checker.showOutput(output);
    if (input === this.#solvedText && wasTyped) this.#checker.check(!isOtherWork);
    else if (input.length < PATIENT_FROM) this.#solve();
    else this.#solveLater(wasTyped ? 300 : 0);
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

  /** Selecting some of the output, to copy it, chooses no row. */
  #goToRow(row: string | undefined): void {
    const span = row && getSelection()?.type !== "Range" && this.#input.caseOnRow(Number(row));
    if (!span) return;
    this.goTo(span, false);
    find(this.#section, ".picture h2").scrollIntoView({ block: "nearest" });
  }

  #solve(): void {
    clearTimeout(this.#timer);
    this.#solvedText = this.editor.text;
    this.#input.free();
    this.#input = new PuzzleInput(this.#puzzle.name, this.#solvedText);
    const { solution, unfinished } = this.#input.solve();
    const { output, problems } = solution;
    setText(find(this.#section, ".unfinished"), unfinished);
    this.#lines = output.split("\n").slice(0, -1);
    this.#answers.contentHeight = this.#lines.length * LINE_HEIGHT + 16;
    this.#hasErrors = problems.some(({ severity }) => severity === "error");
    this.#showProblems(problems);
    this.#drawAnswers();
    // The picture reads the text once more.
    if (this.#solvedText.length < PATIENT_FROM) this.#explain();
    else this.#timer = setTimeout(() => this.#explain());
  }

  #explain(): void {
    this.#puzzle.show(this.#input, this.editor.caret, true);
    this.#checker.check(false);
  }

  #drawAnswers(): void {
    // A single answer, such as a long message, wraps and scrolls in the ordinary way.
    this.#answers.element.classList.toggle("single", this.#lines.length === 1);
    const { first, end, shift } = this.#answers.rows(LINE_HEIGHT, this.#lines.length);
    const from = this.#lines.length === 1 ? 0 : first;
    const row = (line: string, i: number): HTMLElement =>
      html("span", { "data-row": `${from + i}`, class: from + i === this.#currentRow ? "current" : "" }, `${line}\n`);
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
