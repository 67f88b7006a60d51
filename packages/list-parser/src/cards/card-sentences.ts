// The Chinese sentences for the values in card-warnings.ts. One about unread prices names no card
// and no count, so a cause reads the same on every page, and a set of warnings holds it once.

import { describeUnreadCause, type UnreadCause } from '@ziroom/detail-parser';
import type { CardWarning } from './card-warnings.ts';

function describeUnreadPrice(cause: UnreadCause): string {
  const unread = `有房源的租金或优惠价未能读出（${describeUnreadCause(cause)}）`;
  if (cause.kind === 'unknown_unit' || cause.kind === 'promotion_above_rent') {
    return unread;
  }
  return `${unread}。照片的文字说明（alt）里写有租金的，改用那个数字，未经价格图片核对`;
}

export function describeCardWarning(warning: CardWarning): string {
  switch (warning.kind) {
    case 'broken_cards':
      return `${warning.count} 张房源卡片缺少名称或链接，没有列出`;
    case 'unread_price':
      return describeUnreadPrice(warning.cause);
    case 'alt_text_differs': {
      const { card, rent, altRent } = warning;
      return `${card} 的租金读作 ${rent}，照片的文字说明却写 ${altRent}，请打开页面核对`;
    }
    case 'unit_missing':
      return '有房源的租金没有标明按月还是按天';
  }
}
