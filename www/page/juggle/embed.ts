// Getting the current pattern onto another site: snippets, pictures, and Juggling Lab's formats.

import { download } from "../../common/download.ts";
import { type Briefing, jugglingLabLink, Player, renderSvg, toJml } from "../../engine.ts";
import { type Fields, fileName, find, onClick } from "../elements.ts";
import { escaped, snippet } from "../markup.ts";
import { runScript } from "../scripts.ts";
import { toast } from "../toast.ts";
import { copy } from "../transfer.ts";
import { pictureSize, saveGif } from "./gif.ts";

const isDark = (): boolean => matchMedia("(prefers-color-scheme: dark)").matches;

function saveScript(): void {
  runScript("dist/save-player.js", () => toast("The script could not be loaded. It is at dist/siteswap-player.js."));
}

export class EmbedPanel {
  readonly #panel: HTMLDetailsElement;
  #attributes: Fields = {};
  /** The attributes whose values cannot be used. */
  #refused: (string | null)[] = [];
  #notation = "";
  #jugglers = 1;
  #hasPasses = false;

  /** `beatNow` says where the player is. */
  constructor(panel: HTMLDetailsElement, beatNow: () => number) {
    this.#panel = panel;
    panel.addEventListener("toggle", () => this.#write());
    onClick(panel, ".copy-snippet", () => copy(snippet(this.#attributes), "Snippet"));
    onClick(panel, ".copy-frame", () => copy(this.#frame(), "Frame"));
    onClick(panel, ".save-script", saveScript);
    onClick(panel, ".save-svg", () => this.#saveSvg());
    onClick(panel, ".save-pose", () => this.#savePose(beatNow()));
    onClick(panel, ".save-jml", () =>
      this.#export(toJml, (text) => download(this.#fileName("jml"), [text], "application/xml")),
    );
    onClick(panel, ".open-in-lab", () => this.#export(jugglingLabLink, (link) => open(link, "_blank", "noopener")));
    const gif = onClick(panel, ".save-gif", async () => {
      gif.disabled = true;
      await saveGif(this.#attributes, this.#fileName("gif")).finally(() => gif.removeAttribute("disabled"));
    });
    if (location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname)) {
      find(panel, ".frame-hint").append(
        " That is on this computer, so put the page on a web host before others use it.",
      );
    }
  }

  show(attributes: Fields, { analysis, jml, isJml, notation, settingsProblems }: Briefing): void {
    this.#attributes = attributes;
    this.#refused = settingsProblems.map(([name]) => name);
    this.#notation = isJml ? "" : notation;
    // A pattern that could not be read has no jugglers.
    this.#jugglers = jml?.[1] ?? analysis.jugglers;
    this.#hasPasses = analysis.parts.some(({ throws }) => throws.some(({ pass }) => pass));
    const enable = (selector: string, isEnabled: boolean): void => {
      for (const button of this.#panel.querySelectorAll<HTMLButtonElement>(selector)) button.disabled = !isEnabled;
    };
    enable(".save-gif, .save-pose, .save-svg", this.#jugglers > 0);
    enable(".save-jml, .open-in-lab", analysis.valid || jml !== null);
    this.#write();
  }

  #write(): void {
    if (!this.#panel.open) return;
    find(this.#panel, ".snippet").textContent = snippet(this.#attributes);
    find(this.#panel, ".frame-snippet").textContent = this.#frame();
  }

  #frame(): string {
    const source = new URL(`www/embed.html#${new URLSearchParams(this.#attributes)}`, location.href).href;
    const title = escaped(`Siteswap ${this.#notation.trim().slice(0, 60)}`);
    return `<iframe src="${escaped(source)}" title="${title}" width="100%" height="${360 + 180 * Math.min(this.#jugglers, 8)}" style="border:0"></iframe>`;
  }

  #fileName(extension: string): string {
    return fileName(this.#notation, extension);
  }

  #saveSvg(): void {
    const { pattern = "", jugglers = "1", view = "", colors, mirror } = this.#attributes;
    const options = {
      jugglers: Number(jugglers),
      causal: view ? view.includes("causal") : this.#hasPasses,
      orbits: colors === "orbit",
      mirror: Boolean(mirror),
      dark: isDark(),
    };
    download(this.#fileName("svg"), [renderSvg(pattern, options)], "image/svg+xml");
  }

  #export(write: typeof toJml, use: (text: string) => void): void {
    const { pattern = "", ...settings } = this.#attributes;
    const usable = Object.entries(settings).filter(([name]) => !this.#refused.includes(name));
    const { output, problems } = write(pattern, Object.fromEntries(usable));
    if (output) use(output);
    const last = problems.at(-1);
    if (last && (!output || last.kind === "setting")) toast(last.message);
  }

  #savePose(beat: number): void {
    const player = new Player();
    const { rows, ticks } = player.configure(this.#attributes);
    const { width, height } = pictureSize(rows);
    player.seek((beat - 1) * ticks);
    download(this.#fileName("pose.svg"), [player.poseAsSvg(width, height, isDark())], "image/svg+xml");
    player.free();
  }
}
