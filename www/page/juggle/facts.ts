// A valid pattern's facts. index.html explains the terms.

import { button, html } from "../../common/dom.ts";
import type { Analysis, Briefing, Transitions } from "../../engine.ts";
import { abridged, grouped, plural } from "../elements.ts";

type Content = Node | string;

export const code = (text: string): HTMLElement => html("code", {}, abridged(text, 60));

const fact = (title: string, ...explanation: Content[]): HTMLElement =>
  html("div", {}, html("dt", {}, title), html("dd", {}, ...explanation));

/** The first few, with commas between. */
function some<Item>(items: Item[], show: (item: Item, index: number) => Content[], most = 6): Content[] {
  const shown = items.slice(0, most).flatMap((item, i) => [i > 0 ? ", " : "", ...show(item, i)]);
  return items.length > most ? [...shown, ` and ${items.length - most} more`] : shown;
}

function balls({ balls, start, jugglers }: Analysis, prop: string): HTMLElement {
  const hands = some(
    start,
    ({ left, right }, i) => [
      `${right} in the right hand and ${left} in the left${jugglers > 1 ? ` of juggler ${i + 1}` : ""}`,
    ],
    3,
  );
  const title = plural(balls ?? 0, prop) + (jugglers > 1 ? `, ${jugglers} jugglers` : "");
  return fact(title, "Start with ", ...hands, ".");
}

function orbits({ orbits }: Analysis, prop: string, play: (orbit: string) => void): HTMLElement {
  const listed = some(orbits, ({ balls, pattern }) => [
    plural(balls, prop),
    ...(pattern ? [" in ", button({ class: "link", title: "Play it alone" }, () => play(pattern), code(pattern))] : []),
  ]);
  if (orbits.length < 2) return fact(plural(orbits.length, "orbit"), `No ${prop} has throws of its own.`);
  return fact(plural(orbits.length, "orbit"), "Practise each alone: ", ...listed, ".");
}

function states({ states, period }: Analysis): HTMLElement {
  const repeats = `The throws repeat every ${period === 1 ? "beat" : plural(period, "beat")}`;
  const listed = states?.[0] ? [". Its states: ", ...some(states, (state) => [code(state)], 8)] : [];
  return fact(`Period ${grouped(period)}`, repeats, ...listed, ".");
}

function loops({ prime, loops }: Analysis): HTMLElement {
  if (prime) return fact("Prime", "It cannot be cut into shorter patterns.");
  return fact("Composite", "It is shorter patterns joined up: ", ...some(loops, (loop) => [code(loop)]), ".");
}

/** The way into the pattern as it is written and out again, and a button to play the two as a loop. */
function entryAndExit(ways: Transitions | null, play: (loop: string) => void): Content[] {
  if (!ways) return [];
  const [there = "", back = ""] = [ways.there[0], ways.back[0]];
  const loop = button({ class: "link" }, () => play(`${ways.from}${there}${ways.to}${back}`), "Play that");
  if (!there && !back) return ["From ", code(ways.from), ", you can go straight into it and out again. ", loop];
  const by = (throws: string): Content[] => (throws ? ["with ", code(throws)] : ["directly"]);
  return ["From ", code(ways.from), ", enter ", ...by(there), " and leave ", ...by(back), ". ", loop];
}

function level({ analysis, entries }: Briefing, play: (loop: string) => void): HTMLElement {
  const ways = entryAndExit(entries, play);
  if (!analysis.ground) return fact("Excited", ...ways);
  return fact("Ground state", entries?.there[0] ? "It does not begin there. " : "", ...ways);
}

export function facts(briefing: Briefing, play: (loop: string) => void): HTMLElement[] {
  const { analysis, prop } = briefing;
  return [
    balls(analysis, prop),
    level(briefing, play),
    orbits(analysis, prop, play),
    states(analysis),
    loops(analysis),
  ];
}
