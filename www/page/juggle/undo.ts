// Undo for the changes that the page makes to a pattern: repairs, swaps and picks. Typing has the browser's own.
import type { Fields } from "../elements.ts";
import type { CurrentWork } from "../work/tab.ts";

export class UndoList {
  readonly #buttons: HTMLButtonElement[];
  readonly #work: CurrentWork;
  /** For each change, what the fields that it touched were before. */
  #steps: { before: Fields; label: string }[] = [];
  /** A text field that has been typed in since the last change. There, Ctrl+Z is the browser's. */
  #typedIn: EventTarget | null = null;

  constructor(section: HTMLElement, work: CurrentWork) {
    this.#work = work;
    this.#buttons = [...section.querySelectorAll<HTMLButtonElement>(".undo, .undo-here")];
    for (const button of this.#buttons) button.addEventListener("click", () => this.#undo());
    section.addEventListener("beforeinput", ({ target }) => {
      this.#typedIn = target;
    });
    // Capturing keeps the key from the player, whose own undo knows only of its swaps.
    document.addEventListener("keydown", (event) => !section.hidden && this.#undoByKey(event), { capture: true });
  }

  /** Makes a change that can be undone. `label` is for the recent list. */
  make(changes: Fields, label: string): void {
    const changed = Object.keys(changes).filter((name) => changes[name] !== this.#work.fields[name]);
    if (changed.length === 0) return;
    const before = Object.fromEntries(changed.map((name) => [name, this.#work.fields[name] ?? ""]));
    this.#steps.push({ before, label });
    this.#typedIn = null;
    this.#work.revise(changes, label);
  }

  /** Adds to the last change, so that a whole drag is undone at once. */
  amend(changes: Fields, label: string): void {
    if (this.#steps.at(-1)?.label === label) this.#work.revise(changes, label);
    else this.make(changes, label);
  }

  clear(): void {
    this.#steps = [];
  }

  show(): void {
    const changed = Object.keys(this.#steps.at(-1)?.before ?? {}).join();
    // A panel's own button takes back only a change to that panel's field.
    for (const button of this.#buttons) button.hidden = !changed || changed !== (button.dataset.field ?? changed);
  }

  #undo(): void {
    const step = this.#steps.pop();
    if (step) this.#work.revise(step.before, step.label);
    this.show();
  }

  #undoByKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || event.target === this.#typedIn) return;
    event.stopPropagation();
    if (this.#steps.length === 0) return;
    event.preventDefault();
    this.#undo();
  }
}
