// My patterns: names, notes and order, and the list as a file.

import { button, html, setText } from "../../common/dom.ts";
import { download } from "../../common/download.ts";
import { readSaved, writeSaved } from "../../engine.ts";
import { abridged, find, fromTemplate, onClick, onTyping, plural, setValue } from "../elements.ts";
import { add, keep, remove, type Saved, savedPatterns, watchSaved } from "../saved.ts";
import { acceptFiles } from "../transfer.ts";
import { fragmentFor } from "../work/links.ts";
import { preview } from "./preview.ts";
import { sheet } from "./sheet.ts";

const sameness = ({ name, note, attributes }: Omit<Saved, "id" | "order">): string =>
  JSON.stringify([name, note, Object.entries(attributes).sort()]);

export class MyPatterns {
  readonly ready: Promise<void>;
  readonly #view: HTMLElement;
  readonly #list: HTMLElement;
  readonly #rows = new Map<string, HTMLElement>();

  constructor(view: HTMLElement) {
    this.#view = view;
    this.#list = find(view, ".saved");
    onClick(view, ".save-list", () =>
      download("my-patterns.jml", [writeSaved("My patterns", savedPatterns())], "application/xml"),
    );
    onClick(view, ".print", () => print());
    acceptFiles(view, (text) => this.#open(text));
    const paper = find(view, ".sheet");
    addEventListener("beforeprint", () => view.offsetParent && paper.replaceChildren(...sheet(savedPatterns())));
    addEventListener("afterprint", () => paper.replaceChildren());
    this.ready = watchSaved(() => this.#draw());
  }

  /** Adds a list's patterns to those that are here, but not a second time. */
  #open(text: string): void {
    const { patterns, problems } = readSaved(text);
    const known = new Set(savedPatterns().map(sameness));
    const added = patterns.filter((pattern) => !known.has(sameness(pattern)));
    if (!add(added)) return;
    const again = patterns.length - added.length;
    this.#say(
      `${plural(added.length, "pattern")} added${again > 0 ? `, and ${again} already here` : ""}. ${problems[0]?.message ?? ""}`,
    );
  }

  #say(...words: (Node | string)[]): void {
    find(this.#view, ".notice").replaceChildren(...words);
  }

  #draw(): void {
    const patterns = savedPatterns();
    const ids = new Set(patterns.map(({ id }) => id));
    for (const [id, row] of this.#rows) {
      if (ids.has(id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    for (const [i, pattern] of patterns.entries()) {
      const row = this.#rows.get(pattern.id) ?? this.#makeRow(pattern);
      // A row that is already in its place is left there, and keeps the caret.
      if (this.#list.children[i] !== row) this.#list.insertBefore(row, this.#list.children[i] ?? null);
      setValue(find(row, "[name=name]"), pattern.name);
      setValue(find(row, "[name=note]"), pattern.note);
      find<HTMLButtonElement>(row, ".earlier").disabled = i === 0;
      find<HTMLButtonElement>(row, ".later").disabled = i === patterns.length - 1;
    }
    find(this.#view, ".empty").hidden = patterns.length > 0;
    for (const name of [".save-list", ".print"])
      find<HTMLButtonElement>(this.#view, name).disabled = patterns.length === 0;
  }

  #makeRow({ id, attributes }: Saved): HTMLElement {
    const row = find(fromTemplate("saved"), "li");
    const current = (): Saved => savedPatterns().find((pattern) => pattern.id === id) as Saved;
    const link = find<HTMLAnchorElement>(row, "a");
    link.href = fragmentFor("juggle", attributes);
    setText(link, `Open ${abridged(attributes.pattern ?? "", 40)} in Juggle`);
    row.prepend(preview(attributes));
    onTyping(row, (_, { target }) => {
      const { name, value } = target as HTMLInputElement;
      keep({ ...current(), [name]: value });
    });
    for (const [selector, by] of [
      [".earlier", -1],
      [".later", 1],
    ] as const) {
      const moving = onClick(row, selector, () => {
        move(current(), by);
        (moving.disabled ? link : moving).focus();
      });
    }
    onClick(row, ".remove", () => {
      const removed = current();
      remove(removed);
      const putBack = (): void => {
        keep(removed);
        this.#say();
      };
      const undo = button({ class: "small" }, putBack, "Undo");
      // The browser's own undo would take back typing in some other row.
      undo.addEventListener("keydown", (event) => {
        if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
        event.preventDefault();
        putBack();
      });
      this.#say(html("span", {}, `“${abridged(removed.name, 60)}” was removed.`), undo);
      undo.focus();
    });
    this.#rows.set(id, row);
    return row;
  }
}

/** One place up or down the list. */
function move(pattern: Saved, by: number): void {
  const patterns = savedPatterns();
  const other = patterns[patterns.indexOf(pattern) + by];
  if (!other) return;
  // Two windows can each add a pattern in the same place.
  const order = other.order === pattern.order ? other.order + by / 2 : other.order;
  keep({ ...pattern, order }, { ...other, order: pattern.order });
}
