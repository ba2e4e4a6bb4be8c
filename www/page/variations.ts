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

export function variationButtons(variations: [Variation, string][], play: (pattern: string) => void): HTMLElement[] {
  return variations.map(([variation, pattern]) =>
    button({ class: "small", name: variation, title: abridged(pattern) }, () => play(pattern), LABELS[variation]),
  );
}
