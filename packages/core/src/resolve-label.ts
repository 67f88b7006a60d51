// From a label as it was typed to the page's own. The step tools and one-call search both use this.
import type { Conditions, Value } from './conditions.ts';
import { labelKey, sameLabel, tidy } from './labels.ts';
import { type Field, findOption, optionValues, type PageView } from './page.ts';

export type Resolution =
  | { readonly kind: 'found'; readonly value: string }
  | { readonly kind: 'ambiguous'; readonly values: readonly string[] }
  | { readonly kind: 'absent' };

/** A label without the affixes that people add or leave out: 海淀区, 西二旗站, 朝南, 地铁13号线. */
function stemOf(label: string): string {
  return labelKey(label)
    .split('/')
    .map((part) =>
      part.replace(/^(朝|地铁)(?=.)/, '').replace(/(?<=..)(新?区|地铁站|站|商圈)$/, ''),
    )
    .join('/');
}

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

function similarMatches(field: Field, label: string): string[] {
  return optionValues(field).filter((value) => stemOf(value) === stemOf(label));
}

/** A child of a parent that is not open is taken on trust: only loading the parent can show it. */
function unseenChildMatches(field: Field, label: string): string[] {
  const parts = tidy(label).split('/');
  if (!field.nested) {
    return [];
  }
  return field.options.flatMap((parent) => {
    const depth = parent.label.split('/').length;
    const child = parts.slice(depth).join('/').trim();
    const isNamed = stemOf(parts.slice(0, depth).join('/')) === stemOf(parent.label);
    const isOpen = parent.selected || parent.children.length > 0;
    return isNamed && child && !isOpen ? [`${parent.label}/${child}`] : [];
  });
}

/** What a typed label means in a field, in the page's spelling. */
export function resolveLabel(field: Field, label: string): Resolution {
  for (const matchesOf of [exactMatches, similarMatches, unseenChildMatches]) {
    const [value, ...others] = matchesOf(field, label);
    if (value !== undefined) {
      return others.length > 0
        ? { kind: 'ambiguous', values: [value, ...others] }
        : { kind: 'found', value };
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
export function respellConditions(conditions: Conditions, page: PageView): Conditions {
  return new Map(
    [...conditions].map(([id, values]) => {
      const field = page.fields.find((candidate) => candidate.id === id);
      return [id, values.map((value) => respellValue(field, value))];
    }),
  );
}
