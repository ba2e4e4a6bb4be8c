// The notice that stays for as long as some work is not saved.
import { find, onClick } from "../elements.ts";
import * as store from "./store.ts";

export function watchSaving(): void {
  const notice = find(document, "#unsaved");
  onClick(notice, "button", () => store.saveAll({ retriesLarge: true }));
  store.saving.addEventListener("change", () => {
    notice.hidden = !store.isSavingBroken();
  });
  addEventListener("beforeunload", (event) => store.isSavingBroken() && event.preventDefault());
  addEventListener("pagehide", () => store.saveAll());
  document.addEventListener("visibilitychange", () => store.saveAll());
}
