// The ways between the playing pattern and another, any pair of which can be played as one loop.

import { button, html } from "../../common/dom.ts";
import { transitions } from "../../engine.ts";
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

/** `playing` is the loop that is on show, if any. */
export function ways(from: Known, to: Known, playing: string, play: (loop: string) => void): HTMLElement[] {
  const found = transitions(repeated(from.normalized, from.period), repeated(to.normalized, to.period));
  if (found.problems[0]) return [html("p", {}, found.problems[0].message)];
  const loopOf = ({ there, back }: { there: string; back: string }): string =>
    `${found.from}${there}${found.to}${back}`;
  const pairs = found.there.flatMap((there) => found.back.map((back) => ({ there, back })));
  const chosen = pairs.find((pair) => loopOf(pair) === playing) ?? pairs[0] ?? { there: "", back: "" };
  const row = (way: "there" | "back", label: string): HTMLElement => {
    const choice = (throws: string): HTMLElement =>
      button(
        { class: "small", "aria-pressed": `${throws === chosen[way]}` },
        () => play(loopOf({ ...chosen, [way]: throws })),
        abridged(throws, 40) || "no throw needed",
      );
    return html("p", { class: "row" }, html("b", {}, label), ...found[way].slice(0, SHOWN).map(choice));
  };
  return [row("there", "There"), row("back", "Back"), html("p", {}, "Press a way to play both patterns as one loop.")];
}
