// The Chinese sentences for the values in card-warnings.ts.

import { describeUnreadPrices } from '@ziroom/detail-parser';
import type { CardPriceName, CardWarning } from './card-warnings.ts';

function describePriceName({ kind, card }: CardPriceName): string {
  return kind === 'rent' ? `${card} 的租金` : `${card} 的优惠价`;
}

export function describeCardWarning(warning: CardWarning): string[] {
  switch (warning.kind) {
    case 'broken_cards':
      return [`${warning.count} 张房源卡片缺少名称或链接，没有列出`];
    case 'unread_prices':
      return describeUnreadPrices(warning.prices, describePriceName);
    case 'alt_text_differs': {
      const { card, rent, altRent } = warning;
      return [`${card} 的租金读作 ${rent}，照片的文字说明却写 ${altRent}，请打开页面核对`];
    }
    case 'unit_missing':
      return [`${warning.card} 的租金没有标明按月还是按天`];
    case 'rents_from_alt_text':
      return [`${warning.count} 套房源的租金改用照片文字说明（alt）里的数字，未经价格图片核对`];
  }
}
