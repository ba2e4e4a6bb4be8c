// Text going in and out of the page: the clipboard and files.

import { html } from "../common/dom.ts";
import { readText } from "../common/text-file.ts";
import { maxInput } from "../engine.ts";
import { withLineFeeds } from "./editor.ts";
import { find } from "./elements.ts";
import { toast } from "./toast.ts";

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    toast("The browser did not let this page use the clipboard.");
  }
}

function openFile(file: File, use: (text: string, fileName: string) => void): void {
  const refuse = (why: string): void => toast(`“${file.name}” ${why} Your text is unchanged.`);
  const tooLong = "is too large: the limit is 32 million characters.";
  // UTF-16 takes two bytes for each character.
  if (file.size > 2 * maxInput() + 2) {
    refuse(tooLong);
    return;
  }
  const check = (text: string): void => {
    if (text.length > maxInput()) refuse(tooLong);
    else if (!text.trim()) refuse("is empty.");
    else if (text.includes("\0") || text.includes("\ufffd"))
      refuse("is not readable text. Save it as plain text or CSV, in UTF-8.");
    else use(withLineFeeds(text), file.name);
  };
  readText(file).then(check, () => refuse("could not be read."));
}

/** Takes a file that is chosen with the card's button, or dropped on the card. */
export function acceptFiles(card: HTMLElement, use: (text: string, fileName: string) => void): void {
  const chooser = html("input", { type: "file", hidden: "" });
  card.append(chooser);
  find(card, ".open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) openFile(chooser.files[0], use);
    chooser.value = "";
  });
  card.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    card.classList.add("dropping");
  });
  card.addEventListener("dragleave", () => card.classList.remove("dropping"));
  card.addEventListener("drop", (event) => {
    card.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file, use);
  });
}
