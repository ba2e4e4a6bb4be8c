// One tab's work in this window: what is on show, how it is saved, and its place in the window's history.
//
// Each entry of the history names a piece of work. A page changes in place only the work that it began itself. Any
// other is copied at the first edit, so two windows never write over each other.

import { button, html } from "../../common/dom.ts";
import { type Damage, unpackFields } from "../../engine.ts";
import { abridged, type Fields, onClick } from "../elements.ts";
import { copy } from "../transfer.ts";
import { copyLink } from "./links.ts";
import { migrate } from "./migration.ts";
import { RecentList } from "./recent.ts";
import * as store from "./store.ts";
import type { CurrentWork, Tab, TabMaker } from "./tab.ts";
import { withStorage } from "./web-storage.ts";
import { onNewsFromOtherWindows, tellOtherWindows } from "./windows.ts";

/** The id of a tab's defaults, which are never stored. */
const UNTOUCHED = "untouched";
/** Saving large work could outlast a frame, so it waits for a pause in the typing. */
const PAUSE_MS = 500;

export class Workspace implements CurrentWork {
  fields: Fields = {};
  readonly #name: string;
  readonly #tab: Tab;
  readonly #recent: RecentList;
  readonly #notice = html("p", { class: "notice", role: "status" });
  /** The work that this page began. */
  readonly #ownIds = new Set<string>();
  /** Nothing, until the first work has been opened. */
  #id: string | undefined;
  #label = "";
  /** Whether the last change was a `revise`. */
  #isRevising = false;
  /** Counts the changes, so that work which arrives late from storage cannot replace something newer. */
  #changes = 0;
  #saveTimer: number | undefined;

  constructor(name: string, section: HTMLElement, make: TabMaker) {
    this.#name = name;
    this.#tab = make(section, this);
    this.#recent = new RecentList(section, {
      tab: name,
      currentId: () => this.#id,
      restore: (id) => this.#restore(id),
    });
    section.prepend(this.#notice);
    onNewsFromOtherWindows(({ kind, id }) => {
      // Work that another window shows must stay as it is, and work that this one shows must stay in the list.
      if (kind === "opened") this.#ownIds.delete(id);
      else if (id === this.#id) this.#save(false);
    });
    onClick(section, ".share", () => {
      const isPublic = ([field]: [string, string]): boolean => !this.#tab.privateFields?.includes(field);
      copyLink(name, Object.fromEntries(Object.entries(this.fields).filter(isPublic)));
    });
  }

  /** Shows the work of the history's current entry. `link` is what the address has after the tab's name. */
  async open(link: string | undefined): Promise<void> {
    const change = ++this.#changes;
    const migrated = this.#id ? undefined : await migrate(this.#name, (fields) => this.#preview(fields));
    const unpacked = link === undefined ? undefined : unpackFields(link);
    if (unpacked?.fields.length) {
      if (change === this.#changes) this.#openLink(`#${this.#name}?${link}`, unpacked.fields, unpacked.damage);
      return;
    }
    const remembered = withStorage("sessionStorage", (storage) => storage.getItem(this.#sessionKey));
    const id: string | null | undefined = history.state?.work ?? this.#id ?? migrated ?? remembered;
    const isShown = id && id === this.#id;
    const work = isShown || id === UNTOUCHED ? undefined : await (id ? store.read(id) : store.draftOf(this.#name));
    if (change !== this.#changes) return;
    if (!isShown) this.#showStored(work);
    if (history.state?.work && id !== this.#id) this.#say("The work that was here has been deleted.");
    if (unpacked) this.#say(`${damagedLink(unpacked.damage)}, and nothing in it could be read.`);
    this.#enterInHistory("replaceState");
  }

  /** For when another tab takes the page. */
  leave(): void {
    this.#changes++;
    this.#recent.close();
  }

  edit(changes: Fields): void {
    if (!this.#isChangedBy(changes)) return;
    this.#isRevising = false;
    if (!this.#ownIds.has(this.#id ?? "")) this.#begin("replaceState");
    this.#label = "";
    this.#apply(changes);
  }

  type(changes: Fields, overwrites: boolean): void {
    if (overwrites) this.replace(changes);
    else this.edit(changes);
  }

  replace(changes: Fields, label = ""): void {
    if (!this.#isChangedBy(changes)) return;
    this.#isRevising = false;
    this.#begin("pushState");
    this.#label = label;
    this.#apply(changes);
  }

  revise(changes: Fields, label: string): void {
    if (!this.#isChangedBy(changes)) return;
    if (this.#isRevising && this.#label === label) this.#apply(changes);
    else this.replace(changes, label);
    this.#isRevising = true;
  }

  get #sessionKey(): string {
    return `jugglefest:work:${this.#name}`;
  }

  #isChangedBy(changes: Fields): boolean {
    return Object.entries(changes).some(([name, value]) => this.fields[name] !== value);
  }

  #begin(how: "pushState" | "replaceState"): void {
    this.#id = store.newId();
    this.#ownIds.add(this.#id);
    this.#enterInHistory(how);
    this.#say("");
  }

  #apply(changes: Fields): void {
    this.#changes++;
    this.fields = { ...this.fields, ...changes };
    this.#save(true);
    this.#tab.show(this.fields, false);
  }

  #save(isDraft: boolean): void {
    const { fields } = this;
    const id = this.#id ?? UNTOUCHED;
    const summary = { id, tab: this.#name, savedAt: Date.now(), label: this.#label, preview: this.#preview(fields) };
    store.hold({ summary, fields }, isDraft);
    clearTimeout(this.#saveTimer);
    if (store.isLarge(fields)) this.#saveTimer = setTimeout(() => store.saveAll(), PAUSE_MS);
    else store.saveAll();
  }

  #preview(fields: Fields): string {
    return abridged(this.#tab.preview({ ...this.#tab.defaults, ...fields }), 160);
  }

  #enterInHistory(how: "pushState" | "replaceState"): void {
    history[how]({ work: this.#id }, "", `#${this.#name}`);
    this.#rememberForWindow();
  }

  /** So that the work is still this window's after a reload in another tab of the page. */
  #rememberForWindow(): void {
    withStorage("sessionStorage", (storage) => storage.setItem(this.#sessionKey, this.#id ?? UNTOUCHED));
  }

  #show(id: string, label: string, fields: Fields): void {
    this.#id = id;
    this.#label = label;
    this.#isRevising = false;
    const withDefault = ([name, value]: [string, string]): [string, string] => [name, fields[name] ?? value];
    this.fields = Object.fromEntries(Object.entries(this.#tab.defaults).map(withDefault));
    this.#tab.show(this.fields, true);
    this.#say("");
  }

  #showStored(work: store.Work | undefined): void {
    this.#show(work?.summary.id ?? UNTOUCHED, work?.summary.label ?? "", work?.fields ?? {});
    if (work) tellOtherWindows({ kind: "opened", id: work.summary.id });
    const damage = work?.summary.damage;
    if (!damage) return;
    const why = damage.why === "newer" ? "is from a newer Jugglefest" : "was damaged";
    const copyStored = button(
      { class: "small" },
      () => copy(damage.stored, "The saved text was"),
      "Copy it as it was saved",
    );
    this.#say(`Your saved draft ${why}. This is what could be read of it.`, copyStored);
  }

  /** The link stays in the address until the first edit. It is its own id, so opening it twice lists it once. */
  #openLink(link: string, fields: [string, string][], damage: Damage | null): void {
    this.#show(link, "From a link", Object.fromEntries(fields));
    this.#save(false);
    this.#rememberForWindow();
    const unknown = fields.map(([name]) => name).filter((name) => !Object.hasOwn(this.#tab.defaults, name));
    if (damage) this.#say(`${damagedLink(damage)}, so some of it may be missing.`);
    else if (unknown.length > 0)
      this.#say(`This tab has no use for part of the link: ${abridged(unknown.join(", "))}.`);
  }

  async #restore(id: string): Promise<void> {
    const change = ++this.#changes;
    const work = await store.read(id);
    if (change !== this.#changes) return;
    if (!work) {
      this.#say("That work has been deleted in another window.");
      return;
    }
    this.#showStored(work);
    this.#enterInHistory("pushState");
    store.makeDraft(work.summary);
  }

  #say(message: string, ...actions: HTMLElement[]): void {
    this.#notice.replaceChildren(...(message ? [html("span", {}, message), ...actions] : []));
  }
}

const damagedLink = (damage: Damage | null): string =>
  damage === "newer" ? "This link is from a newer Jugglefest" : "This link was cut short or changed";
