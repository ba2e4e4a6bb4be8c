// The list of a tab's recent work, in which each piece can be restored or deleted.
import { button, html } from "../../common/dom.ts";
import { find, fromTemplate, onClick } from "../elements.ts";
import * as store from "./store.ts";

/** How many more are shown each time that the person asks. */
const PAGE = 30;

interface Owner {
  tab: string;
  currentId(): string | undefined;
  restore(id: string): void;
}

export class RecentList {
  readonly #owner: Owner;
  readonly #dialog: HTMLDialogElement;
  #shown = PAGE;

  constructor(section: HTMLElement, owner: Owner) {
    this.#owner = owner;
    section.append(fromTemplate("recent"));
    this.#dialog = find(section, ".recent");
    onClick(section, ".show-recent", () => this.open());
    onClick(this.#dialog, ".close", () => this.close());
    onClick(this.#dialog, ".older", () => {
      this.#shown += PAGE;
      this.#draw();
    });
    // A click on the backdrop has the dialog itself as its target.
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
  }

  async open(): Promise<void> {
    this.#shown = PAGE;
    await this.#draw();
    this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  async #draw(): Promise<void> {
    const summaries = await store.list(this.#owner.tab);
    find(this.#dialog, "ul").replaceChildren(...summaries.slice(0, this.#shown).map((summary) => this.#row(summary)));
    find(this.#dialog, ".empty").hidden = summaries.length > 0;
    find(this.#dialog, ".older").hidden = summaries.length <= this.#shown;
  }

  #row({ id, label, preview, savedAt }: store.Summary): HTMLElement {
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const about = html("span", {}, label ? `${label} · ${when}` : when);
    const row = html("li", {}, html("p", {}, html("code", {}, preview || "(empty)"), about));
    if (id === this.#owner.currentId()) {
      row.append(html("b", {}, "Open now"));
      return row;
    }
    const restore = (): void => {
      this.close();
      this.#owner.restore(id);
    };
    const confirmAndRemove = async (): Promise<void> => {
      if (remove.textContent === "Delete") {
        remove.textContent = "Delete for good?";
        return;
      }
      await store.remove(id);
      await this.#draw();
      find(this.#dialog, ".close").focus();
    };
    const remove = button({ class: "small delete" }, confirmAndRemove, "Delete");
    row.append(button({ class: "small" }, restore, "Restore"), remove);
    return row;
  }
}
