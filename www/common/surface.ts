// A canvas that CSS sizes, with one pixel for each of the screen's.
import { html } from "./dom.ts";

type Draw = (context: CanvasRenderingContext2D, width: number, height: number) => void;

export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly #observer: ResizeObserver;
  width = 0;
  height = 0;

  constructor(attributes: Record<string, string>, onResize: () => void) {
    this.canvas = html("canvas", { width: "0", height: "0", ...attributes });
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

  /** Gives back the pixels' memory while nobody can see them. */
  sleep(): void {
    this.#observer.disconnect();
    this.canvas.width = this.canvas.height = this.width = this.height = 0;
  }

  draw(draw: Draw): void {
    if (this.width >= 1 && this.height >= 1) draw(fit(this.canvas, this.width, this.height), this.width, this.height);
  }
}

/** Gives a canvas the pixels for this size in CSS pixels, and returns its context, scaled to those. */
export function fit(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(columns / width, 0, 0, rows / height, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}
