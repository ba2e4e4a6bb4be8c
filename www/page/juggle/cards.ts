// A card for each juggler of a passing pattern: how they start, and their own throws.

import { html } from "../../common/dom.ts";
import type { Briefing, Part, PartThrow, Start } from "../../engine.ts";
import { find, onClick, plural } from "../elements.ts";

const MOST_CARDS = 12;
const MOST_THROWS = 48;

export class Cards {
  readonly #panel: HTMLElement;
  #cards: { part: Part; words: HTMLElement[] }[] = [];

  constructor(panel: HTMLElement) {
    this.#panel = panel;
    onClick(panel, ".print-parts", () => {
      panel.classList.add("printing");
      addEventListener("afterprint", () => panel.classList.remove("printing"), { once: true });
      print();
    });
  }

  show({ analysis, names, prop }: Briefing): void {
    const parts = analysis.valid ? analysis.parts.slice(0, MOST_CARDS) : [];
    const nameOf = (juggler: number): string => names[juggler - 1] || `Juggler ${juggler}`;
    this.#cards = parts.map((part) => ({
      part,
      words: part.throws.slice(0, MOST_THROWS).map((each) => word(each, nameOf)),
    }));
    const cards = this.#cards.map(({ part, words }, i) => {
      const rest = part.throws.length - words.length;
      return html(
        "li",
        { class: "card" },
        html("h3", {}, nameOf(i + 1)),
        html("p", {}, startInWords(part, analysis.start[i], prop)),
        html("ol", {}, ...words),
        rest > 0 ? html("p", {}, `And ${plural(rest, "more throw")}.`) : "",
      );
    });
    const rest = analysis.parts.length - cards.length;
    this.#panel.hidden = cards.length === 0;
    find(this.#panel, "ul").replaceChildren(...cards, rest > 0 ? html("li", {}, `And ${rest} more.`) : "");
  }

  /** Lights the word of a throw that has just been made. */
  light(juggler: number, beat: number): void {
    const card = this.#cards[juggler - 1];
    if (!card) return;
    const { part, words } = card;
    for (const [i, word] of words.entries()) {
      const laps = (beat - (part.throws[i]?.beat ?? 0)) / part.period;
      word.ariaCurrent = Math.abs(laps - Math.round(laps)) * part.period < 0.02 ? "true" : null;
    }
  }
}

function startInWords({ throws: [first] }: Part, start: Start | undefined, prop: string): string {
  const held = `${plural(start?.right ?? 0, prop)} in the right hand and ${start?.left ?? 0} in the left.`;
  if (!first) return held;
  return `${held} The ${first.hand} hand starts, on beat ${Number(first.beat.toFixed(2))}.`;
}

function word({ name, height, prechac, pass, to }: PartThrow, nameOf: (juggler: number) => string): HTMLElement {
  // Only a pattern that counts every juggler's beats has a number of its own.
  const numbers = Math.abs(Number.parseFloat(prechac) - height) < 0.1 ? prechac : `${height} · ${prechac}`;
  const way = to ? [html("small", {}, `${pass}`), html("small", {}, `to ${nameOf(to)}`)] : [];
  return html("li", { class: to ? "pass" : "" }, html("b", {}, name), " ", html("code", {}, numbers), " ", ...way);
}
