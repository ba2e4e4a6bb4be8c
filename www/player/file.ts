// The file that a player's `src` names.
import { readText } from "../common/text-file.ts";

export class SourceFile {
  isLoading = false;
  readonly #onLoad: () => void;
  #address: string | undefined;
  #text: string | undefined;

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** The attributes with the file's text as their `pattern`. They keep `src` only if it could not be loaded. */
  fillIn({ src, ...attributes }: Record<string, string>): Record<string, string> {
    const address = attributes.pattern ? undefined : src;
    if (address !== this.#address) this.#load(address);
    if (!address) return attributes;
    return this.#text ? { ...attributes, pattern: this.#text } : { ...attributes, src: address };
  }

  async #load(address: string | undefined): Promise<void> {
    this.#address = address;
    this.isLoading = Boolean(address);
    if (!address) return;
    const text = await fetch(address)
      .then(async (response) => (response.ok ? readText(await response.blob()) : undefined))
      .catch(() => undefined);
    // Another file may have been asked for since.
    if (address !== this.#address) return;
    this.#text = text;
    this.isLoading = false;
    this.#onLoad();
  }
}
