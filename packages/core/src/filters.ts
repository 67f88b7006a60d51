import { z } from 'zod';
import { ANY, labelKey, sameLabel, tidy } from './labels.ts';

export const SORTS = ['price_asc', 'price_desc', 'area_asc', 'area_desc'] as const;
export type Sort = (typeof SORTS)[number];

/** The site's stand-in for "no upper bound". */
export const OPEN_TOP = 99_999;

/** The ways to say where. They exclude one another, and are tried in this order. */
export const PLACE_FIELDS: readonly string[] = ['location', 'area', 'metro'];

const labels = z.array(z.string().max(100)).max(50).optional();
const rowLabel = z
  .string()
  .max(100)
  .refine(
    (id): boolean => !KNOWN_FIELDS.includes(tidy(id)),
    'this field has a key of its own, and does not go under other',
  );
export const yuanSchema = z.number().int().min(0);
export const sortSchema = z.enum([...SORTS, 'default']);

export const filtersSchema = z.strictObject({
  location: z.string().max(100).optional(),
  area: labels,
  metro: labels,
  rental_type: labels,
  rent: z
    .strictObject({ min: yuanSchema.optional(), max: yuanSchema.optional() })
    .refine(({ min = 0, max = Infinity }) => min <= max, 'the minimum is above the maximum')
    .optional(),
  layout: labels,
  floor_area: labels,
  features: labels,
  orientation: labels,
  heating: labels,
  promotion: labels,
  style: labels,
  lease: labels,
  status: labels,
  sort: sortSchema.optional(),
  other: z
    .array(z.strictObject({ field_id: rowLabel, values: labels.unwrap() }))
    .max(20)
    .optional(),
});

export type Filters = z.infer<typeof filtersSchema>;
export type Range = NonNullable<Filters['rent']>;

const KNOWN_FIELDS: readonly string[] = Object.keys(filtersSchema.shape).filter((id) => id !== 'other');

/** Filters with every field as a list of strings, so that one piece of logic serves all. A range is `0-3000`. */
export type Conditions = ReadonlyMap<string, readonly string[]>;

export function rangeValues({ min = 0, max = OPEN_TOP }: Range): string[] {
  return min === 0 && max >= OPEN_TOP ? [] : [`${min}-${Math.min(max, OPEN_TOP)}`];
}

export function rangeOf(value: string): Range {
  const [min = 0, max = OPEN_TOP] = value.split('-').map(Number);
  return max >= OPEN_TOP ? { min } : { min, max };
}

/** The bounds that a band or chip such as `1000元以下` or `4000~8000元` spells. */
export function bandRange(label: string): Range | undefined {
  const match = /^(\d+)元?(?:-(\d+)元?|(以下|以内)|及?以上)$/.exec(labelKey(label));
  if (!match) return undefined;
  const bound = Number(match[1]);
  if (match[2]) return { min: bound, max: Number(match[2]) };
  return match[3] ? { min: 0, max: bound } : { min: bound };
}

/** Each field that `filters` names. One named as unset has no values. */
export function namedFields({ location, rent, sort, other = [], ...rows }: Filters): Conditions {
  const named = new Map<string, string[]>();
  const add = (id: string, values: readonly string[]): void => {
    const all = [...(named.get(id) ?? []), ...values].filter((value) => labelKey(value) && !sameLabel(value, ANY));
    named.set(
      id,
      all.filter((value, index) => all.findIndex((first) => sameLabel(first, value)) === index),
    );
  };
  if (location !== undefined) named.set('location', [tidy(location)].filter(Boolean));
  for (const [id, values] of Object.entries(rows)) if (values) add(id, values);
  if (rent) named.set('rent', rangeValues(rent));
  if (sort) named.set('sort', sort === 'default' ? [] : [sort]);
  for (const { field_id, values } of other) add(tidy(field_id), values);
  return named;
}

export function toConditions(filters: Filters): Conditions {
  return new Map([...namedFields(filters)].filter(([, values]) => values.length > 0));
}

/** A field's value in the shape of `Filters`; with no values, the way its type says "unset". */
export function fieldValue(id: string, values: readonly string[]): string | string[] | Range {
  const [first] = values;
  if (id === 'location') return first ?? '';
  if (id === 'sort') return first ?? 'default';
  if (id === 'rent') return first ? rangeOf(first) : {};
  return [...values];
}

export function toFilters(conditions: Conditions): Filters {
  const known = KNOWN_FIELDS.filter((id) => conditions.has(id)).map((id) => [
    id,
    fieldValue(id, valuesOf(conditions, id)),
  ]);
  const other = [...conditions]
    .filter(([id]) => !KNOWN_FIELDS.includes(id))
    .map(([field_id, values]) => ({ field_id, values: [...values] }));
  return { ...Object.fromEntries(known), ...(other.length > 0 && { other }) };
}

export function valuesOf(conditions: Conditions, id: string): readonly string[] {
  return conditions.get(id) ?? [];
}

export function withValues(conditions: Conditions, id: string, values: readonly string[]): Conditions {
  const next = new Map(conditions);
  if (values.length > 0) next.set(id, values);
  else next.delete(id);
  return next;
}

export function without(conditions: Conditions, ids: readonly string[]): Conditions {
  return new Map([...conditions].filter(([id]) => !ids.includes(id)));
}

export function isChildOf(value: string, parent: string): boolean {
  return labelKey(value).startsWith(`${labelKey(parent)}/`);
}

/** Whether `values` hold `value` or, since a child stands for its parent too, one of its children. */
export function covers(values: readonly string[], value: string): boolean {
  return values.some((held) => sameLabel(held, value) || isChildOf(held, value));
}

/** The part of `wanted` that `shown` does not hold. */
export function lacking(wanted: Conditions, shown: Conditions): Conditions {
  const absent = [...wanted].map(
    ([id, values]) => [id, values.filter((v) => !covers(valuesOf(shown, id), v))] as const,
  );
  return new Map(absent.filter(([, values]) => values.length > 0));
}

export function sameValues(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((value) => b.some((other) => sameLabel(value, other)));
}

export function sameConditions(a: Conditions, b: Conditions): boolean {
  return a.size === b.size && [...a].every(([id, values]) => sameValues(values, valuesOf(b, id)));
}

/** Equal for equal conditions, in whatever order they were set. */
export function conditionsKey(conditions: Conditions): string {
  return JSON.stringify([...conditions].map(([id, values]) => [id, ...values.map(labelKey).sort()]).sort());
}

export function describeConditions(conditions: Conditions): string {
  return JSON.stringify(toFilters(conditions));
}
