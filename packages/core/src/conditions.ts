// Filters in the form that the logic works on: every field is a list of values.
import { type Filters, KNOWN_FIELDS, OPEN_TOP, type Range, SORTS, type Sort } from './filters.ts';
import { ANY, isChildOf, labelKey, sameLabel, tidy } from './labels.ts';

/** A label, keyword or sort; or, for the field `rent`, a range. */
export type Value = string | Range;

/** The values of each field that is set, by the field's id. */
export type Conditions = ReadonlyMap<string, readonly Value[]>;

export const NO_CONDITIONS: Conditions = new Map();

export function valuesOf(conditions: Conditions, id: string): readonly Value[] {
  return conditions.get(id) ?? [];
}

export function labelsOf(conditions: Conditions, id: string): string[] {
  return valuesOf(conditions, id).filter((value) => typeof value === 'string');
}

/** `{}` when no range is set. */
export function rentOf(conditions: Conditions): Range {
  return valuesOf(conditions, 'rent').find((value) => typeof value !== 'string') ?? {};
}

export function sortOf(conditions: Conditions): Sort | undefined {
  return SORTS.find((sort) => labelsOf(conditions, 'sort').includes(sort));
}

/** The values of `rent` for a range: none if it rules nothing out. */
export function rentValues({ min = 0, max = OPEN_TOP }: Range): Range[] {
  if (max < OPEN_TOP) {
    return [{ min, max }];
  }
  return min > 0 ? [{ min }] : [];
}

export function withValues(
  conditions: Conditions,
  id: string,
  values: readonly Value[],
): Conditions {
  const next = new Map(conditions);
  if (values.length > 0) {
    next.set(id, values);
  } else {
    next.delete(id);
  }
  return next;
}

export function withoutFields(conditions: Conditions, ids: readonly string[]): Conditions {
  return new Map([...conditions].filter(([id]) => !ids.includes(id)));
}

/** A value as a message names it. A range reads `0-3000`. */
export function describeValue(value: Value): string {
  return typeof value === 'string' ? value : `${value.min ?? 0}-${value.max ?? OPEN_TOP}`;
}

export function sameValue(a: Value, b: Value): boolean {
  if (typeof a === 'string' || typeof b === 'string') {
    return typeof a === 'string' && typeof b === 'string' && sameLabel(a, b);
  }
  return a.min === b.min && a.max === b.max;
}

/**
 * Whether `values` hold `value` or, since a child stands for its parent too, one of its children.
 */
export function covers(values: readonly Value[], value: Value): boolean {
  const isChild = (held: Value): boolean =>
    typeof held === 'string' && typeof value === 'string' && isChildOf(held, value);
  return values.some((held) => sameValue(held, value) || isChild(held));
}

/** The part of `wanted` that `shown` does not hold. */
export function missingFrom(shown: Conditions, wanted: Conditions): Conditions {
  let missing = NO_CONDITIONS;
  for (const [id, values] of wanted) {
    const absent = values.filter((value) => !covers(valuesOf(shown, id), value));
    missing = withValues(missing, id, absent);
  }
  return missing;
}

export function sameValues(a: readonly Value[], b: readonly Value[]): boolean {
  return a.length === b.length && a.every((value) => b.some((other) => sameValue(value, other)));
}

export function sameConditions(a: Conditions, b: Conditions): boolean {
  return a.size === b.size && [...a].every(([id, values]) => sameValues(values, valuesOf(b, id)));
}

/** Equal for equal conditions, in whatever order they were set. Watches store it: keep its form. */
export function conditionsKey(conditions: Conditions): string {
  const fields = [...conditions].map(([id, values]) => {
    const keys = values.map((value) => labelKey(describeValue(value)));
    return [id, ...keys.sort()];
  });
  return JSON.stringify(fields.sort());
}

/** Without blanks, 不限 and repeats. */
function distinctLabels(labels: readonly string[]): string[] {
  const meant = labels.filter((label) => labelKey(label) && !sameLabel(label, ANY));
  return meant.filter(
    (label, index) => meant.findIndex((first) => sameLabel(first, label)) === index,
  );
}

/** Each field that `filters` names. One named as unset has no values. */
export function namedFields({ location, rent, sort, other = [], ...rows }: Filters): Conditions {
  const named = new Map<string, readonly Value[]>();
  if (location !== undefined) {
    named.set('location', tidy(location) ? [tidy(location)] : []);
  }
  for (const [id, labels] of Object.entries(rows)) {
    if (labels) {
      named.set(id, distinctLabels(labels));
    }
  }
  if (rent) {
    named.set('rent', rentValues(rent));
  }
  if (sort) {
    named.set('sort', sort === 'default' ? [] : [sort]);
  }
  for (const { field_id, values } of other) {
    const id = tidy(field_id);
    named.set(id, distinctLabels([...labelsOf(named, id), ...values]));
  }
  return named;
}

export function toConditions(filters: Filters): Conditions {
  return new Map([...namedFields(filters)].filter(([, values]) => values.length > 0));
}

/** A field's value in the shape of `Filters`. An unset field gives its type's way to say so. */
export function filterValue(conditions: Conditions, id: string): string | string[] | Range {
  switch (id) {
    case 'location':
      return labelsOf(conditions, id)[0] ?? '';
    case 'sort':
      return sortOf(conditions) ?? 'default';
    case 'rent':
      return { ...rentOf(conditions) };
    default:
      return labelsOf(conditions, id);
  }
}

export function toFilters(conditions: Conditions): Filters {
  const known = KNOWN_FIELDS.filter((id) => conditions.has(id));
  const filters: Filters = Object.fromEntries(known.map((id) => [id, filterValue(conditions, id)]));
  const other = [...conditions.keys()]
    .filter((id) => !KNOWN_FIELDS.includes(id))
    .map((id) => ({ field_id: id, values: labelsOf(conditions, id) }));
  return other.length > 0 ? { ...filters, other } : filters;
}

export function describeConditions(conditions: Conditions): string {
  return JSON.stringify(toFilters(conditions));
}
