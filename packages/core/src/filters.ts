// Filters as callers state them and as replies give them.
import { z } from 'zod';
import { refusedAs } from './input/value-faults.ts';
import { labelKey, tidy } from './labels.ts';
import type { ValueFault } from './messages/arguments.ts';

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
    refusedAs<ValueFault>({ code: 'field_has_own_key' }),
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
    .refine(
      ({ min = 0, max = Infinity }) => min <= max,
      refusedAs<ValueFault>({ code: 'range_upside_down' }),
    )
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

/** The fields that have a key of their own. Any other row of the page goes under `other`. */
export const KNOWN_FIELDS: readonly string[] = Object.keys(filtersSchema.shape).filter(
  (id) => id !== 'other',
);

const BAND = /^(?<bound>\d+)元?(?:-(?<top>\d+)元?|(?<below>以下|以内)|及?以上)$/;

/** The bounds that a band or chip such as `1000元以下` or `4000~8000元` spells. */
export function bandRange(label: string): Range | undefined {
  const { bound, top, below } = BAND.exec(labelKey(label))?.groups ?? {};
  if (bound === undefined) {
    return undefined;
  }
  if (top) {
    return { min: Number(bound), max: Number(top) };
  }
  return below ? { min: 0, max: Number(bound) } : { min: Number(bound) };
}
