// dist/explore.js: the Explore tab, with the whole engine. The page loads it when the tab is opened.
import { offerTabs } from "../scripts.ts";
import { exploreTab } from "./tab.ts";

offerTabs({ explore: exploreTab });
