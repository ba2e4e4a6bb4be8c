// The Candles tab: the candles bought for the case under the caret, and a cake for each age.

import { button, html, setText } from "../../common/dom.ts";
import type { Cake, PuzzleInput } from "../../engine.ts";
import { find, onClick } from "../elements.ts";
import type { TabMaker } from "../work/tab.ts";
import { Workbench } from "./workbench.ts";

function candle(symbol: string): HTMLElement {
  const made = html("span", { class: symbol === "+" ? "plus" : "candle" }, symbol);
  made.style.setProperty("--color", `var(--ball-${Number(symbol) + 1})`);
  return made;
}

function cake({ age, display }: Cake): HTMLElement {
  const top = display ? [...display].map(candle) : [html("span", { class: "plus" }, "no way")];
  const shown = html("span", { class: "top", "aria-hidden": "true" }, ...top);
  const words = html("span", { class: "unseen" }, display ? `, shown as ${display}` : " cannot be shown");
  return html("li", display ? {} : { class: "missed" }, shown, html("span", { class: "cake" }, `Age ${age}`), words);
}

export const candlesTab: TabMaker = (section, work) => {
  const shop = find(section, ".shop");
  let input: PuzzleInput;
  let caret = 0;
  /** The candles on show, and the case that they were chosen for. */
  let [candles, caseNumber] = ["", 0];
  let own: string | undefined;

  function draw(): void {
    let found = input.explainCandles(caret, own);
    if (own !== undefined && found?.place.number !== caseNumber) {
      own = undefined;
      found = input.explainCandles(caret);
    }
    candles = found?.candles ?? "";
    caseNumber = found?.place.number ?? 0;
    bench.markCase(found?.place);
    shop.hidden = !found;
    for (const [digit, toggle] of toggles.entries()) toggle.ariaPressed = `${candles.includes(`${digit}`)}`;
    reset.hidden = candles === (found?.answer ?? "");
    const noCase = bench.noCase("Type a family, such as 2 10 11, to see its cakes.");
    setText(find(section, ".picture h2"), found ? `Case ${caseNumber}: ${found.answer}` : noCase.heading);
    setText(find(section, ".explanation"), (found ?? noCase).explanation);
    find(section, ".cakes").replaceChildren(...(found?.cakes ?? []).map(cake));
  }

  function tryOut(digits: string | undefined): void {
    own = digits;
    draw();
  }

  const toggles = [..."0123456789"].map((digit) => {
    const toggle = (): void => tryOut(candles.includes(digit) ? candles.replace(digit, "") : candles + digit);
    return shop.appendChild(button({ "aria-label": `Candle ${digit}` }, toggle, candle(digit)));
  });
  const reset = onClick(section, ".reset", () => {
    tryOut(undefined);
    toggles[0]?.focus({ preventScroll: true });
  });
  const bench = new Workbench(section, work, {
    name: "candles",
    sample: "4 7 11 40 68\n2 10 11\n1 30\n1 100\n0\n",
    show(newInput, newCaret) {
      input = newInput;
      caret = newCaret;
      draw();
    },
    showMistake: (comparison) => tryOut(comparison.candles ?? undefined),
  });
  return bench.tab;
};
