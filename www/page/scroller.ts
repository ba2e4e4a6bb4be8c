// A scrolling box whose content is far taller than what is ever drawn.
import { html } from "../common/dom.ts";

/** In pixels. Browsers cannot lay out much more, so taller content scrolls proportionally faster. */
const TALLEST = 8_000_000;

export class Scroller {
  readonly element: HTMLElement;
  readonly #spacer = html("div");
  #contentHeight = 0;
  /** The stretch to reveal once the box has a height. */
  #awaited: [top: number, bottom: number] | undefined;
  /** The box's own height. */
  height = 0;
  /** How far down the content the top of the box is. */
  offset = 0;

  /** `window` stays in view, and `draw` fills it. */
  constructor(element: HTMLElement, label: string, window: Element, draw: () => void) {
    this.element = element;
    Object.assign(element, { tabIndex: 0, role: "group", ariaLabel: label });
    element.classList.add("scroller");
    element.append(html("div", { class: "window" }, window), this.#spacer);
    const measure = (): void => {
      this.height = element.clientHeight;
      this.offset = element.scrollTop * this.#gearing();
      if (this.#awaited) this.reveal(...this.#awaited);
      draw();
    };
    element.addEventListener("scroll", measure);
    new ResizeObserver(measure).observe(element);
  }

  #gearing(): number {
    return Math.max(1, (this.#contentHeight - this.height) / (TALLEST - this.height));
  }

  set contentHeight(height: number) {
    this.#contentHeight = height;
    this.#spacer.style.height = `${Math.min(height, TALLEST)}px`;
    this.offset = Math.min(this.offset, Math.max(0, height - this.height));
  }

  /** Scrolls just far enough to bring this stretch into view. */
  reveal(top: number, bottom: number): void {
    this.#awaited = this.height === 0 ? [top, bottom] : undefined;
    const wanted = Math.min(Math.max(this.offset, bottom - this.height), top);
    const offset = Math.max(0, Math.min(wanted, this.#contentHeight - this.height));
    if (offset === this.offset || this.height === 0) return;
    this.offset = offset;
    this.element.scrollTop = offset / this.#gearing();
  }

  /** The rows to draw, and how far to shift them. */
  rows(rowHeight: number, count: number): { first: number; end: number; shift: string } {
    const first = Math.floor(this.offset / rowHeight);
    const end = Math.min(count, first + Math.ceil(Math.max(this.height, 400) / rowHeight) + 1);
    return { first, end, shift: `0 ${first * rowHeight - this.offset}px` };
  }
}
