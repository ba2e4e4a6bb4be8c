// What a tab and its work know of each other. A tab's fields are its whole state.
import type { Fields } from "../elements.ts";

/** What the controls of a tab change. Each change is drawn, and saved. */
export interface CurrentWork {
  readonly fields: Fields;
  /** Changes the work in place, as typing does. */
  edit(changes: Fields): void;
  /** Edits the work, or replaces it if the typing `overwrites` much of what was there. */
  type(changes: Fields, overwrites: boolean): void;
  /** Begins new work, and leaves the present work in the recent list. `label` says there where the new work came from. */
  replace(changes: Fields, label?: string): void;
  /** The same, except that several replacements in a row with one label count as one. */
  revise(changes: Fields, label: string): void;
}

export interface Tab {
  /** Every field, with the value that it has in new work. */
  defaults: Fields;
  /** The fields that a link leaves out. */
  privateFields?: string[];
  /** Draws the fields. `isOtherWork` is true unless the change came from the tab's own controls. */
  show(fields: Fields, isOtherWork: boolean): void;
  /** A few words by which to know this work in the recent list. */
  preview(fields: Fields): string;
}

export type TabMaker = (section: HTMLElement, work: CurrentWork) => Tab;
