import { z } from 'zod';
import { type Conditions, type Filters, fieldValue, namedFields, sameValues, valuesOf } from './filters.ts';

const valueSchema = z.union([
  z.string(),
  z.array(z.string()),
  z.object({ min: z.number().optional(), max: z.number().optional() }),
]);
export const mismatchSchema = z.object({ field_id: z.string(), expected: valueSchema, actual: valueSchema });
export type Mismatch = z.infer<typeof mismatchSchema>;

/** Each field named in `expected` that the page does not show exactly. Other fields are not judged. */
export function mismatches(expected: Filters, shown: Conditions): Mismatch[] {
  return [...namedFields(expected)]
    .filter(([id, values]) => !sameValues(values, valuesOf(shown, id)))
    .map(([id, values]) => ({
      field_id: id,
      expected: fieldValue(id, values),
      actual: fieldValue(id, valuesOf(shown, id)),
    }));
}
