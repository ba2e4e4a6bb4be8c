// The Juggle tab: a pattern's text, its player, and what there is to say about it.
import {
  type Analysis,
  analyze,
  notationStart,
  type Problem,
  suggest,
  withNotation,
} from "../../../build/package/engine.js";
import { button, html } from "../../common/dom.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { Editor, type Mark } from "../editor.ts";
import { abridged, type Fields, fillForm, find, onClick, onFormInput, readForm } from "../elements.ts";
import type { TabMaker } from "../keeper.ts";
import { EmbedPanel } from "./embed.ts";
import { code, entryAndExit, facts } from "./facts.ts";
import { fillPicker } from "./named.ts";

/** Marking the playing throw lays the text out again, which is too slow for a longer one. */
const LONGEST_MARKED = 5000;

export const juggleTab: TabMaker = (section, changed) => {
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const form = find<HTMLFormElement>(section, ".settings");
  const picker = find<HTMLSelectElement>(section, ".picker");
  const verdict = find(section, "#verdict");
  const undo = onClick(section, ".undo", () => {
    load(earlier.pop() ?? fields());
    changed();
  });
  const embed = new EmbedPanel(find(section, ".embed"));
  const editor = new Editor(find(section, "#pattern"), {
    wraps: true,
    onInput() {
      picker.value = "";
      earlier = [];
      edited();
    },
    onCaret: () => skipped !== undefined && player.select({ offset: Math.max(0, editor.caret - skipped) }),
  });
  /** How much text comes before the siteswap, unless that is encoded in a link. */
  let skipped: number | undefined;
  let playing: Mark[] = [];
  /** What there was before each swap, repair or pick since the person last typed. */
  let earlier: Fields[] = [];

  const fields = (): Fields => ({ pattern: editor.text, ...readForm(form), speed: player.getAttribute("speed") ?? "" });

  function apply(): void {
    for (const [name, value] of Object.entries(fields())) {
      if (value.trim() || name === "pattern") player.setAttribute(name, value);
      else player.removeAttribute(name);
    }
  }

  function edited(): void {
    apply();
    changed();
  }

  function load(loaded: Fields): void {
    editor.text = loaded.pattern ?? "3 4 5";
    fillForm(form, loaded);
    player.setAttribute("speed", loaded.speed ?? "");
    apply();
  }

  function use(notation: string): void {
    earlier.push(fields());
    editor.text = withNotation(editor.text, notation);
    edited();
  }

  function markOf({ start, end }: { start: number; end: number }, kind: string): Mark[] {
    return skipped === undefined ? [] : [{ start: start + skipped, end: end + skipped, kind }];
  }

  function showVerdict({ valid, normalized, alternative, problems }: Analysis, others: Problem[]): void {
    verdict.className = valid ? "valid" : "invalid";
    verdict.replaceChildren(
      ...(normalized ? ["Read as ", code(normalized), valid ? ". It can be juggled. " : ". "] : []),
    );
    for (const { kind, message } of [...problems, ...others]) {
      verdict.append(kind === "crash" ? html("strong", {}, `It crashes: ${message}`) : message, " ");
      if (kind === "other-reading" && alternative)
        verdict.append(
          button({ class: "link" }, () => use(alternative), "Use that"),
          " ",
        );
    }
    const readAsWritten = (): void => {
      fillForm(form, { ...readForm(form), jugglers: "" });
      edited();
    };
    const { jugglers } = readForm(form);
    if (jugglers)
      verdict.append(
        `The throws go to ${jugglers} jugglers in turn. `,
        button({ class: "link" }, readAsWritten, "Read it as written"),
      );
  }

  function showRepairs(notation: string, jugglers: number, crashes: boolean): void {
    const repair = ({ pattern, reason }: { pattern: string; reason: string }): HTMLElement =>
      html(
        "li",
        {},
        button({}, () => use(pattern), html("code", {}, abridged(pattern, 40)), html("span", {}, reason)),
      );
    const repairs = crashes ? suggest(notation, { jugglers }) : [];
    find(section, ".repairs").hidden = repairs.length === 0;
    find(section, ".repairs ul").replaceChildren(...repairs.map(repair));
  }

  // The player reads the text first, since it may be a Juggling Lab link with the siteswap inside.
  player.addEventListener("problems", ({ detail: { notation, problems } }) => {
    const pressed = section.querySelector<HTMLElement>("button:focus-visible");
    const jugglers = Number(readForm(form).jugglers || 1);
    const analysis = analyze(notation, { jugglers });
    skipped = notationStart(editor.text);
    const faults =
      analysis.crash?.throws.map(({ span }) => span) ??
      analysis.problems.filter(({ severity }) => severity === "error");
    editor.mark(
      "faults",
      faults.slice(0, 100).flatMap((span) => markOf(span, "error")),
    );
    editor.mark("playing", []);
    showVerdict(
      analysis,
      problems.filter(({ kind }) => kind === "attribute" || kind === "setting"),
    );
    undo.hidden = earlier.length === 0;

    // Half-typed text leaves the last facts in place, dimmed like the picture.
    const list = find(section, ".facts");
    list.inert = find(section, ".repairs").inert = !analysis.normalized;
    embed.show(fields(), notation, analysis.jugglers);
    if (analysis.normalized) {
      showRepairs(notation, jugglers, !analysis.valid);
      list.replaceChildren(
        ...(analysis.valid ? facts(analysis, analysis.ground ? [] : entryAndExit(notation, use)) : []),
      );
    }
    // A button that changes the pattern has usually just gone, and the keyboard needs somewhere to be.
    if (pressed && (pressed.hidden || !pressed.isConnected)) (undo.hidden ? find(section, "#pattern") : undo).focus();
  });
  player.addEventListener("beat", () => {
    playing = [];
    queueMicrotask(
      () =>
        editor.text.length <= LONGEST_MARKED && editor.mark("playing", find(section, ".facts").inert ? [] : playing),
    );
  });
  player.addEventListener("throw", ({ detail: { span } }) => playing.push(...markOf(span, "current")));
  player.addEventListener("patternchange", ({ detail: { pattern, isUndo } }) => {
    if (isUndo) earlier.pop();
    else earlier.push(fields());
    editor.text = pattern;
    changed();
  });
  // The player's own speed control sets its attribute.
  player.addEventListener("input", changed);
  find(section, "#pattern").addEventListener(
    "blur",
    ({ relatedTarget }) => relatedTarget === player || player.select(),
  );
  find(section, "#pattern").addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

  onFormInput(form, edited);
  form.addEventListener("reset", () => setTimeout(edited));
  fillPicker(picker, (picked) => {
    earlier.push(fields());
    load({ ...fields(), ...picked });
    edited();
  });
  return { load, fields };
};
