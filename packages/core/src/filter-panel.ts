import type { Conditions } from './conditions.ts';
import { isChildOf, sameLabel } from './labels.ts';

/** The `index`th of the elements that match `selector` and read `text`. */
export interface Clickable {
  readonly selector: string;
  readonly text: string;
  readonly index: number;
}

/** A link's address or, for one that only works by script, what to click. */
export type Link = { readonly url: string } | { readonly click: Clickable };

export interface Option {
  readonly label: string;
  readonly selected: boolean;
  readonly link?: Link;
  /** A link that takes this option off again. */
  readonly remove?: Link;
  readonly children: readonly Option[];
}

export type Control = 'search' | 'single' | 'multi' | 'range' | 'sort';

export interface Field {
  readonly id: string;
  readonly label: string;
  readonly control: Control;
  /** One parent at a time, with any of its children. */
  readonly nested: boolean;
  readonly options: readonly Option[];
  readonly reset?: Link;
}

/** What a list page says about the search, free of markup. */
export interface FilterPanel {
  readonly fields: readonly Field[];
  readonly conditions: Conditions;
  /** Conditions that the page names but that belong to none of its rows. */
  readonly strays: readonly { readonly label: string; readonly remove?: Link }[];
}

/** A field by its id or by the label of its row. */
export function findField(page: FilterPanel, name: string): Field | undefined {
  const byId = page.fields.find((field) => sameLabel(field.id, name));
  return byId ?? page.fields.find((field) => sameLabel(field.label, name));
}

/** Parents, each followed by the children now shown, as `parent/child`. */
export function optionValues(field: Field): string[] {
  return field.options.flatMap(({ label, children }) => [
    label,
    ...children.map((child) => `${label}/${child.label}`),
  ]);
}

export interface FoundOption {
  readonly parent: Option;
  /** Whether the value names a child. The page may not show that child yet. */
  readonly wantsChild: boolean;
  readonly child?: Option;
}

/** The option that a value such as `海淀` or `海淀/上地` stands for. */
export function findOption(field: Field, value: string): FoundOption | undefined {
  const whole = field.options.find((option) => sameLabel(option.label, value));
  if (whole) {
    return { parent: whole, wantsChild: false };
  }
  const parent = field.options.find((option) => isChildOf(value, option.label));
  if (!field.nested || !parent) {
    return undefined;
  }
  const child = parent.children.find(({ label }) => sameLabel(`${parent.label}/${label}`, value));
  return { parent, wantsChild: true, child };
}
