// dist/jugglefest.js: the public functions. docs/api.md describes them.
import type {
  Analysis,
  EncodeOptions,
  PatternList,
  PlayerSettings,
  Positions,
  Query,
  ReadOptions,
  Solution,
  Suggestion,
  SvgOptions,
  Transitions,
  Trick,
  Written,
} from "../engine.ts";
import * as engine from "../engine.ts";
import { Patterns } from "./patterns.ts";

export type {
  Analysis,
  Category as ProblemKind,
  Crash,
  EncodeOptions,
  ListEntry,
  Orbit,
  Part,
  PartThrow,
  PatternList,
  Place,
  PlayerSettings,
  Positions,
  Problem,
  Query,
  ReadOptions,
  Solution,
  Span,
  Start,
  Step,
  Suggestion,
  SvgOptions,
  ThrowInfo,
  Transitions,
  Trick,
  Written,
} from "../engine.ts";

/** Starts the WebAssembly. Await it before anything else. It is safe to call again. */
export async function init(): Promise<void> {
  await engine.startEngine();
}

function started<Value>(value: Value): Value {
  if (!engine.hasStarted()) throw new Error("jugglefest has not started: await init() first");
  return value;
}

function text(value: string): string {
  if (typeof value !== "string") throw new TypeError(`expected a string, but got ${typeof value}`);
  return started(value);
}

/** Which ball makes each of the first 20 throws, or CRASH, for each case. */
export const solveJugglefest = (input: string): Solution => engine.solve("jugglefest", text(input));

/** The fewest candles that show every age, for each case. */
export const solveCandles = (input: string): Solution => engine.solve("candles", text(input));

/** The message hidden in a paper. */
export const decodeCipher = (input: string): Solution => engine.solve("cipher", text(input));

/** A paper that hides a message. */
export const encodeCipher = (message: string, options: EncodeOptions = {}): Solution =>
  engine.encodeCipher(text(message), options);

/** Reads a pattern and works out its facts, or finds its first crash. */
export const analyze = (pattern: string, options?: ReadOptions): Analysis => engine.analyze(text(pattern), options);

/** Up to five valid patterns near to one that crashes, the best first. */
export const suggest = (pattern: string, options?: ReadOptions): Suggestion[] => engine.suggest(text(pattern), options);

/** A pattern's timeline as an SVG document. */
export const renderSvg = (pattern: string, options: SvgOptions = {}): string =>
  engine.renderSvg(text(pattern), options);

/** Each pattern that fits the query, found only as it is asked for. */
export const generate = (query: Query): IterableIterator<string> => new Patterns(started(query));

/** How many patterns fit the query, exactly. */
export const count = (query: Query): bigint => engine.count(started(query));

/** The shortest ways from one pattern into another, and back. */
export const transitions = (from: string, to: string, options?: ReadOptions): Transitions =>
  engine.transitions(text(from), text(to), options);

/** Where the props and the hands are at each of these times, with the pattern already running. */
export function positions(source: string, seconds: number[], options?: PlayerSettings): Positions {
  if (!Array.isArray(seconds)) throw new TypeError("expected an array of seconds");
  return engine.positions(text(source), Float64Array.from(seconds), options);
}

/** A valid pattern, with its settings, as a Juggling Lab file. */
export const toJml = (source: string, options?: PlayerSettings): Written => engine.toJml(text(source), options);

/** Every line of a Juggling Lab pattern list, each with a source that can be played. */
export const readList = (jml: string): PatternList => engine.readList(text(jml));

/** The library of named tricks, each with the steps that teach it. */
export const tricks = (): Trick[] => engine.tricks(started(true));
