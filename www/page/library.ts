// The library of tricks, as the page uses it.

import { html } from "../common/dom.ts";
import { type Trick, tricks } from "../engine.ts";
import { type Fields, plural } from "./elements.ts";

/** The settings that make a pattern one trick and not another. */
export const TRICK_SETTINGS = ["jugglers", "prop", "hands", "tempo", "dwell", "formation"];

let library: Trick[] | undefined;

/** Their `steps` are empty. */
export function allTricks(): Trick[] {
  library ??= tricks(false);
  return library;
}

export const trickWithId = (id: string | null | undefined): Trick | undefined =>
  allTricks().find((trick) => trick.id === id);

/** Whether both have the same pattern, juggled in the same way. */
export const isSameTrick = (a: Fields, b: Fields): boolean =>
  ["pattern", ...TRICK_SETTINGS].every((name) => (a[name] ?? "").trim() === (b[name] ?? "").trim());

/** "3 balls", or "2 jugglers, 6 clubs". */
export function castOf({ balls, jugglers, attributes }: Trick): string {
  const props = plural(balls, attributes.prop ?? "ball");
  return jugglers > 1 ? `${jugglers} jugglers, ${props}` : props;
}

/** A sentence of links to tricks, or nothing if there are none. */
export function linksTo(lead: string, ids: string[]): HTMLElement[] {
  const link = (id: string): HTMLElement => html("a", { href: `#tricks?trick=${id}` }, trickWithId(id)?.name ?? id);
  const links = ids.flatMap((id, i) => [i > 0 ? ", " : " ", link(id)]);
  return ids.length > 0 ? [html("p", {}, lead, ...links, ".")] : [];
}
