// Keeps one tab's work: as a draft in storage, and in links.
import { packFields, unpackFields } from "../../build/package/engine.js";
import { button, html } from "../common/dom.ts";
import { type Fields, onClick } from "./elements.ts";
import { copy, toast } from "./transfer.ts";

export interface Tab {
  /** Shows these fields. Any that are missing take their defaults. */
  load(fields: Fields): void;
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
function withStorage<Result>(use: (storage: Storage) => Result, isForSession = false): Result | undefined {
  try {
    return use(isForSession ? sessionStorage : localStorage);
  } catch {
    return undefined;
  }
}

export class Keeper {
  readonly #name: string;
  readonly #key: string;
  readonly #tab: Tab;
  readonly #notice = html("p", { class: "notice", role: "status" });
  /** The person's own work, set aside while the tab shows what a link brought. */
  #aside: Fields | undefined;
  #hasDraft = false;
  #isLoaded = false;
  #hasWarned = false;
  #timer: number | undefined;

  constructor(name: string, section: HTMLElement, make: TabMaker) {
    this.#name = name;
    this.#key = `jugglefest:${name}`;
    this.#tab = make(section, () => {
      this.#forgetLink();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), SAVE_AFTER_MS);
    });
    section.prepend(this.#notice);
    onClick(section, ".share", () => this.#share());
  }

  /** `link` is what the address has after the tab's name, if anything. */
  open(link: string | undefined): void {
    // Changes to linked work are kept for this window only, where they outlast a reload and leave the draft alone.
    const linked =
      link ?? (this.#isLoaded ? undefined : (withStorage((storage) => storage.getItem(this.#key), true) ?? undefined));
    const draft = this.#isLoaded ? undefined : this.#readDraft();
    this.#isLoaded = true;
    const { fields, damage } = unpackFields(linked ?? "");
    const why = damage === "newer" ? "This link is from a newer Jugglefest" : "This link was cut short or changed";
    if (linked === undefined || fields.length === 0) {
      if (draft) this.#tab.load(draft);
      if (linked !== undefined) this.#say(`${why}, and nothing in it could be read.`);

      return;
    }
    if (this.#hasDraft) this.#aside ??= draft ?? this.#tab.fields();
    this.#tab.load(Object.fromEntries(fields));
    const warning = damage ? `${why}, so some of it may be missing. ` : "";
    if (!this.#aside) {
      this.#say(warning);
      return;
    }
    const leave = (label: string, keep: boolean): HTMLElement =>
      button({ class: "small" }, () => this.#leaveLink(keep), label);
    this.#say(
      `${warning}This came from a link. Your own draft is safe.`,
      leave("Back to my draft", false),
      leave("Keep this instead", true),
    );
  }

  /** Saves any change that is waiting. */
  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save();
  }

  #readDraft(): Fields {
    const stored = withStorage((storage) => storage.getItem(this.#key));
    if (!stored) return {};
    this.#hasDraft = true;
    const { fields, damage } = unpackFields(stored);
    if (damage) {
      // The next edit will overwrite the draft, so a copy is made first.
      withStorage((storage) => storage.setItem(`${this.#key}:damaged`, stored));
      const why = damage === "newer" ? "is from a newer Jugglefest" : "was damaged";
      const rescue = button({ class: "small" }, () => copy(stored, "The saved text was"), "Copy it as it was saved");
      this.#say(`Your saved draft ${why}. This is what could be read of it.`, rescue);
    }
    return Object.fromEntries(fields);
  }

  #leaveLink(keep: boolean): void {
    if (!keep && this.#aside) this.#tab.load(this.#aside);
    this.#aside = undefined;
    withStorage((storage) => storage.removeItem(this.#key), true);
    this.#forgetLink();
    this.#say("");
    this.#save();
  }

  /** Once the work has changed, a reload must not bring back what the link had. */
  #forgetLink(): void {
    if (location.hash.startsWith(`#${this.#name}?`)) history.replaceState(null, "", `#${this.#name}`);
  }

  #save(): void {
    const fields = this.#tab.fields();
    const packed = sizeOf(fields) <= LONGEST_DRAFT ? pack(fields) : undefined;
    this.#hasDraft = true;
    const store = (storage: Storage): boolean => {
      if (packed) storage.setItem(this.#key, packed);
      return true;
    };
    const isSaved = packed && withStorage(store, Boolean(this.#aside));
    if (!isSaved && !this.#hasWarned) {
      toast(
        `${packed ? "The browser would not save a draft" : "This text is too long for a draft"}, so a reload will lose it.`,
      );
    }
    this.#hasWarned = !isSaved;
  }

  #share(): void {
    const fields = this.#tab.fields();
    const link = sizeOf(fields) <= LONGEST_LINK && `${location.href.split("#")[0]}#${this.#name}?${pack(fields)}`;
    if (link && link.length <= LONGEST_LINK) copy(link, "Link");
    else toast("This is too long for a link, which holds 8,000 characters. Send the text as a file instead.");
  }

  #say(message: string, ...actions: HTMLElement[]): void {
    this.#notice.replaceChildren(...(message ? [html("span", {}, message), ...actions] : []));
  }
}
