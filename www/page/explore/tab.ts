// The Explore tab: a query, its patterns, and the one that is playing.

import { html, setText } from "../../common/dom.ts";
import { analyze } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import {
  abridged,
  type Fields,
  fillForm,
  find,
  onClick,
  onFormInput,
  onTyping,
  readForm,
  remark,
  setValue,
} from "../elements.ts";
import { fragmentFor } from "../work/links.ts";
import type { TabMaker } from "../work/tab.ts";
import { Graph } from "./graph.ts";
import { FOUR_HANDED, queriesOf, readingOfHeights } from "./queries.ts";
import { Results } from "./results.ts";
import { ways } from "./ways.ts";

export const exploreTab: TabMaker = (section, work) => {
  const form = find<HTMLFormElement>(section, ".query");
  const filters = find<HTMLDetailsElement>(form, "details");
  const connection = find<HTMLDetailsElement>(section, ".connect");
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const other = find<HTMLInputElement>(section, "[name=other]");
  const choose = (pattern: string): void => work.edit({ pattern, loop: "" });
  const results = new Results(find(section, ".results"), choose);
  const graph = new Graph(find(section, ".graph"), choose);
  const emptyQuery = readForm(form);
  /** With no `pattern`, the query's first one plays. A `loop` through the pattern and the `other` plays in its place. */
  const defaults = { ...emptyQuery, pattern: "45141", other: "3", loop: "" };

  /** The query that the list is for. */
  let searched = "";
  let highest = 0;
  /** What plays while no pattern is chosen: the query's first, or until that is found, whatever played before. */
  let standIn = defaults.pattern;
  /** What the player and the graph were last given. */
  let played = "";

  function search(fields: Fields): void {
    for (const name of ["include", "exclude"]) remark(form, name, readingOfHeights(fields[name] ?? ""), false);
    try {
      const queries = queriesOf(fields);
      highest = queries[0]?.maxThrow ?? 0;
      results.search(queries, (first) => {
        standIn = first;
        showPattern(work.fields);
      });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      results.refuse(error.message);
    }
  }

  function play(pattern: string, isFourHanded: boolean): void {
    const { normalized, period } = analyze(pattern);
    const settings = { pattern, jugglers: isFourHanded ? "2" : "1", prop: isFourHanded ? "club" : "ball" };
    for (const [name, value] of Object.entries(settings)) player.setAttribute(name, value);
    setText(find(section, ".playing code"), abridged(normalized));
    find<HTMLAnchorElement>(section, ".playing a").href = fragmentFor("juggle", isFourHanded ? settings : { pattern });
    graph.show(pattern, period, highest);
    graph.light(Math.floor(player.beat));
  }

  function showWays(pattern: string, fields: Fields): void {
    const options = { jugglers: fields.rhythm === "four-handed" ? 2 : 1 };
    const [from, to] = [analyze(pattern, options), analyze(fields.other ?? "", options)];
    const problem = [from, to].find(({ valid }) => !valid)?.problems[0];
    const playLoop = (loop: string): void => {
      work.edit({ pattern, loop });
      player.scrollIntoView({ block: "nearest" });
    };
    const box = find(section, ".ways");
    const focused = [...box.querySelectorAll("button")].indexOf(document.activeElement as HTMLButtonElement);
    box.replaceChildren(...(problem ? [html("p", {}, problem.message)] : ways(from, to, fields.loop ?? "", playLoop)));
    box.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  function showPattern(fields: Fields): void {
    const pattern = fields.pattern || standIn;
    const playing = fields.loop || pattern;
    const toPlay = `${playing} ${fields.rhythm} ${highest}`;
    if (toPlay !== played) play(playing, fields.rhythm === "four-handed");
    played = toPlay;
    results.mark(pattern);
    showWays(pattern, fields);
  }

  function show(fields: Fields, isOtherWork: boolean): void {
    fillForm(form, fields);
    setValue(other, fields.other ?? "");
    if (isOtherWork) {
      filters.open ||= [...filters.querySelectorAll<HTMLInputElement>("[name]")].some(({ name }) => fields[name]);
      connection.open ||= Boolean(fields.loop);
    }
    const query = JSON.stringify(Object.keys(emptyQuery).map((name) => fields[name]));
    if (query !== searched) search(fields);
    searched = query;
    showPattern(fields);
  }

  /** A new query's first pattern takes over from one that may have nothing to do with it. */
  function withNewQuery(changes: Fields): Fields {
    standIn = work.fields.pattern || standIn;
    return { ...changes, pattern: "", loop: "" };
  }

  // On a phone the player is below the list.
  find(section, ".results").addEventListener("click", ({ target }) => {
    const isBelow = player.offsetLeft === form.offsetLeft;
    if (isBelow && (target as Element).closest(".rows, .surprise")) player.scrollIntoView({ block: "nearest" });
  });
  onFormInput(form, (changes, overwrites) => work.type(withNewQuery(changes), overwrites));
  onClick(form, ".four-handed", () =>
    work.replace(withNewQuery({ ...emptyQuery, ...FOUR_HANDED }), "Four-handed preset"),
  );
  onTyping(other, (overwrites) => work.type({ other: other.value, loop: "" }, overwrites));
  player.addEventListener("beat", ({ detail: { beat } }) => graph.light(beat));

  return {
    defaults,
    show,
    preview: ({ balls, maxThrow, period, maxPeriod, pattern }) =>
      `${balls} balls, height ${maxThrow}, period ${period}${maxPeriod ? ` to ${maxPeriod}` : ""} ${pattern ? `· ${pattern}` : ""}`,
  };
};
