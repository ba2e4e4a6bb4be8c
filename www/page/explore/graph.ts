// The state graph: lit in time with the juggler, and walked along by clicking.

import { button, html, setText, svg } from "../../common/dom.ts";
import { analyze, type DrawnEdge, type GraphDrawing, stateGraph } from "../../engine.ts";
import { find, onClick, refill } from "../elements.ts";

const written = (walk: DrawnEdge[]): string => walk.map((edge) => edge.throw).join(" ");

export class Graph {
  readonly #card: HTMLElement;
  readonly #play: (pattern: string) => void;
  readonly #takeBack: HTMLButtonElement;
  #drawing: GraphDrawing | undefined;
  #lines: SVGElement[] = [];
  #labels: SVGElement[] = [];
  #states: SVGElement[] = [];
  #walk: DrawnEdge[] = [];
  #period = 1;
  /** The room that it was laid out for. */
  #width = 0;
  #redraw = (): void => {};
  /** The pattern of the walk that has just been closed. */
  #walked = "";

  constructor(card: HTMLElement, play: (pattern: string) => void) {
    this.#card = card;
    this.#play = play;
    this.#takeBack = onClick(card, ".unwalk", () => {
      const last = this.#walk.pop();
      this.#showWalk();
      if (this.#takeBack.hidden && last) this.#labels[this.#drawing?.edges.indexOf(last) ?? 0]?.focus();
    });
    new ResizeObserver(() => {
      const hasChanged = this.#room() > 0 && Math.abs(this.#room() - this.#width) > 100;
      if (hasChanged && this.#walk.length === 0) requestAnimationFrame(this.#redraw);
    }).observe(card);
  }

  #room(): number {
    return this.#card.parentElement?.clientWidth ?? 0;
  }

  show(pattern: string, period: number, highestThrow: number): void {
    const focused = this.#card.querySelector(".edge:focus")?.ariaLabel;
    this.#width = this.#room();
    this.#redraw = () => this.show(pattern, period, highestThrow);
    const drawing = stateGraph(pattern, highestThrow, this.#width);
    if (pattern !== this.#walked) this.#walked = "";
    this.#drawing = drawing;
    this.#walk = [];
    this.#period = period;
    this.#card.hidden = !drawing;
    if (!drawing) return;
    const [width, height] = drawing.size;
    const [stateWidth, stateHeight] = drawing.stateSize;
    const box = {
      x: `${-stateWidth / 2}`,
      y: `${-stateHeight / 2}`,
      width: `${stateWidth}`,
      height: `${stateHeight}`,
      rx: "7",
    };
    this.#states = drawing.states.map(({ text, center }) =>
      svg("g", { class: "state", transform: `translate(${center})` }, svg("rect", box), svg("text", {}, text)),
    );
    const edges = drawing.edges.map((edge) => this.#drawEdge(edge, drawing));
    this.#lines = edges.map(([line]) => line);
    this.#labels = edges.map(([, label]) => label);
    const head = {
      id: "head",
      viewBox: "0 0 10 10",
      refX: "9",
      refY: "5",
      orient: "auto",
      markerUnits: "userSpaceOnUse",
    };
    const marker = svg(
      "marker",
      { ...head, markerWidth: "10", markerHeight: "10" },
      svg("path", { d: "M0 1L10 5L0 9z" }),
    );
    const picture = svg("svg", {
      viewBox: `0 0 ${width} ${height}`,
      role: "group",
      "aria-label": "States, and the throws between them",
    });
    picture.style.setProperty("--width", `${width}px`);
    // The pattern’s own edges come first, and must lie over any that share their line.
    picture.append(marker, ...this.#lines.toReversed(), ...this.#states, ...this.#labels);
    find(this.#card, ".drawing").replaceChildren(picture);
    this.#showWalk();
    this.#labels.find((label) => label.ariaLabel === focused)?.focus();
  }

  /** An edge's line and its label are apart, so that every label can lie above every line. */
  #drawEdge(edge: DrawnEdge, { states }: GraphDrawing): [line: SVGElement, label: SVGElement] {
    const { curve: d, label, labelWidth } = edge;
    const name = `Throw ${edge.throw}, from ${states[edge.from]?.text} to ${states[edge.to]?.text}`;
    const line = svg("g", {}, svg("path", { d, class: "reach" }), svg("path", { d }));
    const tag = svg("g", { role: "button", "aria-label": name, transform: `translate(${label})` });
    tag.append(svg("rect", { x: `${-labelWidth / 2}`, y: "-10", width: `${labelWidth}`, height: "20", rx: "10" }));
    tag.append(svg("text", {}, edge.throw));
    for (const part of [line, tag]) part.addEventListener("click", () => this.#step(edge));
    tag.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#step(edge);
      if (this.#walk.length > 0) this.#labels.find((next) => next.tabIndex === 0)?.focus();
    });
    return [line, tag];
  }

  /** Lights the throw of this beat, and the state that it leads to. */
  light(beat: number): void {
    const current = this.#walk.length > 0 ? undefined : this.#drawing?.path[(beat - 1) % this.#period];
    for (const [i, edge] of this.#labels.entries()) edge.classList.toggle("now", i === current);
    if (this.#walk.length === 0) this.#lightState(this.#drawing?.edges[current ?? -1]?.to);
  }

  #lightState(current: number | undefined): void {
    for (const [i, state] of this.#states.entries()) state.classList.toggle("now", i === current);
  }

  #step(edge: DrawnEdge): void {
    if (!this.#mayTake(edge)) return;
    this.#walk.push(edge);
    if (edge.to === this.#walk[0]?.from) {
      this.#walked = analyze(written(this.#walk.splice(0))).normalized;
      this.#play(this.#walked);
    }
    this.#showWalk();
  }

  #mayTake(edge: DrawnEdge): boolean {
    return (this.#walk.at(-1)?.to ?? edge.from) === edge.from;
  }

  #showWalk(): void {
    const [drawing, walk] = [this.#drawing, this.#walk];
    if (!drawing) return;
    for (const [i, edge] of drawing.edges.entries()) {
      const isOpen = this.#mayTake(edge);
      const isTaken = walk.length > 0 ? walk.includes(edge) : drawing.path.includes(i);
      const classes = `edge ${isTaken ? "taken" : ""} ${isOpen ? (walk.length > 0 ? "open" : "") : "shut"}`;
      for (const part of [this.#lines[i], this.#labels[i]]) part?.setAttribute("class", classes);
      this.#labels[i]?.setAttribute("tabindex", isOpen ? "0" : "-1");
      this.#labels[i]?.setAttribute("aria-disabled", `${!isOpen}`);
    }
    this.#lightState(walk.at(-1)?.to);
    this.#takeBack.hidden = walk.length === 0;
    this.#offerThrows(drawing);
    this.#explain(drawing);
  }

  /** The labels on the lines are too small for a finger. */
  #offerThrows({ states, edges }: GraphDrawing): void {
    const at = this.#walk.at(-1)?.to ?? 0;
    const offer = (edge: DrawnEdge): HTMLElement =>
      button(
        {},
        () => this.#step(edge),
        html("b", {}, edge.throw),
        " ",
        html("small", {}, `to ${states[edge.to]?.text}`),
      );
    const offers = edges.filter(({ from }) => from === at).map(offer);
    refill(find(this.#card, ".next"), html("span", {}, "From ", html("code", {}, states[at]?.text ?? "")), ...offers);
  }

  #explain(drawing: GraphDrawing): void {
    const walk = this.#walk;
    const hasDetours = drawing.edges.length > new Set(drawing.path).size;
    const extent = drawing.isWhole ? "all the states" : `the states ${hasDetours ? "nearest to" : "of"} this pattern`;
    const key = drawing.states[0]?.text.includes(",") ? ", for the left hand and then the right" : "";
    const goal = drawing.states[walk[0]?.from ?? 0]?.text;
    let words = `These are ${extent}: each digit is the balls due on a coming beat${key}. Choose throws until you are back where you began.`;
    if (walk.length > 0) words = `So far: ${written(walk)}. Get back to ${goal}, and it is a pattern.`;
    else if (this.#walked) words = `You are back. That walk is the pattern ${this.#walked}, and it is playing.`;
    const line = find(this.#card, ".walk");
    line.classList.toggle("closed", walk.length === 0 && this.#walked !== "");
    setText(line, words);
  }
}
