// What the list says beside a pattern.

import { html } from "../../common/dom.ts";
import { analyze, recognize } from "../../engine.ts";
import { trickWithId } from "../library.ts";

/** Its name if it has one, and then its words if it is passed, or else what kind it is. */
export function describe(pattern: string, jugglers: number): HTMLElement[] {
  const { ground, prime, parts } = analyze(pattern, { jugglers });
  const known = recognize({ pattern, jugglers: `${jugglers}`, prop: jugglers > 1 ? "club" : "ball" });
  const name = trickWithId(known.trick)?.name ?? "";
  const title = [html("code", {}, pattern), html("b", {}, name === pattern ? "" : name)];
  if (jugglers === 1) {
    return [...title, html("span", {}, [ground ? "" : "excited", prime ? "prime" : ""].filter(Boolean).join(", "))];
  }
  const [first = "", ...others] = parts.map(({ throws }) => throws.map((each) => each.name).join(" "));
  // A part that is the first one begun elsewhere says nothing new.
  const different = others.filter((words) => !` ${first} ${first} `.includes(` ${words} `));
  const words = [first, ...different].join(" | ");
  return [...title, html("span", { title: words }, words)];
}
