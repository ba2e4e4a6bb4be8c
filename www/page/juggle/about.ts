// What is particular to the pattern: its name, if it has one, and its throws.

import { html } from "../../common/dom.ts";
import type { Recognized, ThrowKind } from "../../engine.ts";
import { linksTo, trickWithId } from "../library.ts";

const MOST_RELATIVES = 5;

export const throwList = (kinds: ThrowKind[]): HTMLElement[] =>
  kinds.map(({ text, height, words }) => html("li", { "data-height": `${height}` }, html("b", {}, text), " ", words));

export function about(known: Recognized, kinds: ThrowKind[], normalized: string): HTMLElement[] {
  const trick = trickWithId(known.trick);
  const named = trick && [
    html(
      "h2",
      {},
      html("a", { href: `#tricks?trick=${trick.id}` }, trick.name),
      " ",
      html(
        "small",
        {},
        known.isAsWritten || trick.attributes.pattern === normalized
          ? trick.difficulty
          : `${trick.difficulty}, usually written ${trick.attributes.pattern}`,
      ),
    ),
    html("p", { class: "words" }, trick.about),
    ...linksTo("Learn first:", trick.learnFirst),
  ];
  const words = [...(named ?? []), ...linksTo("The same throws:", known.relatives.slice(0, MOST_RELATIVES))];
  return [
    ...(words.length > 0 ? [html("div", {}, ...words)] : []),
    ...(kinds.length > 0 ? [html("ul", { class: "throws", "aria-label": "Its throws" }, ...throwList(kinds))] : []),
  ];
}
