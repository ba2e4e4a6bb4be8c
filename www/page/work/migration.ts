// Brings in the drafts of format version 1, which were kept in local and session storage.
import { unpackFields } from "../../engine.ts";
import type { Fields } from "../elements.ts";
import * as store from "./store.ts";
import { withStorage } from "./web-storage.ts";

/** Moves a tab's old drafts into the store. It gives the id of the one that this window was showing, if any. */
export async function migrate(tab: string, preview: (fields: Fields) => string): Promise<string | undefined> {
  const key = `jugglefest:${tab}`;
  // From the least current to the most.
  const places = [
    { kind: "localStorage", key: `${key}:damaged`, label: "A damaged draft", isDraft: false },
    { kind: "localStorage", key, label: "", isDraft: true },
    { kind: "sessionStorage", key, label: "Edits to a link", isDraft: false },
  ] as const;
  let current: string | undefined;
  for (const place of places) {
    const stored = withStorage(place.kind, (storage) => storage.getItem(place.key));
    if (!stored) continue;
    const unpacked = unpackFields(stored);
    const { aside, ...fields } = Object.fromEntries(unpacked.fields);
    // The same draft gets the same id, so that a move that was cut short can be made again.
    const id = `${place.key} ${stored.length} ${stored.slice(0, 16)}`;
    const summary = { id, tab, savedAt: Date.now(), label: place.label, preview: preview(fields) };
    if (aside) {
      const setAside = { input: aside };
      const about = { id: `${id} aside`, label: "Set aside", preview: preview(setAside) };
      store.hold({ summary: { ...summary, ...about }, fields: setAside }, false);
    }
    const damage = unpacked.damage ? { why: unpacked.damage, stored } : undefined;
    store.hold({ summary: { ...summary, damage }, fields }, place.isDraft);
    if (await store.saveAll()) withStorage(place.kind, (storage) => storage.removeItem(place.key));
    if (place.key === key) current = id;
  }
  return current;
}
