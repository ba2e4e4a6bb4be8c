// dist/page.js: starts the engine, and shows the tab that the address names.
import "../player/index.ts";
import { paletteSheet } from "../common/colors.ts";
import { startEngine } from "../common/engine.ts";
import { find } from "./elements.ts";
import { exploreTab } from "./explore/tab.ts";
import { juggleTab } from "./juggle/tab.ts";
import { Keeper, type TabMaker } from "./keeper.ts";
import { candlesTab } from "./puzzles/candles.ts";
import { cipherTab } from "./puzzles/cipher.ts";
import { jugglefestTab } from "./puzzles/jugglefest.ts";

const TABS = new Map<string, TabMaker>([
  ["juggle", juggleTab],
  ["explore", exploreTab],
  ["jugglefest", jugglefestTab],
  ["candles", candlesTab],
  ["cipher", cipherTab],
]);

/** A tab is made when it is first opened. */
const keepers = new Map<string, Keeper>();

function saveAll(): void {
  for (const keeper of keepers.values()) keeper.flush();
}

function route(): void {
  const [, asked = "", link] = location.hash.match(/^#(\w*)(?:\?(.*))?/) ?? [];
  const name = TABS.has(asked) ? asked : "juggle";
  saveAll();
  for (const section of document.querySelectorAll<HTMLElement>("[data-tab]"))
    section.hidden = section.dataset.tab !== name;
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    anchor.ariaCurrent = anchor.hash === `#${name}` ? "page" : null;
  }
  const section = find(document, `[data-tab=${name}]`);
  const unopened = section.querySelector("template");
  unopened?.replaceWith(unopened.content);
  document.title = name === "jugglefest" ? "The Jugglefest problem" : `${find(section, "h1").textContent} · Jugglefest`;
  const keeper = keepers.get(name) ?? new Keeper(name, section, TABS.get(name) ?? juggleTab);
  keepers.set(name, keeper);
  keeper.open(name === asked ? link : undefined);
}

startEngine().then(() => {
  document.adoptedStyleSheets = [paletteSheet("body")];
  find(document, "#starting").remove();
  route();
  addEventListener("hashchange", route);
  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", saveAll);
});
