// What replies say of a fair rent.
import type { Messages } from '@ziroom/core';
import { stationPhrase } from '@ziroom/detail-parser';
import type { NoEstimate } from '../fair-rent/estimate.ts';
import { noEstimatePhrase } from '../fair-rent/fair-rent-report.ts';

export type FairRentNote =
  | { readonly code: 'fair_rent_basis' }
  | {
      readonly code: 'fair_rent_borrowed';
      readonly station: string;
      readonly borrowedFrom: readonly string[];
    }
  | { readonly code: 'no_fair_rent'; readonly reason: NoEstimate };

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
    case 'too_few': {
      const place = reason.withNeighbours ? 'the station or its neighbours' : 'the station';
      return `it takes ${reason.needed} comparables near ${place}, and we found ${reason.found}`;
    }
    case 'not_read':
      return 'the listings near the station could not be read';
  }
}

export const FAIR_RENT_MESSAGES: Messages<FairRentNote> = {
  en: {
    fair_rent_basis: () =>
      "fair_rent is an estimate from Ziroom's own asking rents, before service fees and promotions.",
    fair_rent_borrowed: ({ station, borrowedFrom }) =>
      `We found too few comparables near ${station}, so the fair rent there uses listings near ${new Intl.ListFormat('en-GB').format(borrowedFrom)}.`,
    no_fair_rent: ({ reason }) => `No fair rent: ${reasonOf(reason)}.`,
  },
  zh: {
    fair_rent_basis: () => '合理租金是按自如自己的挂牌价估算的，不含服务费和优惠。',
    fair_rent_borrowed: ({ station, borrowedFrom }) =>
      `${stationPhrase(station)}附近的可比房源太少，估算合理租金时参考了邻近的${borrowedFrom.map(stationPhrase).join('、')}的房源。`,
    no_fair_rent: ({ reason }) => `${noEstimatePhrase(reason)}。`,
  },
};
