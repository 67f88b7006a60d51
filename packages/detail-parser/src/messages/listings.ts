// What could not be read on a detail page, or needs checking.
import type { Messages, Say } from '@ziroom/core';
import type { UsualFact } from '../missing-facts.ts';
import type { UnreadCause } from './prices.ts';

export type ListingPriceName =
  | { readonly code: 'the_rent' | 'the_promotion' | 'the_rent_before_promotion' }
  | {
      readonly code: 'plan_rent' | 'plan_fee' | 'plan_fee_before_discount' | 'plan_deposit';
      readonly plan: string;
    }
  | { readonly code: 'vacant_room_rent'; readonly room?: string };

export type NamedFact = Exclude<UsualFact, 'payments'>;

export type ListingWarning =
  | {
      readonly code: 'listing_prices_unread';
      readonly prices: readonly ListingPriceName[];
      readonly cause: UnreadCause;
    }
  | { readonly code: 'payment_table_missing' | 'payment_column_missing' }
  | { readonly code: 'rent_taken_from_plan'; readonly plan: string }
  | { readonly code: 'listing_facts_missing'; readonly facts: readonly NamedFact[] }
  | {
      readonly code: 'rent_differs_from_plan';
      readonly rent: number;
      readonly plan: string;
      readonly planRent: number;
    };

export type ListingNote = ListingWarning | ListingPriceName;

const MOST_PRICES_NAMED = 3;

const FACTS_IN_CHINESE: Readonly<Record<NamedFact, string>> = {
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

/**
 * Past a few prices it names none, so that one cause reads the same on every listing, and a
 * comparison can give it once.
 */
function nameFew(prices: readonly ListingPriceName[], say: Say): string[] | undefined {
  const names = [...new Set(prices.map(say))];
  return names.length > MOST_PRICES_NAMED ? undefined : names;
}

export const LISTING_MESSAGES: Messages<ListingNote> = {
  en: {
    the_rent: () => 'the rent',
    the_promotion: () => 'the promotional price',
    the_rent_before_promotion: () => 'the rent before the promotion',
    plan_rent: ({ plan }) => `the rent for ${plan}`,
    plan_fee: ({ plan }) => `the service fee for ${plan}`,
    plan_fee_before_discount: ({ plan }) => `the undiscounted service fee for ${plan}`,
    plan_deposit: ({ plan }) => `the deposit for ${plan}`,
    vacant_room_rent: ({ room }) => `the rent of ${room || 'a vacant room'}`,
    listing_prices_unread: ({ prices, cause }, say) =>
      `We could not read ${nameFew(prices, say)?.join(' or ') ?? 'several rents, service fees or deposits'} (${say(cause)}).`,
    payment_table_missing: () =>
      'The page has no table of payment plans, so the service fee and the deposit are unknown.',
    payment_column_missing: () =>
      'The table of payment plans has no column for the rent or for the service fee, so the monthly total is unknown.',
    listing_facts_missing: ({ facts }) =>
      `We could not find these on the page: ${facts.join(', ')}.`,
    rent_taken_from_plan: ({ plan }) =>
      `The top of the page shows a promotional price, so the rent is that of ${plan} in the payment table.`,
    rent_differs_from_plan: ({ rent, plan, planRent }) =>
      `The top of the page gives the rent as ${rent}, but the payment table gives ${planRent} for ${plan}. Open the page to check.`,
  },
  zh: {
    the_rent: () => '租金',
    the_promotion: () => '优惠价',
    the_rent_before_promotion: () => '优惠前的租金',
    plan_rent: ({ plan }) => `${plan}的租金`,
    plan_fee: ({ plan }) => `${plan}的服务费`,
    plan_fee_before_discount: ({ plan }) => `${plan}的原服务费`,
    plan_deposit: ({ plan }) => `${plan}的押金`,
    vacant_room_rent: ({ room }) => `${room || '空房间'}的租金`,
    listing_prices_unread: ({ prices, cause }, say) =>
      `未能读出${nameFew(prices, say)?.join('、') ?? '租金、服务费或押金中的多项'}（${say(cause)}）`,
    payment_table_missing: () => '页面上找不到付款方式表，服务费和押金未知',
    payment_column_missing: () => '付款方式表缺少租金或服务费一列，每月合计未知',
    listing_facts_missing: ({ facts }) =>
      `页面上找不到：${facts.map((fact) => FACTS_IN_CHINESE[fact]).join('、')}`,
    rent_taken_from_plan: ({ plan }) => `页面顶部标的是优惠价，租金取自付款方式表的${plan}`,
    rent_differs_from_plan: ({ rent, plan, planRent }) =>
      `页面顶部的租金 ${rent} 与付款方式表中${plan}的 ${planRent} 不一致，请打开页面核对`,
  },
};
