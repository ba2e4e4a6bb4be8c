// Finding the page's elements, and reading and filling its forms.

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

/** Controls that the fields do not name go back to their defaults. */
export function fillForm(form: HTMLFormElement, fields: Fields): void {
  for (const control of controlsOf(form)) {
    const value = fields[control.name];
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.max(
        0,
        [...control.options].findIndex((option) => option.value === value),
      );
    } else if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = value ?? control.defaultValue;
  }
}

/** The page's forms act as they change, and are never sent. */
export function onFormInput(form: HTMLFormElement, action: () => void): void {
  form.addEventListener("input", action);
  form.addEventListener("submit", (event) => event.preventDefault());
}

/** "12,345". The first call of toLocaleString takes longer than a frame. */
export const grouped = (count: number | bigint): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number | bigint, noun: string): string =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** Long text is cut for display only. */
export const abridged = (text: string, length = 80): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
