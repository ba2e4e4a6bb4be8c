// The Juggle tab: a pattern's text, its player, and what there is to say about it.
import { afterNextFrame } from "../../common/frames.ts";
import { type Briefing, brief, type Recognized, recognize, withNotation } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { abridged, type Fields, find, onClick, refill } from "../elements.ts";
import { trickWithId } from "../library.ts";
import { setAttributes } from "../markup.ts";
import { practise } from "../practise.ts";
import { starButton } from "../saved.ts";
import { scrollBackOnTap } from "../scrolling.ts";
import { acceptFiles } from "../transfer.ts";
import { variationButtons } from "../variations.ts";
import type { TabMaker } from "../work/tab.ts";
import { about } from "./about.ts";
import { Cards } from "./cards.ts";
import { EmbedPanel } from "./embed.ts";
import { facts } from "./facts.ts";
import { attributesOf, changesFor, previewOf } from "./fields.ts";
import { ListPanel } from "./list.ts";
import { isReadable, NotationField } from "./notation.ts";
import { onPick, showPicked } from "./picker.ts";
import { showRepairs } from "./repairs.ts";
import { SettingsPanel } from "./settings.ts";
import { ShapePanel } from "./shape.ts";
import { TeachPanel } from "./teach.ts";
import { UndoList } from "./undo.ts";
import { showVerdict } from "./verdict.ts";

/** The controls below the player whose result is seen in it. */
const SEEN_IN_THE_PLAYER =
  ":is(.repairs, .variations, .facts, .pattern-list ul) button, .settings :is(select, [type=checkbox], .reset)";

export const juggleTab: TabMaker = (section, work) => {
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const field = new NotationField(find(section, ".pattern"), player, type);
  const undo = new UndoList(section, work);
  const settings = new SettingsPanel(find(section, ".settings"), work, undo);
  const picker = find<HTMLSelectElement>(section, ".picker");
  const teach = new TeachPanel(find(section, ".teach"), work, undo);
  const shape = new ShapePanel(find(section, ".shape"), undo, player);
  const cards = new Cards(find(section, ".parts"));
  const embed = new EmbedPanel(find(section, ".embed"), () => player.beat);
  const list = new ListPanel(find(section, ".pattern-list"), {
    play: (source) => undo.make(changesFor(source, work.fields, true), "From a list"),
    close: () => undo.make({ list: "" }, "List closed"),
  });
  const practiseButton = onClick(section, ".practise", () => practise(attributesOf(work.fields)));
  /** What to call the pattern in My patterns. */
  let name = "";
  const showStar = starButton(find(section, ".star"), () => {
    const { start: _, ...attributes } = attributesOf(work.fields);
    const { steps } = work.fields;
    return { name, attributes: steps ? { ...attributes, steps } : attributes };
  });

  function type(overwrites: boolean): void {
    const { editor } = field;
    const ownLink = editor.text.match(/^\s*\w+:\S+(#juggle\?\S+)\s*$/)?.[1];
    if (ownLink) {
      editor.text = work.fields.pattern ?? "";
      location.hash = ownLink;
      return;
    }
    const changes = changesFor(editor.text, work.fields, overwrites);
    undo.clear();
    work.type(changes, overwrites || Object.keys(changes).length > 1);
  }

  function useNotation(notation: string, others: Fields = {}): void {
    undo.make({ pattern: withNotation(field.editor.text, notation), ...others }, "Changed");
  }

  function showDescription(briefing: Briefing, known: Recognized): void {
    const { analysis, throws, variations } = briefing;
    // Half-typed text leaves the last one in place, dimmed like the picture.
    for (const part of section.querySelectorAll<HTMLElement>(".facts, .about, .parts, .variations")) {
      part.inert = !isReadable(briefing);
    }
    if (!isReadable(briefing)) return;
    find(section, ".about").replaceChildren(...about(known, throws, analysis.normalized));
    find(section, ".facts").replaceChildren(...(analysis.valid ? facts(briefing, useNotation) : []));
    cards.show(briefing);

    const hasCards = analysis.parts.length > 0;
    refill(find(section, ".starts"), ...variationButtons(variations, hasCards ? ["starts"] : [], useNotation));
    refill(
      find(section, ".variations"),
      ...variationButtons(variations, hasCards ? ["throws"] : ["starts", "throws"], useNotation),
      // Another form says for itself how many juggle it.
      ...variationButtons(variations, ["forms"], (notation) => useNotation(notation, { jugglers: "" })),
    );
  }

  /** When the page opens, the juggler is drawn first, and everything round it one frame later. */
  function showJugglerFirst(fields: Fields): void {
    setAttributes(player, attributesOf(fields));
    afterNextFrame(() => {
      section.classList.remove("early");
      show(work.fields, true);
    });
  }

  function show(fields: Fields, isOtherWork: boolean): void {
    if (section.classList.contains("early")) {
      showJugglerFirst(fields);
      return;
    }
    const pressed = section.querySelector<HTMLElement>("button:focus-visible");
    const attributes = attributesOf(fields);
    const briefing = brief(attributes);
    const known = recognize(attributes);
    setAttributes(player, attributes);
    name = trickWithId(known.trick)?.name ?? abridged(briefing.title ?? briefing.analysis.normalized, 60);
    field.show(fields.pattern ?? "", briefing);
    if (isOtherWork) undo.clear();
    undo.show();
    showPicked(picker, known.trick);
    showStar();
    find<HTMLButtonElement>(section, ".star").disabled = !isReadable(briefing);
    practiseButton.disabled = briefing.throws.length === 0;
    teach.show(attributes);
    shape.show(attributes);
    list.show(fields.list ?? "", fields.pattern ?? "");
    settings.show(fields, briefing.settingsProblems, isOtherWork);
    embed.show(attributes, briefing);
    showVerdict(find(section, "#verdict"), briefing, {
      useNotation,
      readAsWritten: () => undo.make({ jugglers: "" }, "Changed"),
      hasSetting: (name) => name in settings.defaults,
      goToSetting: (name) => settings.focus(name),
    });
    showRepairs(find(section, ".repairs"), briefing, useNotation);
    showDescription(briefing, known);
    // A button that changes the pattern has usually just gone, and the keyboard needs somewhere to be.
    if (pressed && (pressed.hidden || !pressed.isConnected)) {
      (section.querySelector<HTMLElement>(".undo:not([hidden])") ?? field.area).focus();
    }
  }

  scrollBackOnTap(section, SEEN_IN_THE_PLAYER, player, find(section, ".verdict"));
  onPick(picker, (picked) => undo.make({ ...picked, steps: "" }, "Picked"));
  player.addEventListener("throw", ({ detail: { juggler, beat } }) => cards.light(juggler, beat));
  player.addEventListener("patternchange", ({ detail: { pattern } }) => undo.make({ pattern }, "Changed"));
  player.addEventListener("input", () =>
    work.edit({ speed: player.getAttribute("speed") ?? "", camera: player.getAttribute("camera") ?? "" }),
  );
  acceptFiles(section, (text, fileName) => {
    undo.clear();
    work.replace(changesFor(text, work.fields, true), fileName);
  });

  const defaults: Fields = { pattern: "3 4 5", ...settings.defaults, speed: "", list: "", steps: "" };
  return { defaults, privateFields: ["list"], show, preview: (fields) => previewOf(fields, defaults) };
};
