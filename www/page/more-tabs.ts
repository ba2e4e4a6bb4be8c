// dist/more-tabs.js: Explore and the puzzles, with the whole engine. The page loads it when one of them is opened.

import { startEngine } from "../engine.ts";
import { exploreTab } from "./explore/tab.ts";
import { candlesTab } from "./puzzles/candles.ts";
import { cipherTab } from "./puzzles/cipher.ts";
import { jugglefestTab } from "./puzzles/jugglefest.ts";

const tabs = { explore: exploreTab, jugglefest: jugglefestTab, candles: candlesTab, cipher: cipherTab };

document.currentScript?.dispatchEvent(new CustomEvent("tabs", { detail: startEngine().then(() => tabs) }));
