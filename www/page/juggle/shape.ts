// "Shape the hands": the points of a hand path as handles on a juggler who stands still.

import { Colors } from "../../common/colors.ts";
import { html, setText } from "../../common/dom.ts";
import { Surface } from "../../common/surface.ts";
import { type Handle, type HandleKind, type Shaper, shaperFor } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { type Fields, find, onClick } from "../elements.ts";
import { setAttributes } from "../markup.ts";
import type { UndoList } from "./undo.ts";

const LABEL = "Hands shaped";
const NAMES: Record<HandleKind, string> = { throw: "Throw", reach: "Empty hand", catch: "Catch", carry: "Carry" };
/** In pixels, across and down. With Shift, a key goes five times as far. */
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, -4],
  ArrowDown: [0, 4],
};

export class ShapePanel {
  readonly #panel: HTMLDetailsElement;
  readonly #undo: UndoList;
  readonly #surface = new Surface({ role: "img", "aria-label": "The juggler, and one hand’s way" }, () => this.#draw());
  readonly #colors = new Colors(() => this.#draw());
  readonly #layer = html("div", { class: "handles" });
  readonly #throws: HTMLSelectElement;
  readonly #camera: HTMLSelectElement;
  #attributes: Fields = {};
  #shaper: Shaper | undefined;
  #preview: SiteswapPlayer | undefined;
  #handles: Handle[] = [];
  /** The handle whose moment is drawn. */
  #chosen = 0;
  /** Whether the drag, or the slide, that is going on has changed anything yet. */
  #hasChanged = false;

  /** `player` says which throw to begin with. */
  constructor(panel: HTMLDetailsElement, undo: UndoList, player: SiteswapPlayer) {
    this.#panel = panel;
    this.#undo = undo;
    this.#throws = find(panel, ".throw");
    this.#camera = find(panel, ".seen-from");
    find(panel, ".board").append(this.#surface.element, this.#layer, this.#colors.element);
    this.#surface.wake();
    panel.addEventListener("toggle", () => {
      this.show(this.#attributes);
      this.#throws.selectedIndex = this.#shaper?.throwNear(player.beat - 1) ?? 0;
      this.#draw();
    });
    for (const select of [this.#throws, this.#camera]) select.addEventListener("change", () => this.#draw());
    onClick(panel, ".add-point", () => {
      this.#change(this.#shaper?.withPointAfter(this.#chosen));
      this.#focus(this.#chosen + 1);
    });
    onClick(panel, ".remove-point", () => this.#removeChosen());
    find<HTMLInputElement>(panel, ".beats").addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.reportValidity()) this.#change(this.#shaper?.withBeats(input.valueAsNumber));
    });
    this.#listenToSlider(find(panel, ".width"), (shaper, width) => shaper.withWidth(width));
    this.#listenToSlider(find(panel, ".scoop"), (shaper, scoop) => shaper.withScoop(scoop));
  }

  show(attributes: Fields): void {
    this.#attributes = attributes;
    this.#shaper?.free();
    this.#shaper = this.#panel.open ? shaperFor(attributes) : undefined;
    const shaper = this.#shaper;
    find(this.#panel, ".remark").hidden = shaper !== undefined;
    find(this.#panel, ".columns").hidden = !shaper;
    if (!shaper) {
      this.#preview?.remove();
      this.#preview = undefined;
      return;
    }
    const throws = shaper.throws();
    const chosen = Math.min(Math.max(0, this.#throws.selectedIndex), throws.length - 1);
    this.#throws.replaceChildren(...throws.map((name) => html("option", {}, name)));
    this.#throws.selectedIndex = chosen;
    find<HTMLInputElement>(this.#panel, ".beats").valueAsNumber = shaper.beats();
    find<HTMLInputElement>(this.#panel, ".width").valueAsNumber = shaper.width();
    const scoop = shaper.scoop() ?? 0;
    // Points can be dragged beyond the usual range, and the slider must not pull them back.
    const range = { min: Math.min(-20, Math.floor(scoop)), max: Math.max(40, Math.ceil(scoop)) };
    Object.assign(find(this.#panel, ".scoop"), range, { valueAsNumber: scoop });
    setText(find(this.#panel, ".hands-text"), attributes.hands ? `hands="${attributes.hands}"` : "");
    this.#preview ??= find(this.#panel, ".preview").appendChild(html("siteswap-player"));
    const { start: _, ...running } = attributes;
    setAttributes(this.#preview, { ...running, view: "juggler" });
    this.#draw();
  }

  #draw(): void {
    const shaper = this.#shaper;
    if (!shaper) return;
    const { width, height } = this.#surface;
    this.#handles = shaper.look(Math.max(0, this.#throws.selectedIndex), this.#camera.value, width, height);
    this.#chosen = Math.min(this.#chosen, this.#handles.length - 1);
    this.#surface.draw((context) => shaper.draw(context, this.#colors.theme, this.#chosen));

    // The buttons stay, so that the one that is being dragged keeps the pointer.
    while (this.#layer.children.length < this.#handles.length) this.#addHandle(this.#layer.children.length);
    while (this.#layer.children.length > this.#handles.length) this.#layer.lastChild?.remove();
    for (const [i, { kind, x, y, across, up, forward }] of this.#handles.entries()) {
      const handle = this.#layer.children[i] as HTMLElement;
      handle.className = `${kind} ${i === this.#chosen ? "chosen" : ""}`;
      handle.style.translate = `${x}px ${y}px`;
      handle.ariaLabel = `${NAMES[kind]}: ${across} cm out, ${up} up, ${forward} forward`;
      handle.title = handle.ariaLabel;
      setText(handle, kind === "throw" || kind === "catch" ? NAMES[kind].slice(0, 1) : "");
    }
    const kind = this.#handles[this.#chosen]?.kind;
    find<HTMLButtonElement>(this.#panel, ".remove-point").disabled = kind === "throw" || kind === "catch";
  }

  #addHandle(i: number): void {
    const handle = this.#layer.appendChild(html("button", { type: "button" }));
    /** From the pointer to the middle of the handle, in the picture's pixels. */
    let grip: { x: number; y: number } | undefined;
    const choose = (): void => {
      this.#chosen = i;
      this.#draw();
    };
    handle.addEventListener("focus", choose);
    handle.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      const { x = 0, y = 0 } = this.#handles[i] ?? {};
      grip = { x: x - clientX, y: y - clientY };
      this.#hasChanged = false;
      handle.setPointerCapture(pointerId);
      choose();
    });
    handle.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (grip) this.#changeFurther(this.#shaper?.moved(i, clientX + grip.x, clientY + grip.y));
    });
    handle.addEventListener("lostpointercapture", () => {
      grip = undefined;
    });
    handle.addEventListener("keydown", (event) => {
      const [step, { x = 0, y = 0 } = {}] = [STEPS[event.key], this.#handles[i]];
      const times = event.shiftKey ? 5 : 1;
      if (step) this.#change(this.#shaper?.moved(i, x + times * step[0], y + times * step[1]));
      else if (event.key === "Delete" || event.key === "Backspace") this.#removeChosen();
      else return;
      event.preventDefault();
    });
  }

  /** A whole slide is worked out from the path that it began with, so that no rounding builds up. */
  #listenToSlider(slider: HTMLInputElement, reshape: (shaper: Shaper, value: number) => string): void {
    let before: Shaper | undefined;
    slider.addEventListener("input", () => {
      if (!before) this.#hasChanged = false;
      before ??= shaperFor(this.#attributes);
      if (before) this.#changeFurther(reshape(before, slider.valueAsNumber));
    });
    for (const type of ["change", "blur"]) {
      slider.addEventListener(type, () => {
        before?.free();
        before = undefined;
      });
    }
  }

  #removeChosen(): void {
    const [chosen, kind] = [this.#chosen, this.#handles[this.#chosen]?.kind];
    if (kind === "throw" || kind === "catch") return;
    this.#change(this.#shaper?.without(chosen));
    this.#focus(Math.max(0, chosen - 1));
  }

  #focus(handle: number): void {
    (this.#layer.children[handle] as HTMLElement | undefined)?.focus();
  }

  #change(hands: string | undefined): void {
    if (hands) this.#undo.make({ hands }, LABEL);
  }

  #changeFurther(hands: string | undefined): void {
    if (!hands || hands === this.#attributes.hands) return;
    if (this.#hasChanged) this.#undo.amend({ hands }, LABEL);
    else this.#change(hands);
    this.#hasChanged = true;
  }
}
