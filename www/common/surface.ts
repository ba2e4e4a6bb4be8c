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

  /** Gives back the pixels' memory while nobody can see them. */
  sleep(): void {
    this.#observer.disconnect();
    this.canvas.width = this.canvas.height = this.width = this.height = 0;
  }

  draw(draw: Draw): void {
    const { canvas, width, height } = this;
    const context = width >= 1 && height >= 1 && canvas.getContext("2d");
    if (!context) return;
    const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
    context.setTransform(columns / width, 0, 0, rows / height, 0, 0);
    draw(context, width, height);
  }
}
