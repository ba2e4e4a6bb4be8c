// A small moving picture of a pattern. Its player is made only when it comes into sight.

import { html } from "../../common/dom.ts";
import { watchSight } from "../../player/sight.ts";
import type { Fields } from "../elements.ts";

export function preview(attributes: Fields): HTMLElement {
  const box = html("div", { class: "thumbnail", inert: "" });
  const stopWatching = watchSight(box, (isInSight) => {
    if (!isInSight) return;
    stopWatching();
    box.append(html("siteswap-player", { ...attributes, view: "juggler", controls: "none", label: "none" }));
  });
  return box;
}
