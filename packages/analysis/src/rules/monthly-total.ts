// The rule `max_monthly_total`, on the site's filter, on a card and on a detail page.
import { type Filters, type Item, OPEN_TOP } from '@ziroom/core';
import { monthlyTotalOf } from '@ziroom/detail-parser';
import { rentFit } from '../rent-bound.ts';
import { type Evidence, passIf, type RuleOutcome, undecided } from './evidence.ts';
import type { Rules } from './rules-schema.ts';

/**
 * No rent is above its total, so the site need not list dearer ones. That holds whether the site
 * goes by a promotional or a daily price, since those are lower still. A minimum above the total
 * leaves no range to ask for: the filters then stand, and the rule removes every card.
 */
export function narrowRent(filters: Filters, rules: Rules | undefined): Filters {
  if (rules?.max_monthly_total === undefined) {
    return filters;
  }
  const top = Math.ceil(rules.max_monthly_total);
  const { min = 0, max = OPEN_TOP } = filters.rent ?? {};
  if (top >= max || top < min) {
    return filters;
  }
  return { ...filters, rent: { ...filters.rent, max: top } };
}

/** A rent in doubt, or a promotion that may not have been read, rules nothing out. */
function isTooDearByRentAlone(card: Item, most: number): boolean {
  if (card.rent_doubt === 'photo_text_differs' || card.promo_rent === null) {
    return false;
  }
  return rentFit(card, { max: most }) === 'outside';
}

export function checkMonthlyTotal(most: number, evidence: Evidence): RuleOutcome {
  const { card, detail } = evidence;
  const total = detail && monthlyTotalOf(detail);
  if (total !== undefined) {
    return passIf(total <= most);
  }
  if (isTooDearByRentAlone(card, most)) {
    return 'fail';
  }
  // A daily let has no monthly total on its own page either.
  return card.rent_unit === 'day' ? 'unknown' : undecided(evidence);
}
