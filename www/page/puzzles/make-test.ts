// "Make me a test": an input that is rich in the cases that people get wrong.
import { setText } from "../../common/dom.ts";
import { download } from "../../common/download.ts";
import { makeTest, type PracticeTest, type Puzzle, PuzzleInput } from "../../engine.ts";
import { find, onClick, onFormInput, readForm } from "../elements.ts";

interface Bench {
  name: Puzzle;
  useTest(input: string, name: string): void;
  showInput(): void;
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
      // A test that is saved becomes the input too, since that is what "Check my output" compares with.
      bench.useTest(input, name);
      use(input, name);
    });
  };
  withTest(".use", bench.showInput);
  withTest(".save-input", (input, name) => download(`${name}.in`, [input]));
  withTest(".save-output", (text, name) => {
    const input = new PuzzleInput(bench.name, text);
    download(`${name}.out`, [input.solve().solution.output]);
    input.free();
  });
  onFormInput(form, describe);
  panel.addEventListener("toggle", describe);
}
