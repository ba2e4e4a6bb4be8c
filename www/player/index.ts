// dist/siteswap-player.js: defines <siteswap-player>, unless this is a server or the script is already on the page.
import { startEngine } from "../engine.ts";
import { SiteswapPlayer } from "./element.ts";

export type { SiteswapPlayer } from "./element.ts";
export type { PlayerEvents } from "./events.ts";

if (globalThis.customElements && !customElements.get("siteswap-player")) {
  customElements.define("siteswap-player", SiteswapPlayer);
  startEngine().catch((error) =>
    console.error(
      "<siteswap-player> could not start WebAssembly. A content security policy needs 'wasm-unsafe-eval' in script-src.",
      error,
    ),
  );
}
