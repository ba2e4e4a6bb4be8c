// Buttons for the patterns that are one step away from another.

import { button } from "../common/dom.ts";
import type { Variation } from "../engine.ts";
import { abridged } from "./elements.ts";

const LABELS: Record<Variation, string> = {
  earlier: "Start earlier",
  later: "Start later",
  reverse: "Time reverse",
  dual: "Dual",
  "one-more": "One more",
  "in-turns": "As one siteswap",
  symmetric: "In Prechac",
  parts: "As parts",
};

/** The variations by what they change, each group in the order in which it is shown. */
const GROUPS = {
  starts: ["earlier", "later"],
  throws: ["reverse", "dual", "one-more"],
  forms: ["in-turns", "symmetric", "parts"],
} satisfies Record<string, Variation[]>;

/** A button for each of a pattern's variations that is in these groups. */
export function variationButtons(
  variations: [Variation, string][],
  groups: (keyof typeof GROUPS)[],
  play: (pattern: string) => void,
): HTMLElement[] {
  const patterns = new Map(variations);
  return groups
    .flatMap((group) => GROUPS[group])
    .flatMap((variation) => {
      const pattern = patterns.get(variation);
      if (pattern === undefined) return [];
      return button(
        { class: "small", name: variation, title: abridged(pattern) },
        () => play(pattern),
        LABELS[variation],
      );
    });
}
