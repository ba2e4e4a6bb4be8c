// A player's attributes, and a property for each.
import { ATTRIBUTES } from "../engine.ts";

type ValueName = (typeof ATTRIBUTES.values)[number];
type FlagName = (typeof ATTRIBUTES.flags)[number];
/** An attribute that is absent reads as "". */
type Properties = Record<ValueName, string> & Record<Exclude<FlagName, "paused">, boolean>;

export const ATTRIBUTE_NAMES: string[] = [...ATTRIBUTES.values, ...ATTRIBUTES.flags];

/** Frameworks pass on a bare attribute as the empty string. */
export const isOn = (value: unknown): boolean => value === "" || Boolean(value);

/** A server has no DOM, and importing this file there must do no harm. */
class Reflecting extends (globalThis.HTMLElement ?? Object) {}

for (const name of ATTRIBUTES.values) {
  Object.defineProperty(Reflecting.prototype, name, {
    get(this: HTMLElement) {
      return this.getAttribute(name) ?? "";
    },
    set(this: HTMLElement, value: unknown) {
      if (value === null || value === undefined || value === "") this.removeAttribute(name);
      else this.setAttribute(name, `${value}`);
    },
  });
}
for (const name of ATTRIBUTES.flags) {
  Object.defineProperty(Reflecting.prototype, name, {
    get(this: HTMLElement) {
      return this.hasAttribute(name);
    },
    set(this: HTMLElement, value: unknown) {
      this.toggleAttribute(name, isOn(value));
    },
  });
}

/** An element with a property for each of the player's attributes. */
export const ElementWithProperties = Reflecting as unknown as new () => HTMLElement & Properties;

/** A property that was set before the element was defined would hide its accessor. */
export function takeOverEarlyProperties(element: HTMLElement): void {
  for (const name of [...ATTRIBUTE_NAMES, "lessonStep"].filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

export const attributesOf = (element: HTMLElement): Record<string, string> =>
  Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value]));
