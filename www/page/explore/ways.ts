// The ways between two patterns, any pair of which can be played as one loop.

import { button, html } from "../../common/dom.ts";
import { type Analysis, analyze, basicLike, nearestRotation, transitions } from "../../engine.ts";
import { abridged } from "../elements.ts";

/** Each pattern runs for about this many beats of the loop, so that it can be recognised. */
const BEATS = 8;
const SHOWN = 8;

/** An even number of times, which leaves the same hand to throw next. Written passes cannot be put in brackets. */
const repeated = ({ normalized, period }: Analysis): string =>
  /[p<]/.test(normalized) ? normalized : `(${normalized}^${2 * Math.ceil(BEATS / 2 / period)})`;

export interface Ends {
  from: string;
  /** If empty, the basic pattern with as many balls. */
  to: string;
  jugglers: number;
  /** Whether the second may be entered on any of its beats. */
  isAnyRotation: boolean;
}

/** `playing` is the loop that is on show, if any. */
export function ways(ends: Ends, playing: string, play: (loop: string) => void): HTMLElement[] {
  const options = { jugglers: ends.jugglers };
  const from = analyze(ends.from, options);
  let to = analyze(ends.to.trim() || (basicLike(from.normalized, ends.jugglers) ?? ""), options);
  const problem = [from, to].find(({ valid }) => !valid)?.problems[0];
  if (problem) return [html("p", {}, problem.message)];
  const nearest = ends.isAnyRotation && nearestRotation(from.normalized, to.normalized, ends.jugglers);
  if (nearest) to = analyze(nearest, options);
  const found = transitions(repeated(from), repeated(to), options);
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
  const [first, second] = [from, to].map(({ normalized }) => abridged(normalized, 20));
  const hint = html("p", {}, "Press a way to play both patterns as one loop.");
  return [row("there", `${first} to ${second}`), row("back", `${second} to ${first}`), hint];
}
