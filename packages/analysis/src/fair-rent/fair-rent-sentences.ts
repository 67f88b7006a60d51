// What replies say of a fair rent, in English.

import { bilingual, inChinese } from '@ziroom/core';
import type { NoEstimate } from './estimate.ts';

export const FAIR_RENT_BASIS = bilingual(
  "fair_rent is an estimate from Ziroom's own asking rents, before service fees and promotions.",
  '合理租金是按自如自己的挂牌价估算的，不含服务费和优惠。',
);

function reasonOf(reason: NoEstimate): string {
  switch (reason.kind) {
    case 'apartment':
      return bilingual('a 自如寓 shows only a starting price', '自如寓只标起价');
    case 'daily_let':
      return bilingual('the listing is let by the day', '这套房源按天出租');
    case 'no_station':
      return bilingual('the listing names no metro station', '这套房源没有写地铁站');
    case 'unknown_rental_type':
      return bilingual(
        'the listing does not say whether it is 合租 or 整租',
        '这套房源没有写是合租还是整租',
      );
    case 'too_few':
      if (reason.withNeighbours) {
        return bilingual(
          `it takes ${reason.needed} comparables near the station or its neighbours, and we found ${reason.found}`,
          `需要 ${reason.needed} 套可比房源，算上邻近车站也只找到 ${reason.found} 套`,
        );
      }
      return bilingual(
        `it takes ${reason.needed} comparables near the station, and we found ${reason.found}`,
        `车站附近需要 ${reason.needed} 套可比房源，只找到 ${reason.found} 套`,
      );
    case 'not_read':
      return bilingual('the listings near the station could not be read', '车站附近的房源没能读取');
  }
}

/** A station's name with 站, which some names already end in. */
export function stationPhrase(station: string): string {
  return station.endsWith('站') ? station : `${station}站`;
}

export function describeBorrowing(station: string, borrowedFrom: readonly string[]): string {
  const english = new Intl.ListFormat('en-GB').format(borrowedFrom);
  const chinese = borrowedFrom.map(stationPhrase).join('、');
  return bilingual(
    `We found too few comparables near ${station}, so the fair rent there uses listings near ${english}.`,
    `${stationPhrase(station)}附近的可比房源太少，估算合理租金时参考了邻近的${chinese}的房源。`,
  );
}

export function describeNoEstimate(reason: NoEstimate): string {
  return bilingual(
    `No fair rent: ${reasonOf(reason)}.`,
    `无法估算合理租金：${inChinese(reasonOf(reason))}。`,
  );
}
