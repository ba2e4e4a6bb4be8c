// Finding the page's elements, and reading and filling its forms.

import { html } from "../common/dom.ts";

export type Fields = Record<string, string>;

export function find<Found extends Element = HTMLElement>(within: ParentNode, selector: string): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`index.html has no ${selector}`);
  return found;
}

export function onClick(within: ParentNode, selector: string, action: () => void): HTMLButtonElement {
  const found = find<HTMLButtonElement>(within, selector);
  found.addEventListener("click", action);
  return found;
}

export const fromTemplate = (id: string): DocumentFragment =>
  document.importNode(find<HTMLTemplateElement>(document, `#${id}`).content, true);

const controlsOf = (form: HTMLFormElement): (HTMLInputElement | HTMLSelectElement)[] => [
  ...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]"),
];

/** A box that is not ticked is "". */
export function readForm(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  return Object.fromEntries(controlsOf(form).map(({ name }) => [name, `${data.get(name) ?? ""}`]));
}

/** What a link written by hand may say for a box that is not ticked. */
export const isTicked = (value = ""): boolean => !/^(|0|false|no|off)$/i.test(value.trim());

/** Shows the fields in the controls that have their names. */
export function fillForm(form: HTMLFormElement, fields: Fields): void {
  for (const control of controlsOf(form)) {
    const value = fields[control.name] ?? "";
    if (control instanceof HTMLSelectElement) choose(control, value);
    else if (control.type === "checkbox") control.checked = isTicked(value);
    else setValue(control, value);
  }
}

/** A link can hold a value that the list does not offer, which is then shown as one more choice. */
function choose(select: HTMLSelectElement, value: string): void {
  for (const extra of select.querySelectorAll<HTMLOptionElement>(".extra")) {
    if (extra.value !== value) extra.remove();
  }
  if (![...select.options].some((option) => option.value === value)) {
    select.append(html("option", { class: "extra", value }, abridged(value, 30)));
  }
  select.value = value;
}

/** Replaces a box's contents. If one of its buttons had the focus, the one in the same place has it afterwards. */
export function refill(box: HTMLElement, ...contents: (Node | string)[]): void {
  const focused = [...box.querySelectorAll("button")].indexOf(document.activeElement as HTMLButtonElement);
  box.replaceChildren(...contents);
  const buttons = box.querySelectorAll("button");
  buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
}

/** Setting the same value again would move the caret. */
export function setValue(input: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (input.value !== value) input.value = value;
}

export const isWhollySelected = (field: HTMLInputElement | HTMLTextAreaElement): boolean =>
  field.value !== "" && field.selectionStart === 0 && field.selectionEnd === field.value.length;

/** Whether replacing the selection would lose more than a word or two. */
export function isMuchSelected(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  const selected = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  // A short number in a form is not work.
  const least = field instanceof HTMLTextAreaElement ? 1 : 3;
  return selected > 20 || (selected >= least && 2 * selected > field.value.length);
}

/** Calls `action` on each input in or below an element. It is told whether that wrote over much of a field's text. */
export function onTyping(element: HTMLElement, action: (overwrites: boolean, event: Event) => void): void {
  let overwrites = false;
  element.addEventListener("beforeinput", ({ target, inputType }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    overwrites = isField && isMuchSelected(target) && !inputType.startsWith("history");
  });
  element.addEventListener("input", (event) => {
    action(overwrites, event);
    overwrites = false;
  });
}

/** Shows a line of text under a control, or takes it away. A screen reader reads it with the control. */
export function remark(form: HTMLFormElement, name: string, text: string, isError: boolean): void {
  const control = find(form, `[name=${name}]`);
  const label = control.closest("label");
  label?.querySelector("small")?.remove();
  if (text) label?.append(html("small", { class: isError ? "error" : "" }, text));
  control.ariaInvalid = text && isError ? "true" : null;
}

/** The page's forms act as they change, and are never sent. */
export function onFormInput(form: HTMLFormElement, action: (changed: Fields, overwrites: boolean) => void): void {
  onTyping(form, (overwrites, { target }) => {
    const { name } = target as HTMLInputElement;
    action({ [name]: readForm(form)[name] ?? "" }, overwrites);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
}

/** "12,345". The first call of toLocaleString takes longer than a frame. */
export const grouped = (count: number | bigint): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number | bigint, noun: string): string =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** Long text is cut for display only. */
export const abridged = (text: string, length = 80): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export const fileName = (notation: string, extension: string): string =>
  `siteswap-${notation.replace(/[^a-z0-9]/gi, "").slice(0, 40) || "pattern"}.${extension}`;
