// What the filters of a search that starts from a city, not from a pasted URL, come to.
import { labelsOf, toConditions } from '../conditions.ts';
import type { Filters } from '../filters.ts';
import { labelMeaning } from '../label-meaning.ts';
import type { InputNote } from '../messages/arguments.ts';

interface SettledFilters {
  readonly filters: Filters;
  readonly notes: readonly InputNote[];
}

/** With no URL there is nothing for an unset field to take off. */
function withoutUnsetFields(filters: Filters): Filters {
  const isSet = ([id, value]: [string, unknown]): boolean => toConditions({ [id]: value }).size > 0;
  return Object.fromEntries(Object.entries(filters).filter(isSet));
}

/** Drops the unset fields. A layout implies 整租, for which alone the site has the row. */
export function settleFilters(typed: Filters): SettledFilters {
  const filters = withoutUnsetFields(typed);
  const layouts = labelsOf(toConditions(filters), 'layout');
  if (layouts.length === 0 || filters.rental_type) {
    return { filters, notes: [] };
  }
  const { layout: _, ...others } = filters;
  const wantsRoom = layouts.every((label) => labelMeaning(label) === '合租');
  const rentalType = wantsRoom ? '合租' : '整租';
  return {
    filters: { ...(wantsRoom ? others : filters), rental_type: [rentalType] },
    notes: [{ code: 'type_implied', rentalType }],
  };
}
