// My patterns on paper: each one's name, siteswap, note, and timeline from beat 1.

import { html } from "../../common/dom.ts";
import { Player, type SavedPattern } from "../../engine.ts";

export function sheet(patterns: SavedPattern[]): HTMLElement[] {
  const player = new Player();
  const entry = ({ name, note, attributes }: SavedPattern): HTMLElement => {
    const { readable, normalized, summary } = player.configure(attributes);
    const words = [
      html("h2", {}, name, " ", html("code", {}, normalized === name ? "" : normalized)),
      html("p", {}, summary),
      html("p", {}, note),
    ];
    const diagram = readable
      ? [new DOMParser().parseFromString(player.timelineAsSvg(), "image/svg+xml").documentElement]
      : [];
    return html("article", {}, ...words, ...diagram);
  };
  const entries = patterns.map(entry);
  player.free();
  return entries;
}
