// The notes on the age of a visit's facts, and on a request that is too large for one.
import type { AgeCode, InventoryNote } from '../messages/inventory.ts';
import { MOST_LOADS, type Visit } from './visit.ts';

/** None if every fact was read for this request. */
export function ageNotes(
  { minutesRemembered: minutes }: Visit,
  code: AgeCode = 'answer_from_memory',
): InventoryNote[] {
  return minutes === undefined ? [] : [{ code, minutes }];
}

export function tooManyLoads(least: number): InventoryNote {
  return { code: 'too_many_page_loads', least, most: MOST_LOADS };
}
