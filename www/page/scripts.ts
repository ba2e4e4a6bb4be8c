// The scripts that load later. A page that is opened as a file cannot import or fetch one, but can run it.

import { html } from "../common/dom.ts";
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

let loading: Promise<Tabs | undefined> | undefined;

/** Gives nothing if the script cannot be loaded. The next call tries again. */
export function moreTabs(): Promise<Tabs | undefined> {
  loading ??= new Promise((resolve) => {
    const script = runScript("dist/more-tabs.js", () => {
      loading = undefined;
      resolve(undefined);
    });
    script.addEventListener("tabs", (event) => resolve((event as CustomEvent<Promise<Tabs>>).detail));
  });
  return loading;
}
