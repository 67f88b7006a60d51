import { type Conditions, isChildOf } from './filters.ts';
import { sameLabel } from './labels.ts';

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
export interface PageView {
  readonly fields: readonly Field[];
  readonly conditions: Conditions;
  /** Conditions that the page names but that belong to none of its rows. */
  readonly strays: readonly { readonly label: string; readonly remove?: Link }[];
}

/** A field by its id or by the label of its row. */
export function findField(page: PageView, name: string): Field | undefined {
  return page.fields.find((field) => sameLabel(field.id, name)) ?? page.fields.find((f) => sameLabel(f.label, name));
}

/** Parents, each followed by the children now shown, as `parent/child`. */
export function optionValues(field: Field): string[] {
  return field.options.flatMap(({ label, children }) => [label, ...children.map((child) => `${label}/${child.label}`)]);
}

export interface Located {
  readonly parent: Option;
  /** Whether the value names a child. The page may not show that child yet. */
  readonly wantsChild: boolean;
  readonly child?: Option;
}

export function locate(field: Field, value: string): Located | undefined {
  const whole = field.options.find((option) => sameLabel(option.label, value));
  if (whole) return { parent: whole, wantsChild: false };
  const parent = field.nested ? field.options.find((option) => isChildOf(value, option.label)) : undefined;
  if (!parent) return undefined;
  const child = parent.children.find(({ label }) => sameLabel(`${parent.label}/${label}`, value));
  return { parent, wantsChild: true, child };
}

/**
 * The values that a typed label may mean, in the page's spelling: none, one, or several children of that name.
 * A child of a parent that is not open yet is taken on trust, since only loading the parent can show it.
 */
export function meanings(field: Field, label: string): string[] {
  const found = locate(field, label);
  if (!found) {
    return field.options.flatMap((parent) =>
      parent.children.filter((child) => sameLabel(child.label, label)).map((child) => `${parent.label}/${child.label}`),
    );
  }
  const { parent, wantsChild, child } = found;
  if (!wantsChild) return [parent.label];
  if (child) return [`${parent.label}/${child.label}`];
  const typed = label.split(/[/／]/).slice(parent.label.split('/').length).join('/').trim();
  return parent.selected || parent.children.length > 0 || !typed ? [] : [`${parent.label}/${typed}`];
}
