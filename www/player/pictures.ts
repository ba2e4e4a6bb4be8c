// A player's two canvases. What changes seldom on the timeline is drawn off screen, and copied in on every frame.

import { Colors } from "../common/colors.ts";
import { Sheet, Surface, snapped } from "../common/surface.ts";
import { gutter, type Player, type Status, type Theme } from "../engine.ts";

/** In pixels: how far the timeline's backdrop can slide before it is drawn again. */
const SLIDE = 96;

export class Pictures {
  readonly colors: Colors;
  readonly juggler: Surface;
  readonly timeline: Surface;
  readonly #backdrop = new Sheet();
  /** What the backdrop was drawn in. */
  #theme: Theme | undefined;
  #isPrinting = false;
  /** Until a pattern has been read there is nothing to paint, and an opaque canvas would be black. */
  #hasPattern = false;

  constructor(redraw: () => void) {
    this.colors = new Colors(redraw);
    this.juggler = new Surface({ class: "juggler", part: "juggler", role: "img", tabindex: "0" }, redraw);
    // "application" makes a screen reader hand the arrow keys over.
    this.timeline = new Surface({ class: "timeline", part: "timeline", role: "application", tabindex: "0" }, redraw);
  }

  show(status: Status, editable: boolean): void {
    const [juggler, timeline] = [this.juggler.element, this.timeline.element];
    juggler.hidden = !status.showsJuggler;
    timeline.hidden = !status.showsTimeline;
    juggler.ariaLabel = `A juggler. ${status.summary} The arrow keys turn the camera.`;
    const keys = editable ? " Enter picks up its landing, and Enter on another throw swaps the two." : "";
    timeline.ariaLabel = `Timeline. The arrow keys choose a throw.${keys}`;
    this.#theme = undefined;
    this.#hasPattern ||= status.readable;
  }

  /** Reads the sizes and the colours now, and not when a change in them is reported. */
  measure(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    this.colors.free();
    for (const surface of [this.juggler, this.timeline]) surface.measure();
  }

  setAwake(awake: boolean): void {
    for (const surface of [this.juggler, this.timeline]) awake ? surface.wake() : surface.sleep();
    if (awake) return;
    this.colors.free();
    this.#backdrop.release();
  }

  draw(player: Player): void {
    if (!this.#hasPattern) return;
    const { theme } = this.colors;
    const backdrop = this.#backdrop;
    // On paper, an opaque canvas has a black hairline round it.
    const isOpaque = this.colors.isOpaque && !this.#isPrinting;
    if (theme !== this.#theme) this.#backdrop.release();
    this.#theme = theme;
    this.juggler.draw((context, width, height) => player.drawJuggling(context, width, height, theme), isOpaque);
    this.timeline.draw((context, width, height) => {
      const [fixed, spare] = [gutter(), snapped(SLIDE)];
      const sheetWidth = width + spare;
      const slide = backdrop.holds(sheetWidth, height) ? player.slide(width, height) : undefined;
      if (slide === undefined) player.drawBackdrop(backdrop.blank(sheetWidth, height), width, height, theme, spare);
      backdrop.copy(context, fixed, width, slide);
      player.drawOverlay(context, theme);
      context.clearRect(0, 0, snapped(fixed), height);
      backdrop.copy(context, 0, fixed);
    }, isOpaque);
  }
}
