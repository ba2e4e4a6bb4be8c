// The Explore form's fields, as queries.
import { faultOfQuery, heightsIn, type InvalidOption, type OptionName, type Query } from "../../engine.ts";
import { abridged, type Fields, isTicked } from "../elements.ts";

/** What the form calls the fields of a query. */
const LABELS: Partial<Record<OptionName, string>> = {
  balls: "Balls",
  maxThrow: "The highest throw",
  period: "The period",
  multiplex: "The balls in a multiplex",
  include: "Each of “With heights”",
  exclude: "Each of “Without heights”",
};

export const FOUR_HANDED: Fields = {
  balls: "6",
  maxThrow: "9",
  period: "5",
  maxPeriod: "",
  rhythm: "four-handed",
  exclude: "0 1 3",
};

function whole(text: string | undefined, label = ""): number {
  const digits = (text ?? "").normalize("NFKC").trim();
  if (!/^\d{1,4}$/.test(digits)) throw new RangeError(`${label} must be a whole number, such as 5.`);
  return Number(digits);
}

function heights(text: string | undefined, label: string): number[] {
  const read = heightsIn(text ?? "");
  if (!read) throw new RangeError(`“${label}” takes heights, such as 0 2 10.`);
  return [...read];
}

/** How a list of heights was read, in words. */
export function readingOfHeights(text: string): string {
  const read = [...(heightsIn(text) ?? [])];
  return read.length === 0
    ? ""
    : `Read as ${read.length === 1 ? "height" : "heights"} ${abridged(read.join(", "), 40)}`;
}

/** One query for each period of the range. Throws a RangeError, in the form's own words, if one cannot be searched. */
export function queriesOf(fields: Fields): Query[] {
  if (!["", "sync", "four-handed"].includes(fields.rhythm ?? "")) throw new RangeError("Choose a rhythm.");
  const first = whole(fields.period, LABELS.period);
  const last = fields.maxPeriod?.trim() ? whole(fields.maxPeriod, "“up to”") : first;
  if (last < first) throw new RangeError("“up to” cannot be less than the period.");
  const query = {
    balls: whole(fields.balls, LABELS.balls),
    maxThrow: whole(fields.maxThrow, LABELS.maxThrow),
    sync: fields.rhythm === "sync",
    multiplex: whole(fields.multiplex || "1", "Multiplexes"),
    prime: isTicked(fields.prime),
    ground: fields.ground ? isTicked(fields.ground) : undefined,
    noSqueeze: isTicked(fields.noSqueeze),
    include: heights(fields.include, "With heights"),
    exclude: heights(fields.exclude, "Without heights"),
  };
  const queries = Array.from({ length: last - first + 1 }, (_, i) => ({ ...query, period: first + i }));
  for (const each of queries) {
    const fault = faultOfQuery(each);
    if (fault) throw new RangeError(explain(fault));
  }
  return queries;
}

function explain(fault: InvalidOption): string {
  switch (fault.kind) {
    case "out-of-range":
      return `${LABELS[fault.option] ?? fault.option} must be a whole number from ${fault.least} to ${fault.most}.`;
    case "too-many-included":
      return `“With heights” can have at most ${fault.most} heights.`;
    case "too-high-to-search":
      return `The highest throw, times the balls in a multiplex, can be at most ${fault.most}.`;
    case "too-large-to-count":
      return "There are too many to count.";
  }
}
