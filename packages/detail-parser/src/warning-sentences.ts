// The Chinese sentences for the values in warnings.ts.
import type { UsualFact } from './missing-facts.ts';
import type {
  ListingPriceName,
  ListingWarning,
  SpriteProblem,
  UnreadCause,
  UnreadPrice,
} from './warnings.ts';

export const SPRITE_TOO_LARGE = '文件超过 1 MB 的上限';

const MOST_PRICES_NAMED = 3;

const FACT_NAMES: Readonly<Record<Exclude<UsualFact, 'payments'>, string>> = {
  rent: '租金',
  rent_unit: '租金的单位（按月或按天）',
  title: '标题',
  community: '小区',
  area: '面积',
  layout: '户型',
  floor: '楼层',
  available: '可入住日期',
  lease: '签约时长',
};

export function describeSpriteProblem(problem: SpriteProblem): string {
  switch (problem.kind) {
    case 'file_too_large':
      return SPRITE_TOO_LARGE;
    case 'not_png':
      return '不是 PNG 文件';
    case 'truncated':
      return 'PNG 文件不完整';
    case 'damaged':
      return 'PNG 文件已损坏';
    case 'image_too_large':
      return `尺寸 ${problem.width}x${problem.height} 超过 ${problem.maxSide} px 的上限`;
    case 'not_one_row':
      return `尺寸 ${problem.width}x${problem.height} 不像一行数字`;
    case 'not_ten_glyphs':
      return '图中不是十个分开的数字';
    case 'unknown_glyph':
      return '有字形与已知的数字都不够像';
    case 'repeated_digit':
      return '有数字重复出现';
  }
}

export function describeUnreadCause(cause: UnreadCause): string {
  switch (cause.kind) {
    case 'unknown_spacing':
      return '数字的偏移不符合已知的间距';
    case 'sprite_missing':
      return '价格图片无法识别：没有这张图片';
    case 'sprite_unreadable':
      return `价格图片无法识别：${cause.reason}`;
    case 'implausible_number':
      return '读出的数字不像一个价格';
    case 'unknown_unit':
      return `计价单位是“${cause.unit}”，无法按月或按天比较`;
    case 'not_monthly':
      return `计价单位是“${cause.unit}”，不是月租`;
    case 'promotion_above_rent':
      return '读出的优惠价高于原价，不可信，请打开页面核对';
    case 'only_promotion_shown':
      return '页面顶部只标了优惠价';
    case 'no_price_on_card':
      return '卡片上找不到标价';
    case 'no_number_in_cell':
      return '表格里没有数字';
    case 'fee_period_unstated':
      return '页面没有写明按月还是按年收取';
    case 'plan_unit_unstated':
      return '这套房不按月标价，而付款方式表没有写明单位';
  }
}

function describePriceName(name: ListingPriceName): string {
  switch (name.kind) {
    case 'rent':
      return '租金';
    case 'promotion':
      return '优惠价';
    case 'rent_before_promotion':
      return '优惠前的租金';
    case 'plan_rent':
      return `${name.plan}的租金`;
    case 'fee':
      return `${name.plan}的服务费`;
    case 'fee_before_discount':
      return `${name.plan}的原服务费`;
    case 'deposit':
      return `${name.plan}的押金`;
    case 'vacant_room_rent':
      return `${name.room || '空房间'}的租金`;
  }
}

/**
 * One sentence for each cause. Past a few prices it names none, so that one cause reads the same
 * on every listing, and a comparison can give it once.
 */
function describeUnreadPrices(prices: readonly UnreadPrice<ListingPriceName>[]): string[] {
  const namesByCause = new Map<string, Set<string>>();
  for (const price of prices) {
    const cause = describeUnreadCause(price.cause);
    const names = namesByCause.get(cause) ?? new Set();
    names.add(describePriceName(price.name));
    namesByCause.set(cause, names);
  }
  return [...namesByCause].map(([cause, names]) => {
    const what =
      names.size > MOST_PRICES_NAMED ? '租金、服务费或押金中的多项' : [...names].join('、');
    return `未能读出${what}（${cause}）`;
  });
}

export function describeListingWarning(warning: ListingWarning): string[] {
  switch (warning.kind) {
    case 'unread_prices':
      return describeUnreadPrices(warning.prices);
    case 'no_payment_table':
      return ['页面上找不到付款方式表，服务费和押金未知'];
    case 'payment_column_missing':
      return ['付款方式表缺少租金或服务费一列，每月合计未知'];
    case 'facts_missing':
      return [`页面上找不到：${warning.facts.map((fact) => FACT_NAMES[fact]).join('、')}`];
    case 'rent_taken_from_plan':
      return [`页面顶部标的是优惠价，租金取自付款方式表的${warning.plan}`];
    case 'rent_differs_from_plan': {
      const { rent, plan, planRent } = warning;
      return [`页面顶部的租金 ${rent} 与付款方式表中${plan}的 ${planRent} 不一致，请打开页面核对`];
    }
  }
}
