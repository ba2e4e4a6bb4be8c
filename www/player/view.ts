// What is inside a player's shadow root.

import { paletteSheet } from "../common/colors.ts";
import { button, html, setText, svg } from "../common/dom.ts";
import type { Transport } from "../common/transport.ts";
import { hasStarted, type Player, type Status } from "../engine.ts";
import { Pictures } from "./pictures.ts";
import css from "./player.css?inline";

interface Handlers {
  redraw(): void;
  type(pattern: string): void;
  undo(): void;
  toggleSound(): void;
  nextCamera(): void;
}

const NEXT_CAMERA = "Next camera: front, side, back, top, or the juggler’s eyes";
const CAMERA = "M4 8h3l2-2.5h6L17 8h3v10.5H4zm8 2a3 3 0 1 0 0 6a3 3 0 0 0 0-6";
const SPEAKER = "M4 9.5h3.5L12 6v12l-4.5-3.5H4zM15 9q2.5 3 0 6m2.5-8.5q4.5 5.5 0 11";

/** A button in a corner of the pictures. */
function iconButton(part: string, label: string, path: string, onClick: () => void): HTMLButtonElement {
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
  return button({ class: `corner ${part}`, part, title: label, "aria-label": label }, onClick, icon);
}

/** A sheet can be used only in the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, { layout: CSSStyleSheet; palette?: CSSStyleSheet }>();

/** Gives a shadow root the player's styles, for the document that it is in now. */
export function adoptStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  let sheets = sheetsByDocument.get(view.document);
  if (!sheets) {
    // A strict content security policy blocks <style>, but not a sheet made by script.
    sheets = { layout: new view.CSSStyleSheet() };
    sheets.layout.replaceSync(css);
    sheetsByDocument.set(view.document, sheets);
  }
  if (hasStarted()) sheets.palette ??= paletteSheet(".frame", view);
  root.adoptedStyleSheets = sheets.palette ? [sheets.layout, sheets.palette] : [sheets.layout];
}

export class View {
  readonly pictures: Pictures;
  readonly transport: Transport;
  readonly frame: HTMLElement;
  readonly undo: HTMLButtonElement;
  readonly sound: HTMLButtonElement;
  /** The text that the editor was last given. */
  pattern = "";
  readonly #field: HTMLInputElement;
  readonly #editor: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #cameraButton: HTMLButtonElement;
  readonly #caption = html("p", { class: "caption", part: "caption", "aria-live": "polite" });
  readonly #problems = html("div", { class: "problems", part: "problems", role: "status" });
  readonly #transcript = html("ol", { class: "unseen", "aria-label": "The first throws" });
  #restingCaption = "";
  #crashes = false;
  #ticks = 1;
  #shownBeat: number | undefined;

  constructor(root: ShadowRoot, transport: Transport, lesson: HTMLElement, handlers: Handlers) {
    this.transport = transport;
    this.pictures = new Pictures(handlers.redraw);
    this.#field = html("input", {
      "aria-label": "Siteswap",
      placeholder: "Type a siteswap",
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
    });
    this.#field.addEventListener("input", () => handlers.type(this.#field.value));
    this.undo = button({}, handlers.undo, "Undo");
    this.#editor = html("div", { class: "editor", part: "editor" }, this.#field, this.undo);
    const { juggler, timeline, colors } = this.pictures;
    this.#cameraButton = iconButton("camera", NEXT_CAMERA, CAMERA, handlers.nextCamera);
    this.sound = iconButton("sound", "Sound", SPEAKER, handlers.toggleSound);
    this.sound.ariaPressed = "false";
    this.#stage = html(
      "div",
      { class: "stage", part: "stage" },
      juggler.element,
      this.#cameraButton,
      timeline.element,
      this.sound,
    );
    this.frame = html("div", { class: "frame", part: "frame", role: "group", lang: "en" }, this.#editor, this.#stage);
    const footer = html("div", { class: "footer" }, transport.element, this.#transcript);
    this.frame.append(this.#caption, this.#problems, footer, lesson, colors.element);
    adoptStyles(root);
    root.replaceChildren(this.frame);
  }

  show(status: Status, attributes: Record<string, string>, isLesson: boolean): void {
    const editable = "editable" in attributes;
    const pattern = attributes.pattern ?? (attributes.trick ? status.notation : "");
    this.pattern = pattern;
    this.sound.hidden = !("sound" in attributes);
    this.#shownBeat = undefined;
    this.#editor.hidden = !editable;
    if (editable && this.#field.value !== pattern) this.#field.value = pattern;
    this.transport.element.hidden = !status.showsControls;
    this.#cameraButton.hidden = !status.showsControls || !status.showsJuggler;
    this.transport.showSpeed(status.speed);

    this.#stage.classList.toggle("stale", !status.readable);
    this.#stage.style.setProperty("--rows", `${status.rows}`);
    const swaps = editable && status.swaps;
    this.pictures.show(status, swaps);
    this.frame.ariaLabel = status.name.slice(0, 70) || "Siteswap";
    this.#transcript.replaceChildren(...status.transcript.map((line) => html("li", {}, line)));

    // A crash has the caption, and notes are for the author and not the reader.
    const shown = status.problems.filter(({ kind, severity }) => severity === "error" && kind !== "crash");
    this.#problems.replaceChildren(...shown.map(({ message }) => html("p", { class: "error" }, message)));
    const hint = `Point at a throw to follow its ${status.prop}${swaps ? ", or drag its landing onto another to swap them" : ""}.`;
    this.#crashes = status.crashes;
    this.#ticks = status.ticks;
    this.#restingCaption = status.crashes ? status.summary : "";
    // A step has its own words.
    const explains = status.showsTimeline && !isLesson;
    if (explains && status.readable && !status.crashes) this.#restingCaption = `${status.summary} ${hint}`;
    this.#caption.classList.toggle("full", explains);
    this.#caption.classList.toggle("floating", isLesson && !status.crashes);
  }

  draw(player: Player): void {
    this.pictures.draw(player);
    this.showTime(player);
  }

  showTime(player: Player): void {
    const time = player.time();
    if (Math.floor(time) !== this.#shownBeat) {
      this.#shownBeat = Math.floor(time);
      const [min = 0, max = 0] = player.scrubberRange();
      this.transport.showRange(
        min,
        max,
        time < 0 ? "before the first throw" : `beat ${Math.floor(time / this.#ticks) + 1}`,
      );
    }
    this.transport.showPosition(time);
  }

  showCaption(caption: string | undefined): void {
    setText(this.#caption, caption ?? this.#restingCaption);
    this.#caption.part.toggle("crash", this.#caption.classList.toggle("error", this.#crashes && !caption));
  }
}
