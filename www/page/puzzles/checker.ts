// "Check my output": where one's own program first goes wrong, and why.
import { button, html } from "../../common/dom.ts";
import type { Comparison, Puzzle, PuzzleInput, Span } from "../../engine.ts";
import { Editor } from "../editor.ts";
import { abridged, find } from "../elements.ts";
import { acceptFiles } from "../transfer.ts";
import type { CurrentWork } from "../work/tab.ts";

interface Bench {
  name: Puzzle;
  work: CurrentWork;
  input(): PuzzleInput;
  /** Has the picture show the first difference. */
  goToMistake(span: Span, comparison: Comparison): void;
}

/** The two answers, each with its first wrong character marked. */
function answers({ verdict, expected, actual }: Comparison): Node[] {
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
  return [...row("Expected", ...answer(expected)), ...row("Yours", ...answer(actual))];
}

const row = (term: string, ...content: (Node | string)[]): Node[] => [
  html("dt", {}, term),
  html("dd", {}, html("code", {}, ...content)),
];

export class Checker {
  readonly #editor: Editor;
  readonly #panel: HTMLDetailsElement;
  readonly #bench: Bench;

  constructor(panel: HTMLDetailsElement, bench: Bench) {
    this.#panel = panel;
    this.#bench = bench;
    this.#editor = new Editor(find(panel, "textarea"), {
      onInput: (overwrites) => bench.work.type({ output: this.#editor.text }, overwrites),
    });
    acceptFiles(find(panel, ".card"), (output, fileName) => bench.work.replace({ output }, fileName));
    panel.addEventListener("toggle", () => this.check(true));
  }

  showOutput(output: string): void {
    if (output && output !== this.#editor.text) this.#panel.open = true;
    this.#editor.text = output;
  }

  /** With `follows`, the picture goes to the first difference. That must not happen under someone typing the input. */
  check(follows: boolean): void {
    if (!this.#panel.open) return;
    const report = find(this.#panel, ".difference");
    const comparison = this.#editor.text ? this.#bench.input().compare(this.#editor.text) : undefined;
    this.#markOutput(comparison?.outputSpan);
    if (!comparison) {
      report.replaceChildren(html("p", {}, "Paste or drop what your program printed for the input above."));
      return;
    }
    const { verdict, message, diagnosis, expected, actual, span, outputSpan } = comparison;
    // The cipher's span is one integer, which the message has already put in words.
    const input = span && this.#bench.name !== "cipher" && this.#bench.work.fields.input?.slice(span.start, span.end);
    report.replaceChildren(
      html("p", { class: verdict }, message),
      expected || actual ? html("dl", {}, ...(input ? row("Input", abridged(input)) : []), ...answers(comparison)) : "",
      diagnosis && html("p", { class: "diagnosis" }, diagnosis),
    );
    if (!span) return;
    const showPicture = (): void => {
      this.#bench.goToMistake(span, comparison);
      if (outputSpan) this.#editor.reveal(outputSpan, false);
      this.#panel.parentElement?.querySelector(".picture")?.scrollIntoView({ block: "nearest" });
    };
    report.append(button({ class: "small" }, showPicture, "Show its picture"));
    if (follows) this.#bench.goToMistake(span, comparison);
  }

  /** It scrolls to the place too, but not under someone who is typing there. */
  #markOutput(span: Span | null | undefined): void {
    const editor = this.#editor;
    const isTyping = editor.hasFocus && !editor.wasPasted;
    if (span && !isTyping) editor.reveal(span, false);
    editor.mark("difference", span ? [{ ...span, kind: "error" }] : []);
  }
}
