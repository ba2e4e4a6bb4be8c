// dist/page.js: starts the engine, and shows the tab that the address names.

import "../player/index.ts";
import { paletteSheet } from "../common/colors.ts";
import { afterNextFrame } from "../common/frames.ts";
import { startEngine } from "../engine.ts";
import { find } from "./elements.ts";
import { juggleTab } from "./juggle/tab.ts";
import { tabsIn } from "./scripts.ts";
import { keepResultsInSight, takeFollowedLink } from "./scrolling.ts";
import { TricksTab } from "./tricks/tab.ts";
import { watchSaving } from "./work/saving-notice.ts";
import { prepareToSave, readDraftAhead } from "./work/store.ts";
import { Workspace } from "./work/workspace.ts";

interface OpenTab {
  /** `link` is what the address has after the tab's name. */
  open(link: string | undefined): Promise<void>;
  leave(): void;
}

/** A tab is made when it is first opened. */
const tabs = new Map<string, OpenTab>();
let latestRoute = 0;

function addressed(): { name: string; link: string | undefined } {
  const [, name = "", link] = location.hash.match(/^#(\w*)(?:\?(.*))?/) ?? [];
  return document.querySelector(`[data-tab="${name}"]`) ? { name, link } : { name: "juggle", link: undefined };
}

/** A tab that is not in this script names its own. */
function laterTabsFor(name: string): ReturnType<typeof tabsIn> | undefined {
  const { script } = find(document, `[data-tab=${name}]`).dataset;
  return script ? tabsIn(script) : undefined;
}

function unfold(section: HTMLElement): void {
  const template = section.querySelector("template");
  template?.replaceWith(template.content);
}

/** The browser lays the Juggle tab out, unseen, while it waits for the engine. The tab uncovers itself. */
function layOutEarly(): void {
  const section = find(document, "[data-tab=juggle]");
  unfold(section);
  section.classList.add("early");
  section.hidden = false;
}

async function route(): Promise<void> {
  const thisRoute = ++latestRoute;
  const arrive = takeFollowedLink();
  const { name, link } = addressed();
  const section = find(document, `[data-tab=${name}]`);
  for (const tab of tabs.values()) tab.leave();
  for (const other of document.querySelectorAll<HTMLElement>("[data-tab]")) other.hidden ||= other !== section;
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    anchor.ariaCurrent = anchor.hash === `#${name}` ? "page" : null;
  }

  find(document, "#unloaded").hidden = true;
  let tab = tabs.get(name);
  if (!tab) {
    const later = laterTabsFor(name);
    const maker = later ? (await later)?.[name] : juggleTab;
    if (thisRoute !== latestRoute) return;
    if (!maker) {
      find(document, "#unloaded").hidden = false;
      return;
    }
    unfold(section);
    tab = name === "tricks" ? new TricksTab(section) : new Workspace(name, section, maker);
    tabs.set(name, tab);
  }
  await tab.open(link);
  if (thisRoute !== latestRoute) return;
  section.hidden = false;
  arrive?.(section);
  document.title = name === "jugglefest" ? "The Jugglefest problem" : `${find(section, "h1").textContent} · Jugglefest`;
}

readDraftAhead(addressed().name);
if (addressed().name === "juggle") layOutEarly();
laterTabsFor(addressed().name);
startEngine().then(() => {
  document.adoptedStyleSheets = [paletteSheet("body", window)];
  find(document, "#starting").remove();
  find(document, "#unloaded button").addEventListener("click", route);
  watchSaving();
  keepResultsInSight();
  route().then(() => afterNextFrame(prepareToSave));
  addEventListener("popstate", route);
});
