// The Explore tab: a query, its patterns, and the one that is playing.

import { button, setText } from "../../common/dom.ts";
import { attributesSetBy, brief } from "../../engine.ts";
import type { SiteswapPlayer } from "../../player/index.ts";
import {
  abridged,
  type Fields,
  fillForm,
  find,
  isTicked,
  onClick,
  onFormInput,
  readForm,
  refill,
  remark,
} from "../elements.ts";
import { allTricks, isCalled } from "../library.ts";
import { setAttributes } from "../markup.ts";
import { scrollBackOnTap } from "../scrolling.ts";
import { variationButtons } from "../variations.ts";
import { fragmentFor } from "../work/links.ts";
import type { TabMaker } from "../work/tab.ts";
import { Graph } from "./graph.ts";
import { lockedPart, throwBoxes } from "./partner.ts";
import { FOUR_HANDED, jobOf, jugglersOf, readingOfHeights, shapeIn, WITH_A_PARTNER } from "./queries.ts";
import { Results } from "./results.ts";
import { ways } from "./ways.ts";

const MOST_NAMED = 8;

/** A trick that was found by its name says for itself who juggles it, and with what. */
function attributesOf(pattern: string, fields: Fields): Fields {
  const jugglers = attributesSetBy(pattern) ? 1 : jugglersOf(fields);
  return jugglers > 1 ? { pattern, jugglers: `${jugglers}`, prop: "club" } : { pattern };
}

export const exploreTab: TabMaker = (section, work) => {
  const form = find<HTMLFormElement>(section, ".query");
  const filters = find<HTMLDetailsElement>(form, "details");
  const connection = find<HTMLDetailsElement>(section, ".connect");
  const ends = find<HTMLFormElement>(connection, "form");
  const player = find<SiteswapPlayer>(section, "siteswap-player");
  const choose = (pattern: string): void => work.edit({ pattern, loop: "" });
  const vary = (pattern: string): void => work.replace({ pattern, loop: "" }, "Changed");
  const results = new Results(find(section, ".results"), choose);
  const graph = new Graph(find(section, ".graph"), choose);
  find(form, ".partner").prepend(...throwBoxes());
  const emptyQuery = readForm(form);
  /** With no `pattern`, the query's first one plays. A `loop` through two patterns plays in its place. */
  const defaults = { ...emptyQuery, ...readForm(ends), pattern: "45141", loop: "" };

  /** The query that the list is for. */
  let searched = "";
  let highest = 0;
  /** What plays while no pattern is chosen: the query's first, or until that is found, whatever played before. */
  let standIn = attributesOf(defaults.pattern, defaults);
  /** What the player and the graph were last given. */
  let played = "";
  let graphTimer: number | undefined;

  const chosenIn = (fields: Fields): Fields => (fields.pattern ? attributesOf(fields.pattern, fields) : standIn);

  function showNamed(fields: Fields): void {
    const name = shapeIn(fields) ? "" : (fields.like ?? "").trim();
    const named = name ? allTricks().filter((trick) => isCalled(trick, name)) : [];
    const buttons = named
      .slice(0, MOST_NAMED)
      .map((trick) => button({ class: "small" }, () => choose(trick.source), trick.name));
    const none = name ? ["No trick has that name. In a shape, a blank is “?”."] : [];
    find(form, ".named").replaceChildren(...(named.length > 0 ? buttons : none));
  }

  function search(fields: Fields): void {
    for (const name of ["include", "exclude"]) remark(form, name, readingOfHeights(fields[name] ?? ""), false);
    showNamed(fields);
    find(form, ".partner").hidden = fields.rhythm !== "partner";
    for (const label of form.querySelectorAll<HTMLElement>(".passes")) label.hidden = jugglersOf(fields) === 1;
    const hasOwnPeriod = lockedPart(fields) !== "" || isTicked(fields.longest) || shapeIn(fields) !== undefined;
    for (const name of ["period", "maxPeriod"]) find<HTMLInputElement>(form, `[name=${name}]`).readOnly = hasOwnPeriod;
    try {
      const job = jobOf(fields);
      highest = job.queries[0]?.maxThrow ?? 0;
      results.search(job, (first) => {
        standIn = attributesOf(first, fields);
        showPattern(work.fields);
      });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      results.refuse(error.message);
    }
  }

  function play(attributes: Fields): void {
    const { analysis, variations, title } = brief(attributes);
    setAttributes(player, attributes);
    setText(find(section, ".playing code"), abridged(title ?? analysis.normalized));
    find<HTMLAnchorElement>(section, ".playing a").href = fragmentFor("juggle", attributes);
    refill(find(section, ".variations"), ...variationButtons(variations, ["starts", "throws"], vary));
    // Laying the graph out takes a task of its own, and a short wait skips one that is about to be replaced.
    clearTimeout(graphTimer);
    graphTimer = setTimeout(() => {
      graph.show(analysis.jugglers === 1 ? analysis.normalized : "", analysis.period, highest);
      graph.light(Math.floor(player.beat));
    }, 20);
  }

  function showWays(fields: Fields): void {
    if (!connection.open) return;
    const { pattern = "", jugglers = "1" } = chosenIn(fields);
    const playLoop = (loop: string): void => {
      work.edit({ pattern, loop });
      player.scrollIntoView({ block: "nearest" });
    };
    const asked = {
      from: fields.first?.trim() || pattern,
      to: fields.other ?? "",
      jugglers: Number(jugglers),
      isAnyRotation: isTicked(fields.anyRotation),
    };
    refill(find(section, ".ways"), ...ways(asked, fields.loop ?? "", playLoop));
  }

  function showPattern(fields: Fields): void {
    const playing = fields.loop ? attributesOf(fields.loop, fields) : chosenIn(fields);
    const toPlay = JSON.stringify([playing, highest]);
    if (toPlay !== played) play(playing);
    played = toPlay;
    results.mark(chosenIn(fields).pattern ?? "");
    showWays(fields);
  }

  function show(fields: Fields, isOtherWork: boolean): void {
    fillForm(form, fields);
    fillForm(ends, fields);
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
    standIn = chosenIn(work.fields);
    return { ...changes, pattern: "", loop: "" };
  }

  // On a phone the player is below the list.
  section.addEventListener("click", ({ target }) => {
    const isBelow = player.offsetLeft === form.offsetLeft;
    if (isBelow && (target as Element).closest(".rows, .surprise, .named button"))
      player.scrollIntoView({ block: "nearest" });
  });
  scrollBackOnTap(section, ".variations button", player, find(section, ".playing"));
  onFormInput(form, (changes, overwrites) => work.type(withNewQuery(changes), overwrites));
  onClick(form, ".four-handed", () =>
    work.replace(withNewQuery({ ...emptyQuery, ...FOUR_HANDED }), "Four-handed preset"),
  );
  onClick(form, ".with-partner", () => {
    work.replace(withNewQuery({ ...emptyQuery, ...WITH_A_PARTNER }), "With a partner");
    find(form, ".partner").scrollIntoView({ block: "nearest" });
  });
  onFormInput(ends, (changes, overwrites) => work.type({ ...changes, loop: "" }, overwrites));
  connection.addEventListener("toggle", () => showWays(work.fields));
  player.addEventListener("beat", ({ detail: { beat } }) => graph.light(beat));

  return {
    defaults,
    show,
    preview: ({ balls, maxThrow, period, maxPeriod, pattern }) =>
      `${balls} balls, height ${maxThrow}, period ${period}${maxPeriod ? ` to ${maxPeriod}` : ""} ${pattern ? `· ${pattern}` : ""}`,
  };
};
