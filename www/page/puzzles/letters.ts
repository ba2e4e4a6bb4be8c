// A row of letters, each of which leads to its place in a picture.
import { button } from "../../common/dom.ts";

interface Letter {
  letter: string;
  label: string;
  /** A name from the palette. */
  color: string;
  choose(): void;
}

export function letterButton({ letter, label, color, choose }: Letter): HTMLButtonElement {
  const made = button({ "aria-label": `${letter}, ${label}`, title: label }, choose, letter);
  made.style.setProperty("--color", `var(--${color})`);
  made.style.setProperty("--on-color", `var(--on-${color})`);
  return made;
}

/** Marks one letter of the row as the current one, and those after it as still to come. */
export function markLetter(row: HTMLElement, current: number): void {
  for (const [i, letter] of [...row.children].entries()) {
    letter.ariaCurrent = i === current ? "step" : null;
    letter.classList.toggle("ahead", i > current);
  }
}
