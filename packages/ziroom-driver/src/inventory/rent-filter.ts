import { narrowRent, type Rules } from '@ziroom/analysis';
import type { Filters } from '@ziroom/core';
import { namesRent } from '@ziroom/list-parser';

interface RentRequest {
  readonly filters?: Filters;
  readonly rules?: Rules;
}

/** The filters, narrowed by a monthly total. That must not overrule a pasted link's own range. */
export function filtersForSite({ filters = {}, rules }: RentRequest, url: string): Filters {
  return !filters.rent && namesRent(url) ? filters : narrowRent(filters, rules);
}
