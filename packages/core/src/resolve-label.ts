// From a label as it was typed to the page's own. The step tools and one-call search both use this.
import { type Conditions, sameValue, type Value } from './conditions.ts';
import {
  type Field,
  type FilterPanel,
  findField,
  findOption,
  type Option,
} from './filter-panel.ts';
import { childMatchers, type Matcher, optionMatchers } from './label-matches.ts';
import { CITY_PREFIX, sameLabel, tidy } from './labels.ts';
import type { InputNote } from './messages/arguments.ts';

export type Resolution =
  | { readonly kind: 'found'; readonly value: string }
  | { readonly kind: 'ambiguous'; readonly values: readonly string[] }
  | { readonly kind: 'absent' };

const CITY = new RegExp(`^${CITY_PREFIX}[ />·-]*(?=..)`);
const SEPARATORS = /^[\s/>·→:_—–-]+|[\s/>·→:_—–-]+$/g;

/** The option of that name or, for a bare name, each child that has it. */
function exactMatches(field: Field, label: string): string[] {
  const found = findOption(field, label);
  if (found?.child) {
    return [`${found.parent.label}/${found.child.label}`];
  }
  if (found) {
    return found.wantsChild ? [] : [found.parent.label];
  }
  return field.options.flatMap((parent) =>
    parent.children
      .filter((child) => sameLabel(child.label, label))
      .map((child) => `${parent.label}/${child.label}`),
  );
}

/** The options that the first matcher to find any finds. */
function closest(options: readonly Option[], typed: string, matchers: Matcher[]): Option[] {
  for (const matcher of options.length > 0 ? matchers : []) {
    const isNamed = matcher(typed);
    const found = options.filter(({ label }) => isNamed(label));
    if (found.length > 0) {
      return found;
    }
  }
  return [];
}

function parentsNamed(field: Field, typed: string): Option[] {
  return closest(field.options, typed, optionMatchers(field.id));
}

function childrenNamed(field: Field, parent: Option, typed: string): string[] {
  const children = closest(parent.children, typed, childMatchers(field.id));
  return children.map((child) => `${parent.label}/${child.label}`);
}

/** A parent comes before a child of the same name, unless a 商圈 is asked for. */
function similarMatches(field: Field, label: string): string[] {
  const parents = parentsNamed(field, label).map((parent) => parent.label);
  const children = field.options.flatMap((parent) => childrenNamed(field, parent, label));
  const prefersChild = parents.length === 0 || label.endsWith('商圈');
  return prefersChild && children.length > 0 ? children : parents;
}

/** A child of a parent that is not open is taken on trust: only loading the parent can show it. */
function childMatches(field: Field, parent: Option, child: string): string[] {
  if (!parent.selected && parent.children.length === 0) {
    return [`${parent.label}/${child}`];
  }
  const found = childrenNamed(field, parent, child);
  // 朝阳公园 was taken for 公园 in 朝阳 while the district was closed.
  return found.length > 0 ? found : childrenNamed(field, parent, parent.label + child);
}

/** Whether a name may part here with no separator. 静安寺, 11号线 and 3号线支线 may not. */
function isSeam(head: string, tail: string): boolean {
  return tail.length >= 2 && !/[\d一二三四五六七八九十]$/.test(head) && !/^\(|线$/.test(tail);
}

/** A parent and its child in one name, such as 朝阳区-望京 or 13号线西二旗. */
function parentAndChildMatches(field: Field, label: string): string[] {
  for (let cut = label.length - 1; field.nested && cut > 0; cut -= 1) {
    const head = label.slice(0, cut).replace(SEPARATORS, '');
    const tail = label.slice(cut).replace(SEPARATORS, '');
    const isSeparated = head.length + tail.length < label.length;
    const parents = tail && (isSeparated || isSeam(head, tail)) ? parentsNamed(field, head) : [];
    const found = parents.flatMap((parent) => childMatches(field, parent, tail));
    if (found.length > 0) {
      return found;
    }
  }
  return [];
}

/** 北京市朝阳区 or 北京地铁13号线. A station keeps its city: 北京朝阳 and 南京东路 are names. */
function withoutCity(field: Field, label: string): string {
  const mayNameCity = field.id === 'area' || (field.id === 'metro' && /[线号]/.test(label));
  return mayNameCity ? label.replace(CITY, '') : label;
}

/** What a typed label means in a field, in the page's spelling. */
export function resolveLabel(field: Field, label: string): Resolution {
  const typed = tidy(label);
  for (const name of new Set([typed, withoutCity(field, typed)])) {
    for (const matchesOf of [exactMatches, similarMatches, parentAndChildMatches]) {
      const [value, ...others] = matchesOf(field, name);
      if (value !== undefined) {
        return others.length > 0
          ? { kind: 'ambiguous', values: [value, ...others] }
          : { kind: 'found', value };
      }
    }
  }
  return { kind: 'absent' };
}

/** A value in the page's spelling. One that the page cannot place is given back as it is. */
export function respellValue(field: Field | undefined, value: Value): Value {
  if (!field || typeof value !== 'string') {
    return value;
  }
  const resolved = resolveLabel(field, value);
  return resolved.kind === 'found' ? resolved.value : value;
}

/** Conditions in the page's spelling. A child's is known only once its parent has been opened. */
export function respellConditions(
  conditions: Conditions,
  page: Pick<FilterPanel, 'fields'>,
): Conditions {
  return new Map(
    [...conditions].map(([id, values]) => {
      const field = page.fields.find((candidate) => candidate.id === id);
      return [id, values.map((value) => respellValue(field, value))];
    }),
  );
}

/** A note if the page has another name for the label that was typed for one of its fields. */
export function respellingNotes(page: FilterPanel, fieldName: string, typed: string): InputNote[] {
  const field = findField(page, fieldName);
  const value = respellValue(field, typed);
  return field && !sameValue(value, typed)
    ? [{ code: 'read_as', where: field.id, typed, value }]
    : [];
}
