// dist/puzzles.js: the three puzzles' tabs, with an engine of their own. The page loads it when one of them is opened.
import { offerTabs } from "../scripts.ts";
import { candlesTab } from "./candles.ts";
import { cipherTab } from "./cipher.ts";
import { jugglefestTab } from "./jugglefest.ts";

offerTabs({ jugglefest: jugglefestTab, candles: candlesTab, cipher: cipherTab });
