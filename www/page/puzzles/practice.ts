// The two panels for debugging one's own program: "Check my output" and "Make me a test".
import { makeTest, type PracticeTest, Puzzle, PuzzleInput, type Span } from "../../../build/package/engine.js";
import { button, html, setText } from "../../common/dom.ts";
import { Editor } from "../editor.ts";
import { abridged, find, onClick, onFormInput, readForm } from "../elements.ts";
import { acceptFiles, download } from "../transfer.ts";

interface Bench {
  name: keyof typeof Puzzle;
  text(): string;
  input(): PuzzleInput;
  replace(input: string): void;
  goTo(span: Span): void;
  changed(): void;
}

export class Checker {
  readonly editor: Editor;
  readonly #panel: HTMLDetailsElement;
  readonly #bench: Bench;

  constructor(panel: HTMLDetailsElement, bench: Bench) {
    [this.#panel, this.#bench] = [panel, bench];
    const edited = (): void => {
      this.check(true);
      bench.changed();
    };
    this.editor = new Editor(find(panel, "textarea"), { onInput: edited });
    acceptFiles(find(panel, ".card"), (text) => {
      this.editor.text = text;
      edited();
    });
    panel.addEventListener("toggle", () => this.check(true));
  }

  load(output: string): void {
    this.editor.text = output;
    this.#panel.open ||= Boolean(output);
  }

  /** With `follows`, the picture goes to the first difference. That must not happen under someone typing the input. */
  check(follows: boolean): void {
    if (!this.#panel.open) return;
    const report = find(this.#panel, ".difference");
    if (!this.editor.text) {
      report.replaceChildren(html("p", {}, "Paste or drop what your program printed for the input above."));
      return;
    }
    const [input, puzzle] = [this.#bench.input(), Puzzle[this.#bench.name]];
    const { verdict, message, expected, actual, span } = input.compare(puzzle, this.editor.text);
    const shown = (text: string): string =>
      verdict === "spacing" ? `${text.replaceAll(" ", "·").replaceAll("\t", "→")}↵` : text;
    // A long answer is shown from just before it goes wrong.
    const wrong = [...`${expected}\n`].findIndex((character, i) => character !== actual[i]);
    const before = `${wrong > 30 ? "…" : ""}${shown(expected).slice(Math.max(0, wrong - 30), wrong)}`;
    const answer = (text: string): (Node | string)[] => {
      const onwards = shown(text).slice(wrong);
      const [first = ""] = onwards;
      return text ? [before, html("mark", {}, first), abridged(onwards.slice(first.length), 40)] : ["(nothing)"];
    };
    const row = (term: string, ...content: (Node | string)[]): Node[] => [
      html("dt", {}, term),
      html("dd", {}, html("code", {}, ...content)),
    ];
    const entries = [...row("Expected", ...answer(expected)), ...row("Yours", ...answer(actual))];
    // The cipher's span is one integer, which the message has already put in words.
    if (span && puzzle !== Puzzle.Cipher)
      entries.unshift(...row("Input", abridged(this.#bench.text().slice(span.start, span.end))));
    report.replaceChildren(
      html("p", { class: verdict }, message),
      expected || actual ? html("dl", {}, ...entries) : "",
    );
    if (!span) return;
    const showPicture = (): void => {
      this.#bench.goTo(span);
      this.#panel.parentElement?.querySelector(".picture")?.scrollIntoView({ block: "nearest" });
    };
    report.append(button({ class: "small" }, showPicture, "Show its picture"));
    if (follows) this.#bench.goTo(span);
  }
}

export function offerTests(panel: HTMLDetailsElement, bench: Bench): void {
  const form = find<HTMLFormElement>(panel, "form");
  const make = (large: boolean): PracticeTest => makeTest(Puzzle[bench.name], Number(readForm(form).seed), large);
  const describe = (): void =>
    setText(find(panel, ".about"), form.checkValidity() ? make(false).about : "The seed is a whole number from 0.");
  const withTest = (selector: string, use: (input: string, fileName: string) => void): void => {
    onClick(panel, selector, () => {
      const { size, seed } = readForm(form);
      if (form.reportValidity()) use(make(size === "large").input, `${bench.name.toLowerCase()}-${size}-${seed}`);
    });
  };
  withTest(".use", (input) => bench.replace(input));
  withTest(".save-input", (input, name) => download(`${name}.in`, [input]));
  withTest(".save-output", (text, name) => {
    const input = new PuzzleInput(text);
    download(`${name}.out`, [input.solve(Puzzle[bench.name]).output]);
    input.free();
  });
  onFormInput(form, describe);
  panel.addEventListener("toggle", describe);
}
