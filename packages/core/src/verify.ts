import { z } from 'zod';
import { type Conditions, filterValue, namedFields, sameValues, valuesOf } from './conditions.ts';
import type { Field } from './filter-panel.ts';
import type { Filters } from './filters.ts';
import { respellConditions } from './resolve-label.ts';

const valueSchema = z.union([
  z.string(),
  z.array(z.string()),
  z.object({ min: z.number().optional(), max: z.number().optional() }),
]);
export const mismatchSchema = z.object({
  field_id: z.string(),
  expected: valueSchema,
  actual: valueSchema,
});
export type Mismatch = z.infer<typeof mismatchSchema>;

/**
 * Each field named in `filters` that the page does not show exactly. Others are not judged. The
 * page's `fields` give the spelling of its labels.
 */
export function mismatches(
  filters: Filters,
  shown: Conditions,
  fields: readonly Field[] = [],
): Mismatch[] {
  const expected = respellConditions(namedFields(filters), { fields });
  return [...expected.keys()]
    .filter((id) => !sameValues(valuesOf(expected, id), valuesOf(shown, id)))
    .map((id) => ({
      field_id: id,
      expected: filterValue(expected, id),
      actual: filterValue(shown, id),
    }));
}
