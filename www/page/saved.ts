// My patterns. Each is one work in the store, so two windows can change different ones at once.

import type { SavedPattern } from "../engine.ts";
import type { Fields } from "./elements.ts";
import { isSameTrick } from "./library.ts";
import { toast } from "./toast.ts";
import * as store from "./work/store.ts";
import { onNewsFromOtherWindows, tellOtherWindows } from "./work/windows.ts";

export interface Saved extends SavedPattern {
  id: string;
  /** The list goes from the lowest to the highest. */
  order: number;
}

/** What the store has as their tab. */
const TAB = "saved";
const MOST_SAVED = 1000;

const patterns = new Map<string, Saved>();
const listeners: (() => void)[] = [];
let loading: Promise<void> | undefined;

function changed(): void {
  for (const listener of listeners) listener();
}

async function readOne(id: string): Promise<void> {
  const work = await store.read(id);
  if (work?.summary.tab !== TAB) {
    patterns.delete(id);
    return;
  }
  const { name = "", note = "", order, ...attributes } = work.fields;
  patterns.set(id, { id, name, note, order: Number(order), attributes });
}

/** Calls `listener` once the patterns have been read, and whenever they change, in any window. */
export function watchSaved(listener: () => void): Promise<void> {
  listeners.push(listener);
  loading ??= store.list(TAB).then(async (summaries) => {
    onNewsFromOtherWindows(({ kind, id }) => kind !== "opened" && readOne(id).then(changed));
    await Promise.all(summaries.map(({ id }) => readOne(id)));
  });
  return loading.then(listener);
}

export const savedPatterns = (): Saved[] =>
  [...patterns.values()].sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));

export async function keep(...changes: Saved[]): Promise<void> {
  for (const pattern of changes) {
    const { id, name, note, order, attributes } = pattern;
    patterns.set(id, pattern);
    const summary = { id, tab: TAB, savedAt: Date.now(), label: "", preview: "" };
    store.hold({ summary, fields: { ...attributes, name, note, order: `${order}` } }, false);
  }
  changed();
  await store.saveAll();
  for (const { id } of changes) tellOtherWindows({ kind: "saved", id });
}

/** Puts them at the end of the list. Says whether there was room. */
export function add(added: SavedPattern[]): boolean {
  if (patterns.size + added.length > MOST_SAVED) {
    toast("My patterns holds up to 1,000. Save it as a list, and remove some.");
    return false;
  }
  const last = savedPatterns().at(-1)?.order ?? 0;
  keep(...added.map((pattern, i) => ({ ...pattern, id: store.newId(), order: last + 1 + i })));
  return true;
}

export function remove({ id }: Saved): void {
  patterns.delete(id);
  changed();
  store.remove(id);
}

/** Makes a button star whatever `current` gives. Call the result when that changes. */
export function starButton(button: HTMLButtonElement, current: () => { name: string; attributes: Fields }): () => void {
  const isCurrent = ({ attributes }: Saved): boolean =>
    isSameTrick(attributes, current().attributes) && attributes.mirror === current().attributes.mirror;
  const starred = (): Saved | undefined => [...patterns.values()].find(isCurrent);
  const show = (): void => button.setAttribute("aria-pressed", `${starred() !== undefined}`);
  const ready = watchSaved(show);
  button.addEventListener("click", async () => {
    await ready;
    const pattern = starred();
    const { attributes } = current();
    if (pattern && attributes.steps && attributes.steps !== pattern.attributes.steps) {
      keep({ ...pattern, attributes });
      toast("Its steps are now kept in My patterns too.");
    } else if (pattern?.note || pattern?.attributes.steps)
      toast("This one has a note of yours, or your steps. To remove it, go to My patterns, in the Tricks tab.");
    else if (pattern) remove(pattern);
    else if (add([{ ...current(), note: "" }])) toast("Added to My patterns, in the Tricks tab.");
  });
  return show;
}
