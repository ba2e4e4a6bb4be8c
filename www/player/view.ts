// What is inside a player's shadow root.
import type { Player, Status, Theme } from "../../build/package/engine.js";
import { Colors, paletteSheet } from "../common/colors.ts";
import { button, html, setText } from "../common/dom.ts";
import { afterDrawing } from "../common/frames.ts";
import { fit, Surface } from "../common/surface.ts";
import type { Transport } from "../common/transport.ts";
import css from "./player.css?inline";

interface Handlers {
  redraw(): void;
  type(pattern: string): void;
  undo(): void;
}

/** In pixels, as in player.css: how far the timeline's backdrop can slide before it is drawn again. */
const SLIDE = 96;

let sheet: CSSStyleSheet | undefined;
let palette: CSSStyleSheet | undefined;

/** Shows the element's own children, in the room that the player will take, until the engine has started. */
export function showFallback(root: ShadowRoot): void {
  // A strict content security policy blocks <style>, but not a sheet made by script.
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
  root.append(html("slot", { class: "waiting" }));
}

export class View {
  readonly colors: Colors;
  readonly juggler: Surface;
  readonly timeline: Surface;
  readonly transport: Transport;
  readonly frame: HTMLElement;
  readonly undo: HTMLButtonElement;
  readonly #field: HTMLInputElement;
  readonly #editor: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #caption = html("p", { class: "caption", part: "caption", "aria-live": "polite" });
  readonly #problems = html("div", { class: "problems", part: "problems", role: "status" });
  readonly #transcript = html("ol", { class: "unseen", "aria-label": "The first throws" });
  #restingCaption = "";
  #crashes = false;
  readonly #backdrop = html("canvas", { class: "backdrop", "aria-hidden": "true" });
  readonly #track = html("div", { class: "timeline", part: "timeline" }, this.#backdrop);
  #backdropTheme: Theme | undefined;

  constructor(root: ShadowRoot, transport: Transport, handlers: Handlers) {
    this.transport = transport;
    this.colors = new Colors(handlers.redraw);
    this.juggler = new Surface({ class: "juggler", part: "juggler", role: "img" }, handlers.redraw);
    // "application" makes a screen reader hand the arrow keys over.
    const timeline = { class: "overlay", role: "application", tabindex: "0" };
    this.timeline = new Surface(timeline, handlers.redraw);
    this.#field = html("input", {
      "aria-label": "Siteswap",
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
    });
    this.#field.addEventListener("input", () => handlers.type(this.#field.value));
    this.undo = button({}, handlers.undo, "Undo");
    this.#editor = html("div", { class: "editor", part: "editor" }, this.#field, this.undo);
    this.#stage = html("div", { class: "stage", part: "stage" }, this.juggler.canvas, this.#track);
    this.#track.append(this.timeline.canvas);
    this.frame = html("div", { class: "frame", part: "frame", role: "group", lang: "en" }, this.#editor, this.#stage);
    this.frame.append(this.#caption, this.#problems, transport.element, this.#transcript, this.colors.element);
    palette ??= paletteSheet(".frame");
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, palette];
    root.replaceChildren(this.frame);
  }

  show(status: Status, host: Element, transcript: string[]): void {
    const editable = host.hasAttribute("editable");
    const pattern = host.getAttribute("pattern") ?? "";
    this.#editor.hidden = !editable;
    if (editable && this.#field.value !== pattern) this.#field.value = pattern;
    this.transport.element.hidden = host.getAttribute("controls") === "none";
    this.transport.showSpeed(status.speed);

    this.#stage.classList.toggle("stale", !status.readable);
    this.#stage.style.setProperty("--rows", `${status.rows}`);
    this.juggler.canvas.hidden = !status.showsJuggler;
    this.#track.hidden = !status.showsTimeline;
    this.frame.ariaLabel = `Siteswap ${status.notation.slice(0, 60)}`;
    this.juggler.canvas.ariaLabel = `A juggler. ${status.summary}`;
    const keys = editable ? " Enter picks up its landing, and Enter on another throw swaps the two." : "";
    this.timeline.canvas.ariaLabel = `Timeline. The arrow keys choose a throw.${keys}`;
    this.#transcript.replaceChildren(...transcript.map((line) => html("li", {}, line)));

    // A crash has the caption, and other readings are for the author and not the reader.
    const shown = status.problems.filter(({ kind, severity }) =>
      severity === "error" ? kind !== "crash" : kind === "setting",
    );
    this.#problems.replaceChildren(...shown.map(({ severity, message }) => html("p", { class: severity }, message)));
    const hint = `Point at a throw to follow its ball${editable ? ", or drag its landing onto another to swap them" : ""}.`;
    this.#crashes = status.crashes;
    this.#restingCaption = status.crashes ? status.summary : "";
    if (status.showsTimeline && status.readable && !status.crashes) this.#restingCaption = `${status.summary} ${hint}`;
    this.#caption.classList.toggle("full", status.showsTimeline);
  }

  draw(player: Player): void {
    const [{ theme }, backdrop] = [this.colors, this.#backdrop];
    this.juggler.draw((context, width, height) => player.drawJuggler(context, width, height, theme));
    this.timeline.draw((context, width, height) => {
      const isUsable = theme === this.#backdropTheme && backdrop.height === context.canvas.height;
      const slide = isUsable ? player.slide(width, height) : undefined;
      if (slide === undefined) player.drawBackdrop(fit(backdrop, width + SLIDE, height), width, height, theme, SLIDE);
      this.#backdropTheme = theme;
      player.drawOverlay(context, theme);
      // Whole pixels of the screen keep it sharp.
      const shift = `${-Math.round((slide ?? 0) * devicePixelRatio) / devicePixelRatio}px`;
      afterDrawing(() => backdrop.style.setProperty("translate", shift));
    });
    this.transport.showPosition(player.time());
  }

  showCaption(caption: string | undefined): void {
    setText(this.#caption, caption ?? this.#restingCaption);
    this.#caption.classList.toggle("error", this.#crashes && !caption);
  }

  setAwake(awake: boolean): void {
    for (const surface of [this.juggler, this.timeline]) awake ? surface.wake() : surface.sleep();
    if (awake) return;
    this.colors.free();
    this.#backdrop.width = 0;
  }
}
