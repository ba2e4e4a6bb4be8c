// The form of settings, of which the rarer ones are folded away. A value that is refused is reported at its field.
import { setText } from "../../common/dom.ts";
import type { Briefing } from "../../engine.ts";
import { abridged, type Fields, fillForm, find, onClick, onFormInput, readForm, remark } from "../elements.ts";
import type { CurrentWork } from "../work/tab.ts";
import type { UndoList } from "./undo.ts";

/** A control's label and its value, as they are shown. */
function inWords(control: HTMLInputElement | HTMLSelectElement): string {
  const label = control.closest("label")?.firstChild?.textContent?.trim();
  const value = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : control.value;
  return `${label}: ${abridged(value ?? "", 30)}`;
}

export class SettingsPanel {
  readonly defaults: Fields;
  readonly #panel: HTMLDetailsElement;
  readonly #form: HTMLFormElement;

  constructor(form: HTMLFormElement, work: CurrentWork, undo: UndoList) {
    this.#form = form;
    this.#panel = find(form, "details");
    this.defaults = readForm(this.#form);
    onFormInput(this.#form, (changes, overwrites) => work.type(changes, overwrites));
    onClick(form, ".reset", () => undo.make({ ...this.defaults, speed: "" }, "Settings reset"));
  }

  show(fields: Fields, refused: Briefing["settingsProblems"], isOtherWork: boolean): void {
    fillForm(this.#form, fields);
    const reasons = new Map(refused);
    for (const name of Object.keys(this.defaults)) remark(this.#form, name, reasons.get(name) ?? "", true);
    if (isOtherWork && Object.keys(this.defaults).some((name) => reasons.has(name) && this.#isFolded(name)))
      this.#panel.open = true;

    // What has been changed stays in sight while the form is folded.
    const changed = Object.entries(readForm(this.#form)).filter(
      ([name, value]) => value && value !== this.defaults[name] && this.#isFolded(name),
    );
    const words = changed.map(([name]) => inWords(find(this.#form, `[name=${name}]`)));
    setText(find(this.#panel, "summary small"), words.join(" · "));
  }

  focus(name: string): void {
    this.#panel.open ||= this.#isFolded(name);
    find(this.#form, `[name=${name}]`).focus();
  }

  #isFolded(name: string): boolean {
    return this.#panel.querySelector(`[name=${name}]`) !== null;
  }
}
