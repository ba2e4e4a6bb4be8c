// Share links: a tab's fields in the address's fragment.
import { packFields } from "../../engine.ts";
import type { Fields } from "../elements.ts";
import { toast } from "../toast.ts";
import { copy } from "../transfer.ts";

/** Longer links are cut short by mail and chat programs. */
const LONGEST_LINK = 8000;

export const fragmentFor = (tab: string, fields: Fields): string =>
  `#${tab}?${packFields(Object.keys(fields), Object.values(fields))}`;

export function copyLink(tab: string, fields: Fields): void {
  const isShort = Object.values(fields).every((value) => value.length <= LONGEST_LINK);
  const link = isShort ? location.href.split("#")[0] + fragmentFor(tab, fields) : undefined;
  if (link && link.length <= LONGEST_LINK) copy(link, "Link");
  else toast("This is too long for a link, which holds 8,000 characters. Save it as a file, and send that.");
}
