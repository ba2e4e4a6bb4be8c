// dist/page.js: starts the engine, and shows the tab that the address names.
import "../player/index.ts";
import { paletteSheet } from "../common/colors.ts";
import { startEngine } from "../engine.ts";
import { find } from "./elements.ts";
import { exploreTab } from "./explore/tab.ts";
import { juggleTab } from "./juggle/tab.ts";
import { candlesTab } from "./puzzles/candles.ts";
import { cipherTab } from "./puzzles/cipher.ts";
import { jugglefestTab } from "./puzzles/jugglefest.ts";
import { watchSaving } from "./work/saving-notice.ts";
import { prepare } from "./work/store.ts";
import type { TabMaker } from "./work/tab.ts";
import { Workspace } from "./work/workspace.ts";

const TABS = new Map<string, TabMaker>([
  ["juggle", juggleTab],
  ["explore", exploreTab],
  ["jugglefest", jugglefestTab],
  ["candles", candlesTab],
  ["cipher", cipherTab],
]);

/** A tab is made when it is first opened. */
const workspaces = new Map<string, Workspace>();
let latestRoute = 0;

async function route(): Promise<void> {
  const thisRoute = ++latestRoute;
  const [, asked = "", link] = location.hash.match(/^#(\w*)(?:\?(.*))?/) ?? [];
  const name = TABS.has(asked) ? asked : "juggle";
  const section = find(document, `[data-tab=${name}]`);
  for (const workspace of workspaces.values()) workspace.leave();
  for (const other of document.querySelectorAll<HTMLElement>("[data-tab]")) other.hidden ||= other !== section;
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    anchor.ariaCurrent = anchor.hash === `#${name}` ? "page" : null;
  }

  let workspace = workspaces.get(name);
  if (!workspace) {
    const template = find<HTMLTemplateElement>(section, "template");
    template.replaceWith(template.content);
    workspace = new Workspace(name, section, TABS.get(name) ?? juggleTab);
    workspaces.set(name, workspace);
  }
  await workspace.open(name === asked ? link : undefined);
  if (thisRoute !== latestRoute) return;
  section.hidden = false;
  document.title = name === "jugglefest" ? "The Jugglefest problem" : `${find(section, "h1").textContent} · Jugglefest`;
}

prepare();
startEngine().then(() => {
  document.adoptedStyleSheets = [paletteSheet("body", window)];
  find(document, "#starting").remove();
  watchSaving();
  route();
  addEventListener("popstate", route);
});
