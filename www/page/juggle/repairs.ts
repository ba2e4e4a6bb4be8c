// The ways to mend a crash, or to fill in each `?`.
import { button, html, setText } from "../../common/dom.ts";
import { analyze, type Briefing, type Suggestion } from "../../engine.ts";
import { abridged, find, plural } from "../elements.ts";
import { isReadable } from "./notation.ts";

const MOST_COMPLETIONS = 12;

export function showRepairs(box: HTMLElement, briefing: Briefing, use: (notation: string) => void): void {
  const { repairs, completions, prop } = briefing;
  const hasBlanks = completions.length > 0;
  // Half-typed text leaves the last ones in place, dimmed like the picture.
  box.inert = !isReadable(briefing) && !hasBlanks;
  if (box.inert) return;
  const filled = completions
    .slice(0, MOST_COMPLETIONS)
    .map((pattern) => ({ pattern, reason: plural(analyze(pattern).balls ?? 0, prop) }));
  const offer = ({ pattern, reason }: Suggestion): HTMLElement => {
    const label = [html("code", {}, abridged(pattern, 40)), html("span", {}, reason)];
    const choice = button({}, () => use(pattern), ...label);
    return html("li", {}, choice);
  };
  box.hidden = repairs.length === 0 && !hasBlanks;
  setText(find(box, "h2"), hasBlanks ? "Ways to fill the blanks" : "Ways to fix it");
  find(box, "ul").replaceChildren(...[...repairs, ...filled].map(offer));
}
