// The cipher's paper on a scrolling canvas, which can be played and stepped.

import { Colors } from "../../common/colors.ts";
import { requestFrame } from "../../common/frames.ts";
import { Surface } from "../../common/surface.ts";
import { Transport } from "../../common/transport.ts";
import { CipherPaper, PuzzleInput } from "../../engine.ts";
import { Scroller } from "../scroller.ts";

const HOPS_A_SECOND = 1.3;
/** In pixels: how much of the paper stays in view around the hop. */
const MARGIN = 70;

export class PaperPlayer {
  paper = new CipherPaper(new PuzzleInput("cipher", ""));
  readonly #surface = new Surface({ role: "img", "aria-label": "The paper’s cells, with a hop for each skip" }, () =>
    this.#fit(),
  );
  readonly #colors = new Colors(() => this.#draw());
  readonly #scroller: Scroller;
  readonly #transport: Transport;
  readonly #onStep: (step: number, isChosen: boolean) => void;
  /** In hops. Step `n` runs from `n` to `n + 1`. */
  #progress = 0;
  #shownStep: number | undefined;
  #speed = 1;
  #isPlaying = false;

  /** `onStep` is told whether the person went to the step, or it came with new text. */
  constructor(box: HTMLElement, onStep: (step: number, isChosen: boolean) => void) {
    this.#onStep = onStep;
    this.#scroller = new Scroller(box, "The paper", this.#surface.element, () => this.#draw());
    this.#transport = new Transport("skip", {
      toggle: () => this.#play(!this.#isPlaying),
      step: (by) => this.choose(this.#step() + by),
      scrub: (to) => this.#goTo(to),
      restart: () => this.choose(0),
      setSpeed: (speed) => {
        this.#speed = speed;
      },
    });
    this.#transport.showSpeed(this.#speed);
    box.after(this.#transport.element, this.#colors.element);
    this.#surface.wake();
    this.#surface.element.addEventListener("click", ({ offsetX, offsetY }) => {
      const step = this.paper.stepAtPoint(offsetX, offsetY + this.#scroller.offset, this.#surface.width);
      if (step !== undefined) this.choose(step);
    });
  }

  /** Shows another paper, read to its end. */
  load(input: PuzzleInput): void {
    this.paper.free();
    this.paper = new CipherPaper(input);
    this.#play(false);
    this.#progress = this.paper.steps();
    this.#shownStep = undefined;
    this.#announce(false);
    this.#fit();
  }

  choose(step: number): void {
    this.#goTo(Math.max(step, 0) + 1);
  }

  #step(): number {
    return Math.max(0, Math.ceil(this.#progress) - 1);
  }

  #goTo(progress: number, keepsPlaying = false): void {
    this.#progress = Math.min(progress, this.paper.steps());
    if (!keepsPlaying || this.#progress === this.paper.steps()) this.#play(false);
    this.#announce(true);
    this.#follow();
  }

  #play(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#transport.showPlaying(isPlaying);
    if (!isPlaying) return;
    if (this.#progress >= this.paper.steps()) this.#progress = 0;
    requestFrame(this.#frame);
  }

  readonly #frame = (seconds: number): boolean => {
    // A hidden tab has no width.
    if (this.#surface.width === 0) this.#play(false);
    if (this.#isPlaying) this.#goTo(this.#progress + seconds * this.#speed * HOPS_A_SECOND, true);
    return this.#isPlaying;
  };

  #announce(isChosen: boolean): void {
    if (this.#shownStep === this.#step()) return;
    this.#shownStep = this.#step();
    this.#transport.showRange(0, this.paper.steps(), this.paper.describe(this.#shownStep));
    this.#onStep(this.#shownStep, isChosen);
  }

  #fit(): void {
    if (this.#surface.width === 0) return;
    const height = this.paper.height(this.#surface.width);
    this.#scroller.contentHeight = height;
    this.#scroller.element.style.setProperty("--content", `${height}px`);
    this.#follow();
  }

  #follow(): void {
    const y = this.paper.focus(this.#progress, this.#surface.width);
    this.#scroller.reveal(y - MARGIN, y + MARGIN);
    this.#draw();
  }

  #draw(): void {
    this.#transport.showPosition(this.#progress);
    this.#surface.draw((context, width, height) =>
      this.paper.draw(context, width, height, this.#colors.theme, this.#scroller.offset, this.#progress),
    );
  }
}
