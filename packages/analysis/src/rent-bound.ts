// A renter's rent range is by the month, and by the list rent. The site's filter may not be.
import type { Range } from '@ziroom/core';
import { DAYS_A_MONTH, type Sortable } from '@ziroom/list-parser';

function isWithin(rent: number, { min = 0, max = Infinity }: Range): boolean {
  return rent >= min && rent <= max;
}

function monthlyRent(card: Sortable, rent: number | null | undefined): number | undefined {
  if (typeof rent !== 'number') {
    return undefined;
  }
  return card.rent_unit === 'day' ? rent * DAYS_A_MONTH : rent;
}

export type RentFit = 'list_rent' | 'promotion_only' | 'outside' | 'unread';

/** Which of a card's prices lies in the range, with a daily rent taken for 30 days. */
export function rentFit(card: Sortable, range: Range): RentFit {
  const list = monthlyRent(card, card.rent);
  const promotion = monthlyRent(card, card.promo_rent);
  if (list === undefined) {
    return 'unread';
  }
  if (isWithin(list, range)) {
    return 'list_rent';
  }
  return promotion !== undefined && isWithin(promotion, range) ? 'promotion_only' : 'outside';
}

/** False only for a daily rent whose 30 days lie outside the range. */
export function dailyRentFits(card: Sortable, range: Range = {}): boolean {
  return card.rent_unit !== 'day' || rentFit(card, range) !== 'outside';
}
