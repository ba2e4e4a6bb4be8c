// A player, with any steps, as elements for this page and as text for an author's.

import { html } from "../common/dom.ts";
import { ATTRIBUTES, type Step } from "../engine.ts";
import type { SiteswapPlayer } from "../player/index.ts";
import type { Fields } from "./elements.ts";
import { allTricks, isSameTrick } from "./library.ts";

export const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** An item needs an attribute, even an empty one, for a list of one plain step to be a lesson. */
function dataOf({ attributes }: Step, steps: Step[]): Fields {
  const isPlain = steps.every((step) => Object.keys(step.attributes).length === 0);
  const given = isPlain ? { only: "" } : attributes;
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [`data-${name}`, value]));
}

/** Gives a player just these attributes. */
export function setAttributes(player: SiteswapPlayer, attributes: Fields): void {
  for (const name of [...ATTRIBUTES.values, "mirror"]) {
    const value = attributes[name];
    if (value === undefined) player.removeAttribute(name);
    else player.setAttribute(name, value);
  }
}

export const stepList = (steps: Step[]): HTMLElement =>
  html("ol", {}, ...steps.map((step) => html("li", dataOf(step, steps), step.words)));

/** A trick of the library is named, and not spelt out. */
function shortened(attributes: Fields): Fields {
  const trick = allTricks().find((trick) => trick.attributes.hands && isSameTrick(trick.attributes, attributes));
  const others = Object.entries(attributes).filter(([name]) => !trick?.attributes[name]);
  return { ...(trick && { trick: trick.id }), ...Object.fromEntries(others) };
}

function written(attributes: Fields): string {
  const attribute = ([name, value]: [string, string]): string =>
    name === "mirror" ? ` ${name}` : ` ${name}="${escaped(value).replace(/\n\s*\n/g, "\n")}"`;
  return Object.entries(attributes).map(attribute).join("");
}

/** It has no blank line, which would end the HTML in Markdown. */
export function snippet(attributes: Fields, steps: Step[] = []): string {
  const item = (step: Step): string =>
    `    <li${written(dataOf(step, steps))}>${escaped(step.words.trim().replace(/\s*\n\s*/g, " "))}</li>\n`;
  const list = steps.length > 0 ? `\n  <ol>\n${steps.map(item).join("")}  </ol>\n` : "";
  return `<script src="siteswap-player.js"></script>\n<siteswap-player${written(shortened(attributes))}>${list}</siteswap-player>`;
}
