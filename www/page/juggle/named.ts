// Well-known patterns, grouped by their number of balls and ordered by difficulty.
import { html } from "../../common/dom.ts";
import type { Fields } from "../elements.ts";

type Difficulty = "easy" | "medium" | "hard";
type Named = [name: string, pattern: string, difficulty: Difficulty, settings?: Fields];

const CLUBS = { prop: "club" };
const FOUR_HANDED = { prop: "club", jugglers: "2" };

const GROUPS: Record<string, Named[]> = {
  "One and two balls": [
    ["One ball", "300", "easy"],
    ["Throw, throw, catch, catch", "33022", "easy"],
    ["Two-ball shower", "31", "easy"],
    ["Two in one hand", "40", "easy"],
    ["Cascade with a gap", "330", "easy"],
    ["Two-ball 501", "501", "medium"],
  ],
  "Three balls": [
    ["Cascade", "3", "easy"],
    ["Reverse cascade", "3", "easy", { hands: "outside" }],
    ["Half shower", "3", "easy", { hands: "half-shower" }],
    ["Two in one hand, and a hold", "42", "easy"],
    ["The W", "423", "easy"],
    ["Slow cascade", "522", "easy"],
    ["Half box", "441", "medium"],
    ["Tower", "531", "medium"],
    ["Shower", "51", "medium"],
    ["Mills Mess", "3", "medium", { hands: "mills-mess" }],
    ["Flash", "55500", "medium"],
    ["Snake", "50505", "medium"],
    ["Lift bounce", "3B", "medium"],
    ["Box", "(4,2x)*", "hard"],
    ["Under the leg", "3", "hard", { hands: "under-the-leg" }],
    ["Backcrosses", "3", "hard", { hands: "backcrosses" }],
    ["Factory", "(4x,2)(4,2x)", "hard", { hands: "factory", tempo: "5.2", dwell: "0.8" }],
    ["Three in one hand", "60", "hard"],
  ],
  "Four balls": [
    ["Fountain", "4", "medium"],
    ["Synchronous fountain", "(4,4)", "medium"],
    ["Half shower", "53", "medium"],
    ["Five with a hold", "552", "medium"],
    ["Wimpy", "(4x,4x)", "medium"],
    ["Tennis", "53444", "medium"],
    ["Five three four", "534", "hard"],
    ["Tower", "7531", "hard"],
    ["Shower", "71", "hard"],
    ["Sprung cascade", "(6x,2x)*", "hard"],
  ],
  "Five balls and more": [
    ["Gatto’s multiplex", "[54]24", "medium"],
    ["Cascade", "5", "hard"],
    ["Six four five", "645", "hard"],
    ["Seven four four", "744", "hard"],
    ["Tower", "97531", "hard"],
    ["Six-ball fountain", "6", "hard"],
    ["Seven-ball cascade", "7", "hard"],
  ],
  Passing: [
    ["Four-count", "<3p 3 3 3|3p 3 3 3>", "easy", CLUBS],
    ["Three-count", "<3p 3 3|3p 3 3>", "easy", CLUBS],
    ["Two-count", "<3p 3|3p 3>", "medium", CLUBS],
    ["Five-club one-count", "77722", "medium", FOUR_HANDED],
    ["Why not?", "86277", "medium", FOUR_HANDED],
    ["Three-person feed", "<3p2 3 3p3 3|3p1 3 3 3|3 3 3p1 3>", "medium", CLUBS],
    ["Five-person star", "<3p3 3|3p4 3|3p5 3|3p1 3|3p2 3>", "hard", CLUBS],
    ["Holy grail", "975", "hard", FOUR_HANDED],
  ],
};

const ALL = Object.values(GROUPS).flat();

/** The pattern, and the settings that make it that trick. */
const fieldsOf = ([, pattern, , settings]: Named): Fields => ({
  pattern,
  hands: "",
  jugglers: "",
  prop: "",
  tempo: "",
  dwell: "",
  ...settings,
});

export class Picker {
  readonly #select: HTMLSelectElement;

  constructor(select: HTMLSelectElement, pick: (fields: Fields) => void) {
    this.#select = select;
    const option = (named: Named): HTMLElement =>
      html("option", { value: `${ALL.indexOf(named)}` }, `${named[0]} · ${named[1]} · ${named[2]}`);
    for (const [label, group] of Object.entries(GROUPS))
      select.append(html("optgroup", { label }, ...group.map(option)));
    select.addEventListener("change", () => {
      const named = select.value ? ALL[Number(select.value)] : undefined;
      if (named) pick(fieldsOf(named));
    });
  }

  /** Names the trick that these fields are, with any prop, or else none. */
  show(fields: Fields): void {
    const isSame = (named: Named): boolean =>
      ["pattern", "hands", "jugglers"].every((name) => fieldsOf(named)[name] === fields[name]);
    const index = ALL.findIndex(isSame);
    this.#select.value = index < 0 ? "" : `${index}`;
  }
}
