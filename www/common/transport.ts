// Play, pause, step, scrubber and speed: the controls of anything that plays.
import { button, html, svg } from "./dom.ts";
import { afterDrawing } from "./frames.ts";

interface Controlled {
  toggle(): void;
  step(by: number): void;
  scrub(to: number): void;
  restart(): void;
  setSpeed(speed: number): void;
}

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zm7 0h3v14h-3z",
  restart: "M6 6h1v12H6zm12 0v12l-8-6z",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
};
const SPEEDS = [0.1, 0.25, 0.5, 0.75, 1, 2];

export class Transport {
  readonly element: HTMLElement;
  readonly #toggle: HTMLButtonElement;
  readonly #scrubber = html("input", { type: "range", step: "any", "aria-label": "Position" });
  readonly #speed = html("select", { "aria-label": "Speed" });

  #position = Number.NaN;
  #range = 0;

  /** `unit` is what one step is called. */
  constructor(unit: string, controlled: Controlled) {
    const control = (icon: keyof typeof ICONS, label: string, action: () => void): HTMLButtonElement => {
      const picture = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] }));
      return button({ class: icon, title: label, "aria-label": label }, action, picture);
    };
    this.#toggle = control("play", "Play", () => controlled.toggle());
    this.#scrubber.addEventListener("input", () => controlled.scrub(this.#scrubber.valueAsNumber));
    this.#scrubber.addEventListener("keydown", (event) => {
      const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      controlled.step(by);
    });
    this.#speed.addEventListener("input", () => controlled.setSpeed(Number(this.#speed.value)));
    this.element = html(
      "div",
      { class: "transport", part: "controls" },
      this.#toggle,
      control("restart", "Back to the start", () => controlled.restart()),
      control("back", `Previous ${unit}`, () => controlled.step(-1)),
      control("forward", `Next ${unit}`, () => controlled.step(1)),
      this.#scrubber,
      this.#speed,
    );
  }

  showPlaying(playing: boolean): void {
    this.#toggle.title = this.#toggle.ariaLabel = playing ? "Pause" : "Play";
    this.#toggle.querySelector("path")?.setAttribute("d", playing ? ICONS.pause : ICONS.play);
  }

  showSpeed(speed: number): void {
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const option = (value: number): HTMLElement => html("option", { value: `${value}` }, `${+value.toFixed(2)}×`);
    this.#speed.replaceChildren(...speeds.map(option));
    this.#speed.value = `${speed}`;
  }

  showRange(min: number, max: number, words: string): void {
    this.#position = Number.NaN;
    this.#range = max - min;
    Object.assign(this.#scrubber, { min, max, ariaValueText: words });
  }

  showPosition(position: number): void {
    // Moving the thumb lays the page out again, which is not worth doing for less than a pixel or two.
    if (Math.abs(position - this.#position) < this.#range / 400) return;
    this.#position = position;
    afterDrawing(() => {
      this.#scrubber.valueAsNumber = position;
    });
  }
}
