// The Tricks tab: the library, one trick of it, or My patterns. Its whole state is in the address, and none is stored.

import { find } from "../elements.ts";
import { trickWithId } from "../library.ts";
import { TrickView } from "./detail.ts";
import { Gallery } from "./gallery.ts";
import { MyPatterns } from "./mine.ts";

export class TricksTab {
  readonly #section: HTMLElement;
  readonly #gallery: Gallery;
  readonly #detail: TrickView;
  readonly #mine: MyPatterns;

  constructor(section: HTMLElement) {
    this.#section = section;
    this.#detail = new TrickView(find(section, ".trick"));
    this.#mine = new MyPatterns(find(section, ".mine"));
    this.#gallery = new Gallery(find(section, ".library"), (filters) => {
      const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
      history.replaceState(null, "", `#tricks?${query}`.replace(/\?$/, ""));
    });
  }

  async open(link = ""): Promise<void> {
    const fields = Object.fromEntries(new URLSearchParams(link));
    const trick = trickWithId(fields.trick);
    const isMine = fields.show === "mine";
    if (isMine) await this.#mine.ready;
    const shown = trick ? "trick" : isMine ? "mine" : "library";
    for (const view of ["library", "trick", "mine"]) find(this.#section, `.${view}`).hidden = view !== shown;
    find(this.#section, ".to-library").ariaCurrent = shown === "library" ? "true" : null;
    find(this.#section, ".to-mine").ariaCurrent = shown === "mine" ? "true" : null;
    this.#detail.show(trick);
    // A trick that the library does not have is searched for.
    if (shown === "library") this.#gallery.show({ search: fields.trick?.replaceAll("-", " ") ?? "", ...fields });
  }

  leave(): void {}
}
