// Canvases with one pixel for each of the screen's. Every length is in CSS pixels.
import { html } from "./dom.ts";

type Draw = (context: CanvasRenderingContext2D, width: number, height: number) => void;

const pixels = (length: number): number => Math.round(length * devicePixelRatio);
/** The nearest length in whole pixels of the screen. A background of any other leaves its last pixel part bare. */
export const snapped = (length: number): number => pixels(length) / devicePixelRatio;

export class Sheet {
  protected canvas = this.#create();
  #context: CanvasRenderingContext2D | undefined;
  #isOpaque = false;

  #create(): HTMLCanvasElement {
    const canvas = html("canvas", { width: "0", height: "0" });
    // When the graphics driver restarts, the pixels are gone.
    canvas.addEventListener("contextrestored", () => this.release());
    return canvas;
  }

  /** Whether it has a picture of this size. */
  holds(width: number, height: number): boolean {
    return this.canvas.width === pixels(width) && this.canvas.height === pixels(height);
  }

  /** Makes it this size and empty, and gives its context. */
  blank(width: number, height: number, isOpaque = false): CanvasRenderingContext2D {
    // A canvas is opaque or clear for life.
    if (isOpaque !== this.#isOpaque) {
      const canvas = this.#create();
      this.canvas.replaceWith(canvas);
      this.canvas = canvas;
      this.#context = undefined;
      this.#isOpaque = isOpaque;
    }
    if (!this.holds(width, height)) Object.assign(this.canvas, { width: pixels(width), height: pixels(height) });
    this.#context ??= this.canvas.getContext("2d", { alpha: !isOpaque }) as CanvasRenderingContext2D;
    this.#context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#context.clearRect(0, 0, width + 1, height + 1);
    return this.#context;
  }

  /** Fills a strip of another sheet from this one, slid to the left. Whole pixels of the screen keep it sharp. */
  copy(context: CanvasRenderingContext2D, left: number, right: number, slide = 0): void {
    const [x, width, { height }, scale] = [pixels(left), pixels(right) - pixels(left), this.canvas, devicePixelRatio];
    context.globalAlpha = 1;
    context.drawImage(this.canvas, x + pixels(slide), 0, width, height, x / scale, 0, width / scale, height / scale);
  }

  /** Gives back the pixels' memory. */
  release(): void {
    this.canvas.width = 0;
  }
}

/** A sheet that fills an element of the page, which CSS sizes. */
export class Surface extends Sheet {
  readonly element: HTMLElement;
  readonly #observer: ResizeObserver;
  readonly #onResize: () => void;
  width = 0;
  height = 0;

  constructor(attributes: Record<string, string>, onResize: () => void) {
    super();
    this.element = html("div", attributes, this.canvas);
    this.#onResize = onResize;
    this.#observer = new ResizeObserver((entries) => {
      for (const { contentRect } of entries) ({ width: this.width, height: this.height } = contentRect);
      onResize();
    });
  }

  wake(): void {
    this.#observer.observe(this.element);
    // Zooming changes the size of a pixel, and may leave the element's as it was.
    addEventListener("resize", this.#onResize);
  }

  measure(): void {
    ({ clientWidth: this.width, clientHeight: this.height } = this.element);
  }

  /** For while nobody can see it. */
  sleep(): void {
    this.#observer.disconnect();
    removeEventListener("resize", this.#onResize);
    this.width = this.height = 0;
    this.release();
  }

  /** The browser puts an opaque canvas on the screen in half the time. */
  draw(draw: Draw, isOpaque = false): void {
    const [width, height] = [snapped(this.width), snapped(this.height)];
    if (width > 0 && height > 0) draw(this.blank(width, height, isOpaque), width, height);
  }
}
