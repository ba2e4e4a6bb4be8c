// Saving a file that was made in the page.
import { html } from "./dom.ts";

export function download(name: string, parts: BlobPart[], type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
