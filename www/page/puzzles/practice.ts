// The two panels for debugging one's own program: "Check my output" and "Make me a test".

import { button, html, setText } from "../../common/dom.ts";
import { download } from "../../common/download.ts";
import { makeTest, type PracticeTest, type Puzzle, PuzzleInput, type Span } from "../../engine.ts";
import { Editor } from "../editor.ts";
import { abridged, find, onClick, onFormInput, readForm } from "../elements.ts";
import { acceptFiles } from "../transfer.ts";
import type { CurrentWork } from "../work/tab.ts";

interface Bench {
  name: Puzzle;
  work: CurrentWork;
  input(): PuzzleInput;
  useTest(input: string, name: string): void;
  goTo(span: Span): void;
}

export class Checker {
  readonly editor: Editor;
  readonly #panel: HTMLDetailsElement;
  readonly #bench: Bench;

  constructor(panel: HTMLDetailsElement, bench: Bench) {
    this.#panel = panel;
    this.#bench = bench;
    this.editor = new Editor(find(panel, "textarea"), {
      onInput: (overwrites) => bench.work.type({ output: this.editor.text }, overwrites),
    });
    acceptFiles(find(panel, ".card"), (output, fileName) => bench.work.replace({ output }, fileName));
    panel.addEventListener("toggle", () => this.check(true));
  }

  showOutput(output: string): void {
    if (output && output !== this.editor.text) this.#panel.open = true;
    this.editor.text = output;
  }

  /** With `follows`, the picture goes to the first difference. That must not happen under someone typing the input. */
  check(follows: boolean): void {
    if (!this.#panel.open) return;
    const report = find(this.#panel, ".difference");
    if (!this.editor.text) {
      report.replaceChildren(html("p", {}, "Paste or drop what your program printed for the input above."));
      return;
    }
    const { verdict, message, expected, actual, span } = this.#bench.input().compare(this.editor.text);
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
    if (span && this.#bench.name !== "cipher")
      entries.unshift(...row("Input", abridged(this.#bench.work.fields.input?.slice(span.start, span.end) ?? "")));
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
  const make = (large: boolean): PracticeTest => makeTest(bench.name, Number(readForm(form).seed), large);
  const describe = (): void =>
    setText(find(panel, ".about"), form.checkValidity() ? make(false).about : "The seed is a whole number from 0.");
  const withTest = (selector: string, use: (input: string, fileName: string) => void): void => {
    onClick(panel, selector, () => {
      const { size, seed } = readForm(form);
      if (!form.reportValidity()) return;
      const { input } = make(size === "large");
      const name = `${bench.name}-${size}-${seed}`;
      // A downloaded test becomes the input too, since that is what "Check my output" compares with.
      bench.useTest(input, name);
      use(input, name);
    });
  };
  withTest(".use", () => {});
  withTest(".save-input", (input, name) => download(`${name}.in`, [input]));
  withTest(".save-output", (text, name) => {
    const input = new PuzzleInput(bench.name, text);
    download(`${name}.out`, [input.solve().output]);
    input.free();
  });
  onFormInput(form, describe);
  panel.addEventListener("toggle", describe);
}
