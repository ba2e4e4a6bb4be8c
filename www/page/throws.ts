// A pattern's different throws, each with what it does.
import { html } from "../common/dom.ts";
import type { ThrowKind } from "../engine.ts";

export const throwList = (kinds: ThrowKind[]): HTMLElement[] =>
  kinds.map(({ text, height, words }) => html("li", { "data-height": `${height}` }, html("b", {}, text), " ", words));
