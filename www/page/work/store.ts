// All the work that this browser has kept, in IndexedDB. docs/page.md describes the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Damage } from "../../engine.ts";
import type { Fields } from "../elements.ts";
import { tellOtherWindows } from "./windows.ts";

/** What the recent list shows. It is stored apart from the fields, which can be very large. */
export interface Summary {
  id: string;
  tab: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Where the work came from, such as a file's name. Typed work has none. */
  label: string;
  preview: string;
  /** For a draft that could not be read whole: why, and the text that it was stored as. */
  damage?: { why: Damage; stored: string };
}

export interface Work {
  summary: Summary;
  fields: Fields;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary; indexes: { tab: string } };
  fields: { key: string; value: Fields };
  /** For each tab, the id of the work that a new window opens. */
  drafts: { key: string; value: string };
}

interface Unsaved {
  work: Work;
  isDraft: boolean;
  hasFailed: boolean;
}

const NAME = "jugglefest";

/** Until the browser has taken them, works are held here, so that this window can still show them. */
const unsaved = new Map<string, Unsaved>();
let opening: Promise<IDBPDatabase<Schema>> | undefined;
let isMissing: Promise<boolean> | undefined;

/** Sends `change` when a save succeeds or fails. */
export const saving = new EventTarget();
export const isSavingBroken = (): boolean => [...unsaved.values()].some(({ hasFailed }) => hasFailed);

async function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, 1, {
    upgrade(created) {
      created.createObjectStore("summaries", { keyPath: "id" }).createIndex("tab", "tab");
      created.createObjectStore("fields");
      created.createObjectStore("drafts");
    },
    // A later release cannot upgrade the database while this window holds it open.
    blocking: close,
    terminated: close,
  });
}

function close(): void {
  opening?.then((opened) => opened.close()).catch(() => {});
  opening = undefined;
  isMissing = undefined;
}

/** Gives `undefined` where storage is denied or broken. The next use tries afresh. */
async function withDatabase<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    opening ??= open();
    return await use(await opening);
  } catch {
    close();
    return undefined;
  }
}

/** The same, except that it makes no database. That takes longer than the page's first frame, and there is nothing to read. */
async function withExisting<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  isMissing ??= hasNoDatabase();
  return !opening && (await isMissing) ? undefined : withDatabase(use);
}

async function hasNoDatabase(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).every(({ name }) => name !== NAME);
  } catch {
    return false;
  }
}

/** Making the database takes a while, and a person may type and leave at once. */
export const prepareToSave = (): Promise<unknown> => withDatabase(async () => {});

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

const sizeOf = (fields: Fields): number => Object.values(fields).reduce((size, value) => size + value.length, 0);

export const isLarge = (fields: Fields): boolean => sizeOf(fields) > 1_000_000;

/** Holds a work for the next `saveAll`. With `isDraft`, new windows will open it. */
export function hold(work: Work, isDraft: boolean): void {
  for (const other of unsaved.values()) {
    if (isDraft && other.work.summary.tab === work.summary.tab) other.isDraft = false;
  }
  unsaved.set(work.summary.id, { work, isDraft, hasFailed: unsaved.get(work.summary.id)?.hasFailed ?? false });
}

/** Writes the works that are held, and says whether all of them are now safe. */
export async function saveAll({ retriesLarge = false } = {}): Promise<boolean> {
  // Large work that does not fit must not keep a short text from being saved, so it goes last, or not at all.
  const entries = [...unsaved.values()]
    .filter(({ work, hasFailed }) => retriesLarge || !hasFailed || !isLarge(work.fields))
    .sort((a, b) => sizeOf(a.work.fields) - sizeOf(b.work.fields));
  const save = async (entry: Unsaved): Promise<void> => {
    const { id } = entry.work.summary;
    entry.hasFailed = !(await write(entry.work, entry.isDraft));
    const latest = unsaved.get(id);
    if (latest) latest.hasFailed = entry.hasFailed;
    if (latest === entry && !entry.hasFailed) unsaved.delete(id);
  };
  await Promise.all(entries.map(save));
  saving.dispatchEvent(new Event("change"));
  return !isSavingBroken();
}

function write({ summary, fields }: Work, isDraft: boolean): Promise<boolean | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["summaries", "fields", "drafts"], "readwrite");
    const steps: Promise<unknown>[] = [transaction.done];
    steps.push(transaction.objectStore("fields").put(fields, summary.id));
    steps.push(transaction.objectStore("summaries").put(summary));
    if (isDraft) steps.push(transaction.objectStore("drafts").put(summary.id, summary.tab));
    // Otherwise it would wait for each step's answer, which a page that is closing never hears.
    transaction.commit();
    await Promise.all(steps);
    return true;
  });
}

export async function read(id: string): Promise<Work | undefined> {
  const stored = async (database: IDBPDatabase<Schema>): Promise<Work | undefined> => {
    const [summary, fields] = await Promise.all([database.get("summaries", id), database.get("fields", id)]);
    return summary && fields && { summary, fields };
  };
  return unsaved.get(id)?.work ?? withDatabase(stored);
}

async function readDraft(tab: string): Promise<Work | undefined> {
  const id = await withExisting((database) => database.get("drafts", tab));
  return id ? read(id) : undefined;
}

const draftsReadAhead = new Map<string, Promise<Work | undefined>>();

/** For the tab that the page opens on, while the engine compiles. */
export function readDraftAhead(tab: string): void {
  draftsReadAhead.set(tab, readDraft(tab));
}

/** The work that was last changed in this tab, in any window. */
export function draftOf(tab: string): Promise<Work | undefined> {
  const draft = draftsReadAhead.get(tab) ?? readDraft(tab);
  draftsReadAhead.delete(tab);
  return draft;
}

export const makeDraft = ({ id, tab }: Summary): Promise<unknown> =>
  withDatabase((database) => database.put("drafts", id, tab));

/** The newest first. */
export async function list(tab: string): Promise<Summary[]> {
  const stored = (await withExisting((database) => database.getAllFromIndex("summaries", "tab", tab))) ?? [];
  const held = [...unsaved.values()].map(({ work }) => work.summary).filter((summary) => summary.tab === tab);
  const byId = new Map([...stored, ...held].map((summary) => [summary.id, summary]));
  return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
}

export async function remove(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase((database) => Promise.all([database.delete("summaries", id), database.delete("fields", id)]));
  tellOtherWindows({ kind: "deleted", id });
  // There may be room now.
  await saveAll({ retriesLarge: true });
}
