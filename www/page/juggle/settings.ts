// The folded form of settings. A value that is refused is reported at its field.
import { setText } from "../../common/dom.ts";
import type { Briefing } from "../../engine.ts";
import { abridged, type Fields, fillForm, find, onClick, onFormInput, readForm, remark } from "../elements.ts";
import type { CurrentWork } from "../work/tab.ts";
import type { UndoList } from "./undo.ts";

export class SettingsPanel {
  readonly defaults: Fields;
  readonly #panel: HTMLDetailsElement;
  readonly #form: HTMLFormElement;

  constructor(panel: HTMLDetailsElement, work: CurrentWork, undo: UndoList) {
    this.#panel = panel;
    this.#form = find(panel, "form");
    this.defaults = readForm(this.#form);
    onFormInput(this.#form, (changes, overwrites) => work.type(changes, overwrites));
    onClick(panel, ".reset", () => undo.make({ ...this.defaults, speed: "" }, "Settings reset"));
  }

  show(fields: Fields, refused: Briefing["settingsProblems"], isOtherWork: boolean): void {
    fillForm(this.#form, fields);
    const reasons = new Map(refused);
    for (const name of Object.keys(this.defaults)) remark(this.#form, name, reasons.get(name) ?? "", true);
    if (isOtherWork && Object.keys(this.defaults).some((name) => reasons.has(name))) this.#panel.open = true;

    // What has been changed stays in sight while the form is folded.
    const changed = Object.entries(readForm(this.#form)).filter(
      ([name, value]) => value && value !== this.defaults[name],
    );
    const words = changed.map(([name, value]) => `${name} ${abridged(value, 20)}`);
    setText(find(this.#panel, "summary small"), words.join(", "));
  }

  focus(name: string): void {
    this.#panel.open = true;
    find(this.#form, `[name=${name}]`).focus();
  }
}
