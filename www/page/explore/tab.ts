// The Explore tab: a query, its patterns, and the one that is playing.
import { analyze } from "../../../build/package/engine.js";
import { html, setText } from "../../common/dom.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import { abridged, type Fields, fillForm, find, onClick, onFormInput, readForm } from "../elements.ts";
import { pack, type TabMaker } from "../keeper.ts";
import { Graph } from "./graph.ts";
import { FOUR_HANDED, queriesOf, reworded } from "./queries.ts";
import { Results } from "./results.ts";
import { ways } from "./ways.ts";

export const exploreTab: TabMaker = (section, changed) => {
  const form = find<HTMLFormElement>(section, ".query");
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const other = find<HTMLInputElement>(section, "[name=other]");
  const results = new Results(find(section, ".results"), choose);
  const graph = new Graph(find(section, ".graph"), choose);
  /** The pattern that was picked. A loop through it and another may be playing in its place. */
  let chosen = "";
  let height = 0;

  const isFourHanded = (): boolean => readForm(form).rhythm === "four-handed";

  function play(pattern: string): void {
    const { normalized, period } = analyze(pattern, undefined);
    const isShared = isFourHanded();
    const settings = { pattern, jugglers: isShared ? "2" : "1", prop: isShared ? "club" : "ball" };
    for (const [name, value] of Object.entries(settings)) player.setAttribute(name, value);
    setText(find(section, ".playing code"), abridged(normalized));
    const link = isShared ? settings : { pattern };
    find<HTMLAnchorElement>(section, ".playing a").href = `#juggle?${pack(link)}`;
    graph.show(pattern, period, height);
    graph.light(Math.floor(player.beat));
  }

  function playInSight(pattern: string): void {
    play(pattern);
    player.scrollIntoView({ block: "nearest" });
  }

  function connect(): void {
    const options = { jugglers: isFourHanded() ? 2 : 1 };
    const [from, to] = [analyze(chosen, options), analyze(other.value, options)];
    const problem = [from, to].find(({ valid }) => !valid)?.problems[0];
    find(section, ".ways").replaceChildren(
      ...(problem ? [html("p", {}, problem.message)] : ways(from, to, playInSight)),
    );
  }

  function show(pattern: string): void {
    chosen = pattern;
    results.mark(pattern);
    play(pattern);
    connect();
  }

  function choose(pattern: string): void {
    show(pattern);
    changed();
  }

  function search(): void {
    try {
      const queries = queriesOf(readForm(form));
      height = queries[0]?.maxThrow ?? 0;
      // The pattern that is playing may have nothing to do with the new query, so its first pattern takes over.
      results.search(queries, (first) => chosen || choose(first));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      results.refuse(reworded(error));
    }
  }

  function edited(): void {
    chosen = "";
    search();
    changed();
  }

  function load(fields: Fields): void {
    fillForm(form, fields);
    other.value = fields.other ?? other.defaultValue;
    const filters = [...find(form, "details").querySelectorAll<HTMLInputElement>("[name]")];
    find<HTMLDetailsElement>(form, "details").open ||= filters.some(({ name }) => fields[name]);
    search();
    show(fields.pattern || "45141");
  }

  // On a phone the player is below the list.
  find(section, ".results").addEventListener("click", ({ target }) => {
    const isBelow = player.offsetLeft === form.offsetLeft;
    if (isBelow && (target as Element).closest(".rows, .surprise")) player.scrollIntoView({ block: "nearest" });
  });
  onFormInput(form, edited);
  onClick(form, ".four-handed", () => {
    fillForm(form, FOUR_HANDED);
    edited();
  });
  other.addEventListener("input", () => {
    connect();
    changed();
  });
  player.addEventListener("beat", ({ detail: { beat } }) => graph.light(beat));
  return { load, fields: () => ({ ...readForm(form), pattern: chosen || player.pattern, other: other.value }) };
};
