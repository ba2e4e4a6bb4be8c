// Keeps one tab's work: as a draft in storage, and in links.
import { packFields, type Unpacked, unpackFields } from "../../build/package/engine.js";
import { button, html } from "../common/dom.ts";
import { type Fields, onClick } from "./elements.ts";
import { copy, toast } from "./transfer.ts";

export interface Tab {
  /** Shows these fields. Any that are missing take their defaults. */
  load(fields: Fields): void;
  /** A field called `aside` is for the draft alone, and goes into no link. */
  fields(): Fields;
}

/** Makes a tab in its section. It calls `changed` whenever the person changes its fields. */
export type TabMaker = (section: HTMLElement, changed: () => void) => Tab;

/** Longer links are cut short by mail and chat programs. */
const LONGEST_LINK = 8000;
/** Browsers store about five million characters for a site, and encoding can triple a text. */
const LONGEST_DRAFT = 1_500_000;
const SAVE_AFTER_MS = 400;

export const pack = (fields: Fields): string => packFields(Object.keys(fields), Object.values(fields));
const sizeOf = (fields: Fields): number => Object.values(fields).reduce((size, value) => size + value.length, 0);

/** Storage can be denied or full, and merely looking at it then throws. */
function withStorage<Result>(
  kind: "localStorage" | "sessionStorage",
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return use(window[kind]);
  } catch {
    return undefined;
  }
}

/**
 * The draft is in local storage. While a tab shows what a link brought, changes go to session storage instead, where
 * they outlast a reload and leave the draft alone.
 */
export class Keeper {
  readonly #name: string;
  readonly #key: string;
  readonly #tab: Tab;
  readonly #notice = html("p", { class: "notice", role: "status" });
  #isLoaded = false;
  #isLinked = false;
  /** Whether the person has changed what is showing. */
  #isEdited = false;
  /** The draft, when storage would not take it. */
  #unsaved: Fields | undefined;
  #hasWarned = false;
  #timer: number | undefined;

  constructor(name: string, section: HTMLElement, make: TabMaker) {
    this.#name = name;
    this.#key = `jugglefest:${name}`;
    this.#tab = make(section, () => this.#changed());
    section.prepend(this.#notice);
    onClick(section, ".share", () => this.#share());
  }

  /** `link` is what the address has after the tab's name, if anything. */
  open(link: string | undefined): void {
    const unpacked = link === undefined ? undefined : unpackFields(link);
    if (!this.#isLoaded) {
      const edits = withStorage("sessionStorage", (storage) => storage.getItem(this.#key));
      if (edits) this.#showLinked(unpackFields(edits));
      else if (!unpacked?.fields.length) this.#showDraft();
      [this.#isLoaded, this.#isEdited] = [true, Boolean(edits)];
    }
    if (unpacked?.fields.length) this.#showLinked(unpacked);
    else if (unpacked) toast(`${damaged(unpacked)}, and nothing in it could be read.`);
  }

  /** Saves any change that is waiting. */
  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const fields = this.#tab.fields();
    const packed = sizeOf(fields) <= LONGEST_DRAFT && pack(fields);
    const store = (storage: Storage): boolean => {
      if (packed) storage.setItem(this.#key, packed);
      return Boolean(packed);
    };
    const isSaved = withStorage(this.#isLinked ? "sessionStorage" : "localStorage", store);
    if (!this.#isLinked) this.#unsaved = isSaved ? undefined : fields;
    if (!isSaved && !this.#hasWarned) {
      toast(
        `${packed ? "The browser would not save a draft" : "This text is too long for a draft"}, so a reload will lose it.`,
      );
    }
    this.#hasWarned = !isSaved;
  }

  #changed(): void {
    this.#isEdited = true;
    this.#forgetLink();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  /** Once the work has changed, a reload must not bring back what the link had. */
  #forgetLink(): void {
    if (location.hash.startsWith(`#${this.#name}?`)) history.replaceState(null, "", `#${this.#name}`);
  }

  /** It is read each time, since another window may have written it. */
  #storedDraft(): string {
    return withStorage("localStorage", (storage) => storage.getItem(this.#key)) ?? "";
  }

  #showDraft(): void {
    const stored = this.#unsaved ? "" : this.#storedDraft();
    const { fields, damage } = unpackFields(stored);
    this.#tab.load(this.#unsaved ?? Object.fromEntries(fields));
    if (!stored || !damage) return;
    // The next edit will overwrite the draft, so a copy is made first.
    withStorage("localStorage", (storage) => storage.setItem(`${this.#key}:damaged`, stored));
    const why = damage === "newer" ? "is from a newer Jugglefest" : "was damaged";
    this.#say(`Your saved draft ${why}. This is what could be read of it.`, {
      "Copy it as it was saved": () => copy(stored, "The saved text was"),
    });
  }

  #showLinked(link: Unpacked): void {
    const lastEdits = this.#isLinked && this.#isEdited ? Object.entries(this.#tab.fields()) : undefined;
    this.#isLinked ||= Boolean(this.#unsaved ?? this.#storedDraft());
    this.#isEdited = false;
    this.#tab.load(Object.fromEntries(link.fields));
    const warning = link.damage ? `${damaged(link)}, so some of it may be missing. ` : "";
    if (!this.#isLinked) {
      this.#say(warning, {});
      return;
    }
    const backToEdits = (): void => {
      this.#showLinked({ fields: lastEdits ?? [], damage: null });
      this.#changed();
    };
    this.#say(`${warning}This came from a link. Your own draft is safe.`, {
      ...(lastEdits && { "Back to my last edit": backToEdits }),
      "Back to my draft": () => this.#leaveLink(() => this.#showDraft()),
      "Keep this instead": () => this.#leaveLink(() => this.#changed()),
    });
  }

  #leaveLink(then: () => void): void {
    this.flush();
    this.#isLinked = false;
    withStorage("sessionStorage", (storage) => storage.removeItem(this.#key));
    this.#forgetLink();
    this.#say("", {});
    then();
  }

  #share(): void {
    const { aside: _, ...fields } = this.#tab.fields();
    const link = sizeOf(fields) <= LONGEST_LINK && `${location.href.split("#")[0]}#${this.#name}?${pack(fields)}`;
    if (link && link.length <= LONGEST_LINK) copy(link, "Link");
    else toast("This is too long for a link, which holds 8,000 characters. Send the text as a file instead.");
  }

  #say(message: string, actions: Record<string, () => void>): void {
    const buttons = Object.entries(actions).map(([label, action]) => button({ class: "small" }, action, label));
    this.#notice.replaceChildren(...(message ? [html("span", {}, message), ...buttons] : []));
  }
}

const damaged = ({ damage }: Unpacked): string =>
  damage === "newer" ? "This link is from a newer Jugglefest" : "This link was cut short or changed";
