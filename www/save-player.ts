// dist/save-player.js: when it is run, it saves the player's script as a file.
import script from "../dist/siteswap-player.js?text";
import { download } from "./common/download.ts";

download("siteswap-player.js", [script], "text/javascript");
