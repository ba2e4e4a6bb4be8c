// Every trick as a card with a moving picture, and the form that narrows them down.

import { html, setText } from "../../common/dom.ts";
import { recognize, type Trick } from "../../engine.ts";
import { type Fields, fillForm, find, onFormInput, plural, readForm } from "../elements.ts";
import { allTricks, castOf, isCalled } from "../library.ts";
import { preview } from "./preview.ts";

/** The ids of the tricks that have this pattern in any rotation, for one juggler or four-handed. */
function withPattern(pattern: string): (string | null)[] {
  const found = ["1", "2"].map((jugglers) => recognize({ pattern, jugglers }));
  return found.flatMap(({ trick, relatives }) => [trick, ...relatives]);
}

function matcher({ search = "", balls, difficulty, kind }: Fields): (trick: Trick) => boolean {
  const ids = withPattern(search);
  const isFound = (trick: Trick): boolean => ids.includes(trick.id) || isCalled(trick, search);
  const kinds: Record<string, (trick: Trick) => boolean> = {
    solo: ({ jugglers }) => jugglers === 1,
    hands: ({ attributes }) => "hands" in attributes,
    passing: ({ jugglers }) => jugglers > 1,
  };
  const isOfKind = new Map(Object.entries(kinds)).get(kind ?? "") ?? (() => true);
  return (trick) =>
    isFound(trick) &&
    isOfKind(trick) &&
    (!balls || `${trick.balls}` === balls) &&
    (!difficulty || trick.difficulty === difficulty);
}

function card(trick: Trick): HTMLElement {
  const {
    id,
    name,
    attributes: { pattern = "" },
    difficulty,
  } = trick;
  const words = [
    html("b", {}, name),
    html("code", {}, pattern === name ? "" : pattern),
    html("small", {}, `${castOf(trick)} · ${difficulty}`),
  ];
  return html("li", {}, html("a", { class: "card", href: `#tricks?trick=${id}` }, preview({ trick: id }), ...words));
}

export class Gallery {
  readonly #view: HTMLElement;
  readonly #form: HTMLFormElement;
  #cards: Map<Trick, HTMLElement> | undefined;

  constructor(view: HTMLElement, onFilter: (filters: Fields) => void) {
    this.#view = view;
    this.#form = find(view, "form");
    const counts = [...new Set(allTricks().map(({ balls }) => balls))].sort((a, b) => a - b);
    find(view, "[name=balls]").append(...counts.map((balls) => html("option", {}, `${balls}`)));
    onFormInput(this.#form, () => {
      onFilter(readForm(this.#form));
      this.#filter();
    });
  }

  show(filters: Fields): void {
    fillForm(this.#form, filters);
    if (!this.#cards) {
      this.#cards = new Map(allTricks().map((trick) => [trick, card(trick)]));
      find(this.#view, "ul").append(...this.#cards.values());
    }
    this.#filter();
  }

  #filter(): void {
    const filters = readForm(this.#form);
    const found = allTricks().filter(matcher(filters));
    for (const [trick, card] of this.#cards ?? []) card.hidden = !found.includes(trick);
    const none = "No trick fits. The Juggle tab plays any pattern, with a name or without.";
    setText(find(this.#view, "[role=status]"), found.length > 0 ? plural(found.length, "trick") : none);
  }
}
