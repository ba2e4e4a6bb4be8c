// The Juggle tab: a pattern's text, its player, and what there is to say about it.

import { button, html, setText } from "../../common/dom.ts";
import {
  analyze,
  attributesSetBy,
  type Briefing,
  brief,
  notationOrigins,
  type Recognized,
  readList,
  recognize,
  withNotation,
} from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { Editor, type Mark } from "../editor.ts";
import { abridged, type Fields, find, isTicked, onClick, plural, refill } from "../elements.ts";
import { TRICK_SETTINGS, trickWithId } from "../library.ts";
import { setAttributes } from "../markup.ts";
import { practise } from "../practise.ts";
import { starButton } from "../saved.ts";
import { acceptFiles } from "../transfer.ts";
import { variationButtons } from "../variations.ts";
import type { TabMaker } from "../work/tab.ts";
import { about } from "./about.ts";
import { Cards } from "./cards.ts";
import { EmbedPanel } from "./embed.ts";
import { facts } from "./facts.ts";
import { ListPanel } from "./list.ts";
import { fillPicker } from "./picker.ts";
import { SettingsPanel } from "./settings.ts";
import { ShapePanel } from "./shape.ts";
import { TeachPanel } from "./teach.ts";
import { UndoList } from "./undo.ts";
import { showVerdict } from "./verdict.ts";

/** Marking the playing throw lays the text out again, which is too slow for a longer one. */
const LONGEST_MARKED = 5000;
const LONGEST_IN_LARGE_TYPE = 110;
const MOST_COMPLETIONS = 12;

/** The player's attributes for a tab's fields. */
function attributesOf({ pattern = "", list: _, steps: _steps, mirror, ...settings }: Fields): Fields {
  const given = Object.entries(settings).filter(([, value]) => value.trim());
  return { pattern, ...Object.fromEntries(given), ...(isTicked(mirror) && { mirror: "on" }) };
}

export const juggleTab: TabMaker = (section, work) => {
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const patternField = find(section, "#pattern");
  const undo = new UndoList(section, work);
  const settings = new SettingsPanel(find(section, ".settings"), work, undo);
  const picker = find<HTMLSelectElement>(section, ".picker");
  const teach = new TeachPanel(find(section, ".teach"), work, undo);
  const shape = new ShapePanel(find(section, ".shape"), undo, player);
  const cards = new Cards(find(section, ".parts"));
  const practiseButton = onClick(section, ".practise", () => practise(attributesOf(work.fields)));
  const showStar = starButton(find(section, ".star"), () => {
    const { start: _, ...attributes } = attributesOf(work.fields);
    const { steps } = work.fields;
    return { name, attributes: steps ? { ...attributes, steps } : attributes };
  });
  const embed = new EmbedPanel(find(section, ".embed"), () => player.beat);
  const editor = new Editor(find(section, "#pattern"), { wraps: true, onInput: type, onCaret: selectAtCaret });
  const list = new ListPanel(find(section, ".pattern-list"), {
    play: (source) => undo.make(changesFor(source, true), "From a list"),
    close: () => undo.make({ list: "" }, "List closed"),
  });
  /** For each offset of the notation, its offset in the whole text, which may be a link. */
  let origins: Uint32Array = new Uint32Array();
  let isReadable = false;
  let isJml = false;
  /** What to call the pattern in My patterns. */
  let name = "";
  let playing: Mark[] = [];

  function type(overwrites: boolean): void {
    const ownLink = editor.text.match(/^\s*\w+:\S+(#juggle\?\S+)\s*$/)?.[1];
    if (ownLink) {
      editor.text = work.fields.pattern ?? "";
      location.hash = ownLink;
      return;
    }
    const changes = changesFor(editor.text, overwrites);
    undo.clear();
    work.type(changes, overwrites || Object.keys(changes).length > 1);
  }

  /** What a new text does to the fields. A list is opened beside the pattern, and its first line plays. */
  function changesFor(text: string, overwrites: boolean): Fields {
    const first = text.includes("</patternlist>") && readList(text).entries.find(({ source }) => source)?.source;
    if (first) return { ...changesFor(first, true), list: text };
    const setByText = attributesSetBy(text);
    // The form's settings take precedence, and must not hide those that the text has just brought.
    const setBefore = overwrites ? undefined : attributesSetBy(work.fields.pattern ?? "");
    // A Juggling Lab link brings its own way of juggling.
    const brought = setByText ? [...TRICK_SETTINGS, ...setByText] : [];
    const outdated = setBefore ? (setByText ?? []).filter((name) => !setBefore.includes(name)) : brought;
    const cleared = outdated.filter((name) => work.fields[name]).map((name) => [name, ""]);
    return { pattern: text, ...Object.fromEntries(cleared) };
  }

  function selectAtCaret(): void {
    if (isJml) return;
    player.select({
      offset: Math.max(
        0,
        origins.findLastIndex((origin) => origin <= editor.caret),
      ),
    });
  }

  function useNotation(notation: string): void {
    undo.make({ pattern: withNotation(editor.text, notation) }, "Changed");
  }

  function showFaults({ analysis, completions }: Briefing): void {
    const errors = analysis.problems.filter(({ severity }) => severity === "error" && completions.length === 0);
    const faults = analysis.crash?.throws.map(({ span }) => span) ?? errors;
    editor.mark(
      "faults",
      faults.slice(0, 100).map(({ start, end }) => ({ start, end, kind: "error" })),
    );
    editor.mark("playing", []);
  }

  function showRepairsAndFacts(briefing: Briefing, known: Recognized): void {
    const factList = find(section, ".facts");
    showRepairs(briefing);
    // Half-typed text leaves the last ones in place, dimmed like the picture.
    for (const part of section.querySelectorAll<HTMLElement>(".facts, .about, .parts, .variations"))
      part.inert = !isReadable;
    if (!isReadable) return;
    find(section, ".about").replaceChildren(...about(known, briefing.throws, briefing.analysis.normalized));
    factList.replaceChildren(...(briefing.analysis.valid ? facts(briefing, useNotation) : []));
    cards.show(briefing);
    showVariations(briefing);
  }

  /** The ways to mend a crash, or to fill in each `?`. */
  function showRepairs({ repairs, completions, prop }: Briefing): void {
    const box = find(section, ".repairs");
    const hasBlanks = completions.length > 0;
    box.inert = !isReadable && !hasBlanks;
    if (box.inert) return;
    const filled = completions
      .slice(0, MOST_COMPLETIONS)
      .map((pattern) => ({ pattern, reason: plural(analyze(pattern).balls ?? 0, prop) }));
    const offer = ({ pattern, reason }: { pattern: string; reason: string }): HTMLElement => {
      const label = [html("code", {}, abridged(pattern, 40)), html("span", {}, reason)];
      const choice = button({}, () => useNotation(pattern), ...label);
      return html("li", {}, choice);
    };
    box.hidden = repairs.length === 0 && !hasBlanks;
    setText(find(box, "h2"), hasBlanks ? "Ways to fill the blanks" : "Ways to fix it");
    find(box, "ul").replaceChildren(...[...repairs, ...filled].map(offer));
  }

  function showVariations({ variations, analysis }: Briefing): void {
    const of = (...kinds: string[]): Briefing["variations"] => variations.filter(([kind]) => kinds.includes(kind));
    // Another form says for itself how many juggle it.
    const useForm = (notation: string): void =>
      undo.make({ pattern: withNotation(editor.text, notation), jugglers: "" }, "Changed");
    const starts = variationButtons(of("earlier", "later").reverse(), useNotation);
    const hasCards = analysis.parts.length > 0;
    refill(find(section, ".starts"), ...(hasCards ? starts : []));
    refill(
      find(section, ".variations"),
      ...(hasCards ? [] : starts),
      ...variationButtons(of("reverse", "dual", "one-more"), useNotation),
      ...variationButtons(of("in-turns", "symmetric", "parts"), useForm),
    );
  }

  function show(fields: Fields, isOtherWork: boolean): void {
    const pressed = section.querySelector<HTMLElement>("button:focus-visible");
    const attributes = attributesOf(fields);
    const briefing = brief(attributes);
    const known = recognize(attributes);
    setAttributes(player, attributes);
    name = trickWithId(known.trick)?.name ?? abridged(briefing.title ?? briefing.analysis.normalized, 60);
    editor.text = fields.pattern ?? "";
    isReadable = briefing.analysis.normalized !== "" || briefing.jml !== null;
    isJml = briefing.isJml;
    find(section, ".pattern").classList.toggle("long", isJml || editor.text.length > LONGEST_IN_LARGE_TYPE);
    origins = notationOrigins(editor.text);
    if (isOtherWork) undo.clear();
    undo.show();
    picker.value = known.trick ?? "";
    showStar();
    find<HTMLButtonElement>(section, ".star").disabled = !isReadable;
    practiseButton.disabled = briefing.throws.length === 0;
    teach.show(attributes);
    shape.show(attributes);
    list.show(fields.list ?? "", fields.pattern ?? "");
    settings.show(fields, briefing.settingsProblems, isOtherWork);
    embed.show(attributes, briefing);
    showFaults(briefing);
    showVerdict(find(section, "#verdict"), briefing, {
      useNotation,
      readAsWritten: () => undo.make({ jugglers: "" }, "Changed"),
      hasSetting: (name) => name in settings.defaults,
      goToSetting: (name) => settings.focus(name),
    });
    showRepairsAndFacts(briefing, known);
    // A button that changes the pattern has usually just gone, and the keyboard needs somewhere to be.
    if (pressed && (pressed.hidden || !pressed.isConnected))
      (section.querySelector<HTMLElement>(".undo:not([hidden])") ?? patternField).focus();
  }

  fillPicker(picker, (picked) => undo.make({ ...picked, steps: "" }, "Well-known pattern"));
  player.addEventListener("beat", () => {
    playing = [];
    // The beat's throws are announced after it.
    queueMicrotask(
      () => editor.text.length <= LONGEST_MARKED && editor.mark("playing", isReadable && !isJml ? playing : []),
    );
  });
  player.addEventListener("throw", ({ detail: { span, juggler, beat } }) => {
    cards.light(juggler, beat);
    playing.push({ start: origins[span.start] ?? 0, end: origins[span.end] ?? 0, kind: "current" });
  });
  player.addEventListener("patternchange", ({ detail: { pattern } }) => undo.make({ pattern }, "Changed"));
  player.addEventListener("input", () =>
    work.edit({ speed: player.getAttribute("speed") ?? "", camera: player.getAttribute("camera") ?? "" }),
  );
  patternField.addEventListener("blur", ({ relatedTarget }) => relatedTarget === player || player.select());
  patternField.addEventListener("keydown", (event) => event.key === "Enter" && !isJml && event.preventDefault());
  acceptFiles(section, (text, fileName) => {
    undo.clear();
    work.replace(changesFor(text, true), fileName);
  });

  const defaults: Fields = { pattern: "3 4 5", ...settings.defaults, speed: "", list: "", steps: "" };
  const preview = ({ pattern = "", list: _, steps, ...others }: Fields): string => {
    const changed = Object.entries(others).filter(([name, value]) => value && value !== defaults[name]);
    return [
      abridged(pattern),
      ...changed.map(([name, value]) => `${name} ${value}`),
      ...(steps ? ["with steps"] : []),
    ].join(" · ");
  };
  return { defaults, privateFields: ["list"], show, preview };
};
