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

const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Lower case, with only its letters and digits, so that "burkes" finds "Burke’s" and "4 count" "Four-count". */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .split(/[\s-]+/)
    .map((word) => (NUMBERS.includes(word) ? `${NUMBERS.indexOf(word)}` : word.replace(/[^\p{L}\p{N}]/gu, "")))
    .join(" ");

/** Whether each word of a search is in a trick's name, or says what it is done with. */
export function isCalled(trick: Trick, search: string): boolean {
  const [name, wanted] = [plain(trick.name), plain(search.trim())];
  const cast = plain(`${trick.jugglers > 1 ? "passing" : "solo"} ${castOf(trick)}`);
  const isInName = (word: string): boolean => name.replaceAll(" ", "").includes(word);
  return ` ${cast}`.includes(` ${wanted}`) || wanted.split(" ").every((word) => isInName(word) || cast.endsWith(word));
}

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
