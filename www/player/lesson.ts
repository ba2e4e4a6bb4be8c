// The steps of a lesson. They are the items of a list inside the element, and `data-only` is a step's `only`.

import { button, html, setText } from "../common/dom.ts";
import { ATTRIBUTES } from "../engine.ts";
import { ATTRIBUTE_NAMES } from "./attributes.ts";

type Attributes = Record<string, string>;

/** Each of these says what is played, so a step that has one takes none of them from the player. */
const SOURCES = ["pattern", "src", "trick"];

/** Markdown cannot put an attribute on an item, so those of anything inside it count too. */
function attributesOfStep(item: Element): Attributes {
  const attributes: Attributes = {};
  for (const { dataset } of [item, ...item.querySelectorAll("*")] as HTMLElement[]) {
    for (const name of ATTRIBUTE_NAMES) {
      const value = dataset?.[name];
      if (value !== undefined) attributes[name] = value;
    }
  }
  return attributes;
}

export class Lesson {
  readonly #words = html("div", { class: "words", part: "words", "aria-live": "polite" });
  readonly #count = html("span");
  readonly #previous: HTMLButtonElement;
  readonly #next: HTMLButtonElement;
  readonly element: HTMLElement;
  readonly #host: HTMLElement;
  #steps: Attributes[] = [];
  /** From 0. It can be past the end while the list is still arriving. */
  #wanted = 0;
  /** The attributes that the reader has set since this step began. */
  readonly #released = new Set<string>();

  /** `go` is given a step's number, from 1. */
  constructor(host: HTMLElement, go: (step: number) => void) {
    this.#host = host;
    this.#previous = button({}, () => go(this.step - 1), "Previous");
    this.#next = button({ class: "next" }, () => go(this.step + 1), "Next");
    const bar = html("div", { class: "turning" }, this.#previous, this.#count, this.#next);
    this.element = html("div", { class: "lesson", part: "lesson", hidden: "" }, bar, this.#words);
  }

  get steps(): number {
    return this.#steps.length;
  }

  /** From 1, or 0 if there is no lesson. */
  get step(): number {
    return Math.min(this.#wanted + 1, this.steps);
  }

  set step(step: number) {
    this.#wanted = Math.max(0, step - 1);
    this.#released.clear();
  }

  /** Reads the list afresh. One in which no step has an attribute is only the element's fallback. */
  read(): void {
    const items = [...(this.#host.querySelector("ol, ul")?.children ?? [])].filter((item) => item.matches("li"));
    this.#steps = items.map(attributesOfStep);
    if (this.#steps.every((step) => Object.keys(step).length === 0)) this.#steps = [];
    // Copies leave the list to its author, and to any framework that owns it.
    const copy = (item: Element): Element => html("div", {}, ...item.cloneNode(true).childNodes);
    this.#words.replaceChildren(...items.slice(0, this.steps).map(copy));
  }

  /** The reader has chosen a value of their own. */
  release(name: string): void {
    this.#released.add(name);
  }

  /** The player's attributes with the step's over them. An empty value takes the player's away, and so does a false flag. */
  over(own: Attributes): Attributes {
    const step = Object.entries(this.#steps[this.step - 1] ?? {}).filter(([name]) => !this.#released.has(name));
    const attributes = { ...own };
    const hasSource = step.some(([name]) => SOURCES.includes(name));
    for (const name of SOURCES) if (hasSource && !this.#released.has(name)) delete attributes[name];
    for (const [name, value] of step) {
      const isFlag = (ATTRIBUTES.flags as string[]).includes(name);
      if (value === (isFlag ? "false" : "")) delete attributes[name];
      else attributes[name] = value;
    }
    return attributes;
  }

  show(): void {
    this.element.hidden = this.steps === 0;
    setText(this.#count, `Step ${this.step} of ${this.steps}`);
    // A button that is truly disabled would drop the keyboard's focus.
    this.#previous.ariaDisabled = `${this.step <= 1}`;
    this.#next.ariaDisabled = `${this.step === this.steps}`;
    for (const [i, words] of [...this.#words.children].entries()) words.classList.toggle("now", i + 1 === this.step);
  }
}
