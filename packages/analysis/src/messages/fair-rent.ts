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
  | { readonly code: 'no_fair_rent'; readonly reason: NoEstimate }
  | PresentHomeNote;

/** Of a home that its tenant describes, and the rooms near it. */
type PresentHomeNote =
  | {
      readonly code:
        | 'home_needs_rent'
        | 'home_total_below_rent'
        | 'home_rent_without_fee'
        | 'home_rent_not_given'
        | 'nearby_without_neighbours'
        | 'nearby_not_all_read';
    }
  | { readonly code: 'nearby_prices_unread'; readonly count: number }
  | {
      readonly code: 'home_station_not_in_menu';
      readonly station: string;
      readonly nearest: readonly string[];
    };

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
    home_needs_rent: () =>
      'Give rent, which is without the service fee, or monthly_total, which includes it, or both.',
    home_total_below_rent: () =>
      'monthly_total is the rent plus the service fee, so it cannot be below rent.',
    home_rent_without_fee: () =>
      'rent was taken to exclude the service fee, and is compared with rents that exclude it. To compare all that is paid a month, give monthly_total.',
    home_rent_not_given: () =>
      'monthly_total includes the service fee and fair_rent does not, so the two are not compared. Give rent as well for that.',
    nearby_without_neighbours: () =>
      'The metro data could not name the neighbouring stations, so only this station was searched.',
    nearby_not_all_read: () =>
      'The rooms nearby were not all read, so better ones may be missing. This is not the same as no results.',
    nearby_prices_unread: ({ count }) =>
      `The rent or service fee of ${count} of the rooms nearby could not be read, so they are left out.`,
    home_station_not_in_menu: ({ station, nearest }) =>
      `We found no station ${JSON.stringify(station)} in the site's menu for this city. Give the nearest metro station.${nearest.length > 0 ? ` Similar names: ${nearest.join(', ')}.` : ''}`,
  },
  zh: {
    fair_rent_basis: () => '合理租金是按自如自己的挂牌价估算的，不含服务费和优惠。',
    fair_rent_borrowed: ({ station, borrowedFrom }) =>
      `${stationPhrase(station)}附近的可比房源太少，估算合理租金时参考了邻近的${borrowedFrom.map(stationPhrase).join('、')}的房源。`,
    no_fair_rent: ({ reason }) => `${noEstimatePhrase(reason)}。`,
    home_needs_rent: () => '请提供月租（不含服务费）或每月合计（含服务费），也可以两个都提供。',
    home_total_below_rent: () => '每月合计是月租加服务费，不能低于月租。',
    home_rent_without_fee: () =>
      '你给的月租按不含服务费计算，比较的也是不含服务费的租金。想比每月一共付多少，请提供每月合计。',
    home_rent_not_given: () =>
      '每月合计含服务费，估价不含，所以没有判断高低。想知道贵不贵，请再提供不含服务费的月租。',
    nearby_without_neighbours: () => '没能从地铁数据里查到邻近的车站，所以只找了这一站。',
    nearby_not_all_read: () => '附近的房源没有读完，可能漏掉了更合适的。这不等于没有房源。',
    nearby_prices_unread: ({ count }) => `附近有 ${count} 套的租金或服务费未能读出，没有列入。`,
    home_station_not_in_menu: ({ station, nearest }) =>
      `在自如这个城市的车站里没有找到“${station}”，请填离家最近的地铁站。${nearest.length > 0 ? `相近的站名：${nearest.join('、')}。` : ''}`,
  },
};
