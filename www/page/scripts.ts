// The scripts that load later. A page that is opened as a file cannot import or fetch one, but can run it.

import { html } from "../common/dom.ts";
import { startEngine } from "../engine.ts";
import type { TabMaker } from "./work/tab.ts";

type Tabs = Record<string, TabMaker>;

/** Calls `onError` if it cannot be loaded. */
export function runScript(src: string, onError: () => void): HTMLScriptElement {
  const script = html("script", { src });
  script.addEventListener("error", onError);
  for (const type of ["load", "error"]) script.addEventListener(type, () => script.remove());
  document.head.append(script);
  return script;
}

const loading = new Map<string, Promise<Tabs | undefined>>();

/** Gives nothing if the script cannot be loaded. The next call tries again. */
export function tabsIn(src: string): Promise<Tabs | undefined> {
  const tabs =
    loading.get(src) ??
    new Promise((resolve) => {
      const script = runScript(src, () => {
        loading.delete(src);
        resolve(undefined);
      });
      script.addEventListener("tabs", (event) => resolve((event as CustomEvent<Promise<Tabs>>).detail));
    });
  loading.set(src, tabs);
  return tabs;
}

/** For the script that was loaded to call. The page gets its tabs once its own engine has started. */
export function offerTabs(tabs: Tabs): void {
  document.currentScript?.dispatchEvent(new CustomEvent("tabs", { detail: startEngine().then(() => tabs) }));
}
