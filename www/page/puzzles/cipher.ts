// The Cipher tab: the paper with its hops, the message letter by letter, and the encoder.

import { setText } from "../../common/dom.ts";
import { encodeCipher, type Solution } from "../../engine.ts";
import { find, onTyping, setValue } from "../elements.ts";
import type { TabMaker } from "../work/tab.ts";
import { letterButton, markLetter } from "./letters.ts";
import { PaperPlayer } from "./paper.ts";
import { Workbench } from "./workbench.ts";

/** How many letters of a long message are shown, around the current one. */
const LETTERS = 40;

const encode = (message: string): Solution => encodeCipher(message, { seed: 1 });

export const cipherTab: TabMaker = (section, work) => {
  const letters = find(section, ".letters");
  const explanation = find(section, ".explanation");
  const box = find<HTMLInputElement>(section, "[name=message]");
  let message = "";
  let shownLetters = "";

  function showLetters(step: number): void {
    // Pages overlap by half, so that a letter at the edge leads on to more.
    const first = Math.max(0, Math.min(Math.round(step / (LETTERS / 2) - 1) * (LETTERS / 2), message.length - LETTERS));
    const page = message.slice(first, first + LETTERS);
    if (shownLetters !== `${first} ${page}`) {
      shownLetters = `${first} ${page}`;
      const hadFocus = letters.contains(document.activeElement);
      const make = (letter: string, i: number): HTMLElement =>
        letterButton({
          letter,
          label: `letter ${first + i + 1}`,
          color: "ball-2",
          choose: () => player.choose(first + i),
        });
      letters.replaceChildren(...[...page].map(make));
      if (hadFocus) (letters.children[step - first] as HTMLElement | undefined)?.focus();
    }
    markLetter(letters, step - first);
  }

  const player = new PaperPlayer(find(section, ".paper"), (step, isChosen) => {
    const spans = player.paper.spans(step);
    showLetters(step);
    setText(explanation, player.paper.describe(step));
    explanation.classList.toggle("error", player.paper.failed() && step >= message.length);
    bench.editor.mark(
      "step",
      spans.map((span) => ({ ...span, kind: "current" })),
    );
    const reached = spans.at(-1);
    if (isChosen && reached && !bench.editor.hasFocus) bench.editor.reveal(reached, false);
  });

  const bench = new Workbench(section, work, {
    name: "cipher",
    sourceFields: { message: "" },
    sample: "19\n9 7 9 21 -3 5 0 10 11 10 -7 7 3 2 6 12 -11 -8 -6\n",
    show(input, caret, hasChanged) {
      message = bench.answers[0] ?? "";
      if (hasChanged) player.load(input);
      const step = hasChanged ? undefined : player.paper.stepAtOffset(caret);
      if (step !== undefined) player.choose(step);
    },
  });

  onTyping(box, (overwrites) => {
    const changes = { message: box.value, input: encode(box.value).output || (work.fields.input ?? "") };
    // The first letter of a message writes over a paper that came from somewhere else.
    work.type(changes, overwrites || !work.fields.message);
  });

  function showMessage(hidden: string): void {
    setValue(box, hidden);
    const { output, problems } = encode(hidden);
    const shown = problems.filter(({ severity }) => output || severity === "error");
    const notes = new Set(shown.map((problem) => problem.message));
    setText(find(section, ".dropped"), [...notes].slice(0, 3).join(" "));
  }

  const { tab } = bench;
  return {
    ...tab,
    show(fields, isOtherWork) {
      showMessage(fields.message ?? "");
      tab.show(fields, isOtherWork);
    },
    preview: (fields) => (fields.message ? `Message: ${fields.message}` : tab.preview(fields)),
  };
};
