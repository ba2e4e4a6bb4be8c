// One trick: what it is, what to learn first, and its lesson.

import { html, setText } from "../../common/dom.ts";
import { steps, type Trick } from "../../engine.ts";
import { type Fields, find, onClick } from "../elements.ts";
import { allTricks, castOf, linksTo } from "../library.ts";
import { snippet, stepList } from "../markup.ts";
import { practise } from "../practise.ts";
import { starButton } from "../saved.ts";
import { copy } from "../transfer.ts";
import { fragmentFor } from "../work/links.ts";
import { preview } from "./preview.ts";

export class TrickView {
  readonly #view: HTMLElement;
  readonly #showStar: () => void;
  #trick: Trick | undefined;

  constructor(view: HTMLElement) {
    this.#view = view;
    const named = (): Fields => ({ trick: this.#trick?.id ?? "" });
    this.#showStar = starButton(find(view, ".star"), () =>
      this.#trick ? { name: this.#trick.name, attributes: this.#trick.attributes } : { name: "", attributes: {} },
    );
    onClick(view, ".practise", () => practise(named()));
    onClick(view, ".copy-lesson", () => copy(snippet(named(), steps(named())), "Lesson"));
  }

  show(trick: Trick | undefined): void {
    this.#trick = trick;
    const [lesson, whole] = [find(this.#view, ".lesson-box"), find(this.#view, ".whole")];
    lesson.replaceChildren();
    whole.replaceChildren();
    if (!trick) return;
    const { id, name, attributes, about, difficulty, learnFirst } = trick;
    const leadsTo = allTricks()
      .filter((other) => other.learnFirst.includes(id))
      .slice(0, 8);
    setText(find(this.#view, "h2"), name);
    find(this.#view, ".words").replaceChildren(
      html(
        "p",
        { class: "hint" },
        "Siteswap ",
        html("code", {}, attributes.pattern ?? ""),
        ` · ${castOf(trick)} · ${difficulty}`,
      ),
      html("p", {}, about),
      ...linksTo("Learn first:", learnFirst),
      ...linksTo(
        "It leads to:",
        leadsTo.map((other) => other.id),
      ),
    );
    whole.append(preview({ trick: id }));
    lesson.append(html("siteswap-player", { trick: id, sound: "" }, stepList(steps({ trick: id }))));
    find<HTMLAnchorElement>(this.#view, ".open").href = fragmentFor("juggle", attributes);
    this.#showStar();
  }
}
