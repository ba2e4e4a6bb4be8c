// The Juggle tab's fields: what they give the player, what a new text does to them, and how they are listed.
import { attributesSetBy } from "../../engine.ts";
import { abridged, type Fields, isTicked } from "../elements.ts";
import { TRICK_SETTINGS } from "../library.ts";
import { listIn } from "./list.ts";

/** The player's attributes. */
export function attributesOf({ pattern = "", list: _, steps: _steps, mirror, ...settings }: Fields): Fields {
  const given = Object.entries(settings).filter(([, value]) => value.trim());
  return { pattern, ...Object.fromEntries(given), ...(isTicked(mirror) && { mirror: "on" }) };
}

/** A list is opened beside the pattern, and its first line plays. */
export function changesFor(text: string, fields: Fields, overwrites: boolean): Fields {
  const first = text.includes("</patternlist>") && listIn(text).entries.find(({ source }) => source)?.source;
  if (first) return { ...changesFor(first, fields, true), list: text };
  const setByText = attributesSetBy(text);
  // The form's settings take precedence, and must not hide those that the text has just brought.
  const setBefore = overwrites ? undefined : attributesSetBy(fields.pattern ?? "");
  // A Juggling Lab link brings its own way of juggling.
  const brought = setByText ? [...TRICK_SETTINGS, ...setByText] : [];
  const outdated = setBefore ? (setByText ?? []).filter((name) => !setBefore.includes(name)) : brought;
  const cleared = outdated.filter((name) => fields[name]).map((name) => [name, ""]);
  return { pattern: text, ...Object.fromEntries(cleared) };
}

/** For the recent list: the pattern, and whatever differs from the defaults. */
export function previewOf({ pattern = "", list: _, steps, ...others }: Fields, defaults: Fields): string {
  const changed = Object.entries(others).filter(([name, value]) => value && value !== defaults[name]);
  const settings = changed.map(([name, value]) => `${name} ${value}`);
  return [abridged(pattern), ...settings, ...(steps ? ["with steps"] : [])].join(" · ");
}
