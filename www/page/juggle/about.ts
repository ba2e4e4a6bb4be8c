// What is particular to the pattern: its name, if it has one, and its throws.

import { html } from "../../common/dom.ts";
import type { Recognized, ThrowKind, Trick } from "../../engine.ts";
import { abridged } from "../elements.ts";
import { linksTo, trickWithId } from "../library.ts";
import { throwList } from "../throws.ts";

const MOST_RELATIVES = 5;

/** How the pattern differs from the way that the library writes it. */
function difference({ name, attributes: { pattern } }: Trick, known: Recognized, normalized: string): string {
  if (known.isAsWritten || pattern === normalized) return "";
  return name === pattern ? `, here written ${abridged(normalized, 20)}` : `, usually written ${pattern}`;
}

export function about(known: Recognized, kinds: ThrowKind[], normalized: string): HTMLElement[] {
  const trick = trickWithId(known.trick);
  const named = trick && [
    html(
      "h2",
      {},
      html("a", { href: `#tricks?trick=${trick.id}` }, trick.name),
      " ",
      html("small", {}, trick.difficulty + difference(trick, known, normalized)),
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
