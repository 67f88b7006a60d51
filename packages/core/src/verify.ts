import { z } from 'zod';
import { type Conditions, filterValue, namedFields, sameValues, valuesOf } from './conditions.ts';
import type { Filters } from './filters.ts';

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

/** Each field named in `filters` that the page does not show exactly. Others are not judged. */
export function mismatches(filters: Filters, shown: Conditions): Mismatch[] {
  const expected = namedFields(filters);
  return [...expected.keys()]
    .filter((id) => !sameValues(valuesOf(expected, id), valuesOf(shown, id)))
    .map((id) => ({
      field_id: id,
      expected: filterValue(expected, id),
      actual: filterValue(shown, id),
    }));
}
