// The line under the pattern: how it was read, whether it works, and what else it could mean.

import { button, html } from "../../common/dom.ts";
import type { Briefing } from "../../engine.ts";
import { abridged } from "../elements.ts";
import { code } from "./facts.ts";

interface Actions {
  useNotation(notation: string): void;
  readAsWritten(): void;
  hasSetting(name: string): boolean;
  goToSetting(name: string): void;
}

export function showVerdict(verdict: HTMLElement, briefing: Briefing, actions: Actions): void {
  const { valid, normalized, problems } = briefing.analysis;
  const offer = (label: string, action: () => void): void =>
    verdict.append(button({ class: "link" }, action, label), " ");
  verdict.className = valid || briefing.jml ? "valid" : "invalid";
  verdict.replaceChildren();
  if (briefing.completions.length > 0) {
    verdict.className = "valid";
    verdict.append("Each “?” is a blank. The ways to fill them are below, the easiest first.");
    return;
  }
  if (briefing.jml) verdict.append(`Read as JML. ${briefing.jml[0]} `);
  if (normalized) verdict.append("Read as ", code(normalized), valid ? ". It can be juggled. " : ". ");

  const alternatives = briefing.alternatives.values();
  for (const { kind, message } of problems) {
    verdict.append(kind === "crash" ? html("strong", {}, `It crashes: ${message}`) : message, " ");
    const alternative = kind === "other-reading" && alternatives.next().value;
    if (alternative) offer("Use that", () => actions.useNotation(alternative));
  }
  // On a phone, the other repairs are below the screen.
  const [repair] = briefing.repairs;
  if (repair) offer(`Try ${abridged(repair.pattern, 20)}`, () => actions.useNotation(repair.pattern));
  for (const [name, message] of briefing.settingsProblems) {
    if (name && actions.hasSetting(name)) {
      verdict.append(html("strong", {}, `The “${name}” setting cannot be used.`), " ");
      offer("Go to it", () => actions.goToSetting(name));
    } else {
      verdict.append(name ? html("strong", {}, message) : message, " ");
    }
  }
  if (briefing.isShared) {
    verdict.append("The throws go to the jugglers in turn. ");
    offer("Read it as written", actions.readAsWritten);
  }
}
