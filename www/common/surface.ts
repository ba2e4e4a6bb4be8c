// Canvases with one pixel for each of the screen's. Every length is in CSS pixels.
import { html } from "./dom.ts";

type Draw = (context: CanvasRenderingContext2D, width: number, height: number) => void;

const pixels = (length: number): number => Math.round(length * devicePixelRatio);
/** The nearest length in whole pixels of the screen. A background of any other leaves its last pixel part bare. */
export const snapped = (length: number): number => pixels(length) / devicePixelRatio;

export class Sheet {
  readonly canvas: HTMLCanvasElement;
  /** Read when it is first drawn on, and never again. */
  isOpaque = false;
  #context: CanvasRenderingContext2D | undefined;

  constructor(attributes: Record<string, string> = {}) {
    this.canvas = html("canvas", { width: "0", height: "0", ...attributes });
    // When the graphics driver restarts, the pixels are gone.
    this.canvas.addEventListener("contextrestored", () => this.release());
  }

  /** Whether it has a picture of this size. */
  holds(width: number, height: number): boolean {
    return this.canvas.width === pixels(width) && this.canvas.height === pixels(height);
  }

  /** Makes it this size and empty, and gives its context. */
  blank(width: number, height: number): CanvasRenderingContext2D {
    if (!this.holds(width, height)) Object.assign(this.canvas, { width: pixels(width), height: pixels(height) });
    this.#context ??= this.canvas.getContext("2d", { alpha: !this.isOpaque }) as CanvasRenderingContext2D;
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

/** A sheet in the page, which CSS sizes. */
export class Surface extends Sheet {
  readonly #observer: ResizeObserver;
  width = 0;
  height = 0;

  constructor(attributes: Record<string, string>, onResize: () => void) {
    super(attributes);
    this.#observer = new ResizeObserver((entries) => {
      for (const { contentRect } of entries) ({ width: this.width, height: this.height } = contentRect);
      onResize();
    });
  }

  wake(): void {
    this.#observer.observe(this.canvas);
  }

  measure(): void {
    ({ clientWidth: this.width, clientHeight: this.height } = this.canvas);
  }

  /** For while nobody can see it. */
  sleep(): void {
    this.#observer.disconnect();
    this.width = this.height = 0;
    this.release();
  }

  draw(draw: Draw): void {
    const [width, height] = [snapped(this.width), snapped(this.height)];
    if (width > 0 && height > 0) draw(this.blank(width, height), width, height);
  }
}
