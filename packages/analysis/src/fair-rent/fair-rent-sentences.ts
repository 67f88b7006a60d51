// What replies say of a fair rent, in English.
import type { NoEstimate } from './estimate.ts';

export const FAIR_RENT_BASIS =
  "fair_rent is an estimate from Ziroom's own asking rents, before service fees and promotions.";

function reasonOf(reason: NoEstimate): string {
  switch (reason.kind) {
    case 'apartment':
      return 'a 自如寓 shows only a starting price';
    case 'daily_let':
      return 'the listing is let by the day';
    case 'no_station':
      return 'the listing names no metro station';
    case 'unknown_rental_type':
      return 'the listing does not say whether it is 合租 or 整租';
    case 'too_few':
      return `it takes ${reason.needed} comparables near the station, and we found ${reason.found}`;
    case 'not_read':
      return 'the listings near the station could not be read';
  }
}

export function describeNoEstimate(reason: NoEstimate): string {
  return `No fair rent: ${reasonOf(reason)}.`;
}
