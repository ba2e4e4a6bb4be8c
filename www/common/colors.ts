// The pictures' colours, as CSS works them out for one place in a page.
import { palette, Theme } from "../engine.ts";
import { html } from "./dom.ts";

/** Black or white, whichever can be read on a colour. */
const labelOn = (color: string): string => `oklch(from ${color} clamp(0, (0.6 - l) * 1000, 1) 0 0)`;

const declare = (name: string, color: string, label: string): string =>
  `--${name}: var(--siteswap-${name}, ${color}); --on-${name}: ${label};`;

/** Each colour follows the `color-scheme` where it is used, and its label follows the colour. */
function currentRules(selector: string): string {
  const colors = palette().map(({ name, light, dark }) =>
    declare(name, `light-dark(${light}, ${dark})`, labelOn(`var(--${name})`)),
  );
  return `${selector} { ${colors.join("")} }`;
}

/** For Safari before 18 and its like: the scheme is the root element's, and the labels suit the default colours. */
function olderRules(selector: string, view: typeof window): string {
  const [light, dark] = (["light", "dark"] as const).map((scheme, i) => {
    const colors = palette().map((color) => declare(color.name, color[scheme], color.takesWhite[i] ? "#fff" : "#000"));
    return `${selector} { ${colors.join("")} }`;
  });
  const schemes = view.getComputedStyle(view.document.documentElement).colorScheme;
  if (!schemes.includes("dark")) return `${light}`;
  return `${light} @media screen ${schemes.includes("light") ? "and (prefers-color-scheme: dark)" : ""} { ${dark} }`;
}

/** Declares `--ink` and the rest, from the host page's `--siteswap-ink` or else the default. */
export function paletteSheet(selector: string, view: typeof window): CSSStyleSheet {
  const isCurrent = CSS.supports("color", labelOn("light-dark(red, red)"));
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(isCurrent ? currentRules(selector) : olderRules(selector, view));
  return sheet;
}

/** A canvas cannot use CSS variables, so unseen elements take on each colour and are read back. */
export class Colors {
  readonly element = html("div", { class: "probes", "aria-hidden": "true" });
  /** Whether nothing shows through the last theme's background. */
  isOpaque = true;
  #theme: Theme | undefined;

  constructor(onChange: () => void) {
    // A transition is the only event that CSS gives when a variable changes.
    this.element.addEventListener("transitionend", () => {
      this.free();
      onChange();
    });
  }

  get theme(): Theme {
    this.#theme ??= new Theme(this.#read());
    return this.#theme;
  }

  #read(): string[] {
    if (!this.element.firstChild) {
      const names = palette().map(({ name }) => name);
      for (const name of [...names, ...names.filter((name) => name.startsWith("ball")).map((name) => `on-${name}`)]) {
        const probe = this.element.appendChild(html("i"));
        probe.style.cssText = `color: var(--${name}); transition: color 1ms; forced-color-adjust: none`;
      }
    }
    const colors = Array.from(this.element.children, (probe) => getComputedStyle(probe).color);
    this.isOpaque = !/rgba|\//.test(colors[0] ?? "");
    // A background that is not opaque could mask nothing, and CSS has painted it already.
    if (!this.isOpaque) colors[0] = "";
    return colors;
  }

  free(): void {
    this.#theme?.free();
    this.#theme = undefined;
  }
}
