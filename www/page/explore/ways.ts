// The ways between the playing pattern and another, any pair of which can be played as one loop.
import { transitions } from "../../../build/package/engine.js";
import { button, html } from "../../common/dom.ts";
import { abridged } from "../elements.ts";

/** Each pattern runs for about this many beats of the loop, so that it can be recognised. */
const BEATS = 8;
const SHOWN = 8;

/** An even number of times, which leaves the same hand to throw next. */
const repeated = (pattern: string, period: number): string => `(${pattern}^${2 * Math.ceil(BEATS / 2 / period)})`;

interface Known {
  normalized: string;
  period: number;
}

export function ways(from: Known, to: Known, play: (pattern: string) => void): HTMLElement[] {
  const found = transitions(repeated(from.normalized, from.period), repeated(to.normalized, to.period));
  if (found.problems[0]) return [html("p", {}, found.problems[0].message)];
  const chosen = { there: found.there[0], back: found.back[0] };
  const row = (way: "there" | "back", label: string): HTMLElement => {
    const buttons = found[way].slice(0, SHOWN).map((throws, i) => {
      const choose = (): void => {
        chosen[way] = throws;
        for (const other of buttons) other.ariaPressed = `${other === buttons[i]}`;
        play(`${found.from}${chosen.there}${found.to}${chosen.back}`);
      };
      return button(
        { class: "small", "aria-pressed": `${i === 0}` },
        choose,
        abridged(throws, 40) || "no throw needed",
      );
    });
    return html("p", { class: "row" }, html("b", {}, label), ...buttons);
  };
  return [row("there", "There"), row("back", "Back"), html("p", {}, "Press a way to play both patterns as one loop.")];
}
