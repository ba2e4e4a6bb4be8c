// A passing message at the foot of the page.
import { find } from "./elements.ts";

let toastTimer: number | undefined;

/** A passing message, shown for as long as it takes to read. */
export function toast(message: string): void {
  const element = find(document, "#toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 2000 + 60 * message.length);
}
