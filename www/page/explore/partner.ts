// "What can I do with this partner?": a box for each throw that each of two people can do.

import { html } from "../../common/dom.ts";
import { analyze } from "../../engine.ts";
import { type Fields, isTicked } from "../elements.ts";

/** Four-handed. The first few are ticked to begin with. */
const HEIGHTS = [2, 4, 6, 7, 8, 5, 9, 10, 11];
const TICKED_AT_FIRST = 5;
/** The start of their fields' names, and what the form calls them. */
const PEOPLE = { me: "I can do", partner: "My partner can do" };

const nameOf = (height: number): string => analyze(`{${height}}`, { jugglers: 2 }).parts[0]?.throws[0]?.name ?? "";

export function throwBoxes(): HTMLElement[] {
  return Object.entries(PEOPLE).map(([person, legend]) => {
    const boxes = HEIGHTS.map((height, i) => {
      const box = { type: "checkbox", name: `${person}${height}`, ...(i < TICKED_AT_FIRST && { checked: "" }) };
      return html("label", { class: "check" }, html("input", box), nameOf(height));
    });
    return html("fieldset", {}, html("legend", {}, legend), ...boxes);
  });
}

/** The part that the person has typed for themselves, if a partner is being looked for. */
export const lockedPart = ({ rhythm, part = "" }: Fields): string => (rhythm === "partner" ? part.trim() : "");

/** A part that is locked can have any throws. */
export function tickedThrows(fields: Fields): number[][] {
  const isLocked = (person: string): boolean => person === "me" && lockedPart(fields) !== "";
  const anyHeight = Array.from({ length: 36 }, (_, height) => height);
  return Object.keys(PEOPLE).map((person) =>
    isLocked(person) ? anyHeight : HEIGHTS.filter((height) => isTicked(fields[`${person}${height}`])),
  );
}
