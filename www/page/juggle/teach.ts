// "Teach this": the steps of a lesson, to edit, reorder, preview and take away.

import { html, setText } from "../../common/dom.ts";
import { ATTRIBUTES, type Step, steps as workOutSteps } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { abridged, type Fields, fileName, find, fromTemplate, onClick, onTyping, setValue } from "../elements.ts";
import { setAttributes, snippet, stepList } from "../markup.ts";
import { copy } from "../transfer.ts";
import type { CurrentWork } from "../work/tab.ts";
import { saveGif } from "./gif.ts";
import type { UndoList } from "./undo.ts";

/** The tab's `steps` field, as JSON. While that is empty, the steps are worked out for whatever is playing. */
interface Written {
  /** The pattern that they were begun for. */
  pattern: string;
  steps: Step[];
}

const MOST_STEPS = 100;

/** A link can hold anything. */
function parse(field: string): Written | undefined {
  const isAttribute = ([name, value]: [string, unknown]): boolean =>
    typeof value === "string" && name !== "src" && (ATTRIBUTES.values as string[]).includes(name);
  const checked = ({ words, attributes }: Step): Step => ({
    words: `${words}`,
    attributes: Object.fromEntries(Object.entries(attributes).filter(isAttribute)),
  });
  try {
    const { pattern, steps } = JSON.parse(field) as Written;
    return { pattern: `${pattern}`, steps: steps.slice(0, MOST_STEPS).map(checked) };
  } catch {
    return undefined;
  }
}

export class TeachPanel {
  readonly #panel: HTMLDetailsElement;
  readonly #list: HTMLElement;
  readonly #work: CurrentWork;
  readonly #undo: UndoList;
  #preview: SiteswapPlayer | undefined;
  #attributes: Fields = {};
  #written: Written = { pattern: "", steps: [] };

  constructor(panel: HTMLDetailsElement, work: CurrentWork, undo: UndoList) {
    this.#panel = panel;
    this.#work = work;
    this.#undo = undo;
    this.#list = find(panel, ".steps");
    panel.addEventListener("toggle", () => this.#draw());
    onClick(panel, ".add-step", () => {
      this.#rearrange((steps) => steps.push({ words: "", attributes: {} }));
      find(this.#list, "li:last-child textarea").focus();
    });
    onClick(panel, ".work-out", () => undo.make({ steps: "" }, "Steps worked out again"));
    onClick(panel, ".copy-lesson", () => copy(snippet(this.#attributes, this.#written.steps), "Lesson"));
    onClick(panel, ".save-gifs", () => this.#saveGifs([...this.#written.steps.keys()]));
  }

  /** Each step says for itself how it starts. */
  show({ start: _, ...attributes }: Fields): void {
    this.#attributes = attributes;
    this.#draw();
  }

  #draw(): void {
    if (!this.#panel.open) {
      this.#preview?.remove();
      this.#preview = undefined;
      return;
    }
    const pattern = abridged(this.#attributes.pattern?.trim() ?? "", 40);
    const edited = parse(this.#work.fields.steps ?? "");
    this.#written = edited ?? { pattern, steps: workOutSteps(this.#attributes) };
    const { steps } = this.#written;
    let remark = steps.length === 0 && !edited ? "There are steps only for a pattern that can be juggled." : "";
    if (this.#written.pattern !== pattern) remark = `These steps were written for ${this.#written.pattern}.`;
    if (steps.length === MOST_STEPS) remark += " A lesson here has 100 steps at most, and any more are left out.";
    setText(find(this.#panel, ".remark"), remark);
    find(this.#panel, ".work-out").hidden = !this.#work.fields.steps;
    find<HTMLButtonElement>(this.#panel, ".add-step").disabled = steps.length >= MOST_STEPS;
    setText(find(this.#panel, ".lesson-snippet"), snippet(this.#attributes, steps));

    // The rows stay, so that the one that is being typed in keeps its caret.
    while (this.#list.children.length < steps.length) this.#addRow(this.#list.children.length);
    while (this.#list.children.length > steps.length) this.#list.lastChild?.remove();
    for (const [i, step] of steps.entries()) this.#fillRow(i, step);

    this.#preview ??= this.#makePreview();
    setAttributes(this.#preview, this.#attributes);
    this.#preview.replaceChildren(stepList(steps));
    this.#markShown();
  }

  #makePreview(): SiteswapPlayer {
    const preview = find(this.#panel, ".preview").appendChild(html("siteswap-player"));
    preview.addEventListener("stepchange", () => this.#markShown());
    return preview;
  }

  #markShown(): void {
    const shown = Math.max(1, this.#preview?.lessonStep ?? 0);
    for (const [i, row] of [...this.#list.children].entries()) row.ariaCurrent = i + 1 === shown ? "step" : null;
  }

  #addRow(i: number): void {
    const row = this.#list.appendChild(find(fromTemplate("step"), "li"));
    find(row, "fieldset").ariaLabel = `Step ${i + 1}`;
    setText(find(row, ".number"), `${i + 1}`);
    for (const type of ["focusin", "click"]) {
      row.addEventListener(type, () => this.#preview && Object.assign(this.#preview, { lessonStep: i + 1 }), true);
    }
    onTyping(row, (_, { target }) => {
      const { name, value } = target as HTMLInputElement;
      const steps = structuredClone(this.#written.steps);
      const step = steps[i] as Step;
      if (name === "words") step.words = value;
      else if (value) step.attributes[name] = value;
      else delete step.attributes[name];
      this.#work.edit(this.#field(steps));
    });
    const move = (by: number, selector: string): void => {
      this.#rearrange((steps) => steps.splice(i + by, 0, ...steps.splice(i, 1)));
      const moved = this.#list.children[i + by] as HTMLElement;
      (moved.querySelector<HTMLElement>(`${selector}:enabled`) ?? find(moved, ".number")).focus();
    };
    onClick(row, ".earlier", () => move(-1, ".earlier"));
    onClick(row, ".later", () => move(1, ".later"));
    onClick(row, ".remove", () => this.#rearrange((steps) => steps.splice(i, 1)));
    onClick(row, ".gif", () => this.#saveGifs([i]));
    onClick(row, ".number", () => this.#preview?.scrollIntoView({ block: "nearest" }));
  }

  #fillRow(i: number, { words, attributes }: Step): void {
    const row = this.#list.children[i] as HTMLElement;
    for (const input of row.querySelectorAll<HTMLInputElement>("[name]")) {
      setValue(input, input.name === "words" ? words : (attributes[input.name] ?? ""));
    }
    find<HTMLButtonElement>(row, ".earlier").disabled = i === 0;
    find<HTMLButtonElement>(row, ".later").disabled = i === this.#written.steps.length - 1;
  }

  #field(steps: Step[]): Fields {
    return { steps: JSON.stringify({ ...this.#written, steps }) };
  }

  #rearrange(change: (steps: Step[]) => void): void {
    const steps = [...this.#written.steps];
    change(steps);
    this.#undo.make(this.#field(steps), "Steps changed");
  }

  async #saveGifs(numbers: number[]): Promise<void> {
    const [attributes, { pattern, steps }] = [this.#attributes, this.#written];
    for (const i of numbers) {
      await saveGif({ ...attributes, ...steps[i]?.attributes }, fileName(pattern, `step-${i + 1}.gif`));
    }
  }
}
