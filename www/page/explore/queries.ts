// The Explore form's fields, as a job for the worker.
import {
  faultOfQuery,
  heightsIn,
  type InvalidOption,
  longestPrimeBound,
  type OptionName,
  periodOfShape,
  type Query,
  type SortBy,
  shapeOfPart,
} from "../../engine.ts";
import { abridged, type Fields, isTicked } from "../elements.ts";
import { lockedPart, tickedThrows } from "./partner.ts";
import { sieve } from "./sieve.ts";
import type { Job } from "./worker.ts";

/** What the form calls the fields of a query. */
const LABELS: Partial<Record<OptionName, string>> = {
  balls: "Balls",
  maxThrow: "The highest throw",
  minThrow: "The lowest throw",
  period: "The period",
  multiplex: "The balls in a multiplex",
  include: "Each of “With heights”",
  exclude: "Each of “Without heights”",
};

/** What the form calls the choices that can rule each other out. */
const CHOICES: Partial<Record<OptionName, string>> = {
  sync: "a synchronous rhythm",
  multiplex: "multiplexes",
  prime: "“Prime only”",
  ground: "a state",
  symmetric: "symmetric passing",
  like: "a shape or a locked part",
  throws: "a partner’s throws",
};

/** What each choice of the `rhythm` field adds to a query. */
const RHYTHMS = new Map<string, Partial<Query>>([
  ["", {}],
  ["sync", { sync: true }],
  ["four-handed", { jugglers: 2 }],
  ["six-handed", { jugglers: 3 }],
  ["symmetric", { jugglers: 2, symmetric: true }],
  ["symmetric-3", { jugglers: 3, symmetric: true }],
  ["symmetric-4", { jugglers: 4, symmetric: true }],
  ["partner", { jugglers: 2 }],
]);

export const FOUR_HANDED: Fields = { balls: "6", maxThrow: "9", period: "5", rhythm: "four-handed", exclude: "0 1 3" };
export const WITH_A_PARTNER: Fields = { balls: "6", maxThrow: "11", period: "2", maxPeriod: "6", rhythm: "partner" };

export const jugglersOf = ({ rhythm = "" }: Fields): number => RHYTHMS.get(rhythm)?.jugglers ?? 1;

/** The shape that the `like` field holds. Anything else there is a name. */
export const shapeIn = ({ like = "" }: Fields): string | undefined => (/[?？]/.test(like) ? like.trim() : undefined);

function whole(text: string | undefined, label = ""): number {
  const digits = (text ?? "").normalize("NFKC").trim();
  if (!/^\d{1,4}$/.test(digits)) throw new RangeError(`${label} must be a whole number, such as 5.`);
  return Number(digits);
}

function heights(text: string | undefined, label: string): number[] {
  const read = heightsIn(text ?? "");
  if (!read) throw new RangeError(`“${label}” takes heights, such as 0 2 10, or a range, such as 1-3.`);
  return [...read];
}

/** How a list of heights was read, in words. */
export function readingOfHeights(text: string): string {
  const read = [...(heightsIn(text) ?? [])];
  return read.length === 0
    ? ""
    : `Read as ${read.length === 1 ? "height" : "heights"} ${abridged(read.join(", "), 40)}`;
}

const optional = (text: string | undefined, label: string | undefined): number | undefined =>
  text?.trim() ? whole(text, label) : undefined;

function shapeOf(fields: Fields): string | undefined {
  const part = lockedPart(fields);
  if (!part) return shapeIn(fields);
  const shape = shapeOfPart(part);
  if (!shape) throw new RangeError("A part is words or heights, such as “single heff self” or 7 8 6.");
  return shape;
}

/** All but the period. */
function queryOf(fields: Fields): Omit<Query, "period"> {
  const rhythm = RHYTHMS.get(fields.rhythm ?? "");
  if (!rhythm) throw new RangeError("Choose a rhythm.");
  const passes = { minPasses: optional(fields.minPasses, "Passes"), maxPasses: optional(fields.maxPasses, "Passes") };
  return {
    ...rhythm,
    ...(rhythm.jugglers && passes),
    balls: whole(fields.balls, LABELS.balls),
    maxThrow: whole(fields.maxThrow, LABELS.maxThrow),
    minThrow: optional(fields.minThrow, LABELS.minThrow) ?? 0,
    multiplex: optional(fields.multiplex, "Multiplexes"),
    prime: isTicked(fields.prime) || isTicked(fields.longest),
    ground: fields.ground ? isTicked(fields.ground) : undefined,
    noSqueeze: isTicked(fields.noSqueeze),
    include: heights(fields.include, "With heights"),
    exclude: heights(fields.exclude, "Without heights"),
    like: shapeOf(fields),
    throws: fields.rhythm === "partner" ? tickedThrows(fields) : [],
  };
}

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function periodsOf(fields: Fields, { like, balls, maxThrow, sync, multiplex }: Omit<Query, "period">): number[] {
  if (like) return [periodOfShape(like) ?? 1];
  if (isTicked(fields.longest)) {
    if (sync || multiplex) throw new RangeError("The longest is found for alternating throws with no multiplex.");
    const bound = longestPrimeBound(balls, maxThrow);
    if (!bound) throw new RangeError("The longest is found only where it has 1 to 1,000 beats. Try another height.");
    return range(1, bound).reverse();
  }
  const first = whole(fields.period, LABELS.period);
  const last = optional(fields.maxPeriod, "“up to”") ?? first;
  if (last < first) throw new RangeError("“up to” cannot be less than the period.");
  return range(first, last);
}

function sortOf({ order, rhythm }: Fields): SortBy | undefined {
  if (order === "effort" || order === "height") return order;
  return rhythm === "partner" ? "effort" : undefined;
}

/** Throws a RangeError, in the form's own words, if it cannot be searched. */
export function jobOf(fields: Fields): Job {
  const query = queryOf(fields);
  const queries = periodsOf(fields, query).map((period) => ({ ...query, period }));
  for (const each of queries) {
    const fault = faultOfQuery(each);
    if (fault) throw new RangeError(explain(fault));
  }
  const { keep = "", drop = "" } = fields;
  try {
    sieve(keep, drop);
  } catch (error) {
    throw new RangeError((error as SyntaxError).message);
  }
  return { queries, endsWhenFound: isTicked(fields.longest), keep, drop, sortBy: sortOf(fields) };
}

function explain(fault: InvalidOption): string {
  switch (fault.kind) {
    case "out-of-range":
      return `${LABELS[fault.option] ?? fault.option} must be a whole number from ${fault.least} to ${fault.most}.`;
    case "too-many-included":
      return `“With heights” can have at most ${fault.most} heights.`;
    case "too-high-to-search":
      return `For this search, the highest throw can be at most ${fault.most}.`;
    case "conflict":
      return `A search cannot have both ${CHOICES[fault.option] ?? "passing"} and ${CHOICES[fault.with] ?? "passing"}.`;
    case "not-a-shape":
      return "A shape is heights and blanks, such as 97?31.";
    case "too-large-to-count":
      return "There are too many to count.";
  }
}
