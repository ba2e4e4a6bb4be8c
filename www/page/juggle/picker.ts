// The list of the library's tricks, which also names the one that is playing.

import { html } from "../../common/dom.ts";
import type { Trick } from "../../engine.ts";
import { type Fields, plural } from "../elements.ts";
import { allTricks, TRICK_SETTINGS, trickWithId } from "../library.ts";

const groupOf = ({ balls, jugglers }: Trick): string => (jugglers > 1 ? "Passing" : plural(balls, "ball"));

function option({ id, name, attributes: { pattern }, difficulty }: Trick): HTMLElement {
  return html("option", { value: id }, [...new Set([name, pattern, difficulty])].join(" · "));
}

function fill(select: HTMLSelectElement): void {
  for (const label of new Set(allTricks().map(groupOf))) {
    const group = allTricks().filter((trick) => groupOf(trick) === label);
    select.append(html("optgroup", { label }, ...group.map(option)));
  }
}

export function showPicked(select: HTMLSelectElement, id: string | null): void {
  if (!select.querySelector("optgroup")) fill(select);
  select.value = id ?? "";
}

/** `pick` is given the pattern, and every setting that makes it that trick. */
export function onPick(select: HTMLSelectElement, pick: (fields: Fields) => void): void {
  select.addEventListener("change", () => {
    const trick = trickWithId(select.value);
    if (trick) pick({ ...Object.fromEntries(TRICK_SETTINGS.map((name) => [name, ""])), ...trick.attributes });
  });
}
