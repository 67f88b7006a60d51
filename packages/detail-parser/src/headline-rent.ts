// The rent at the top of a detail page, checked against the table of payment plans.

import type { Amount, Payment } from '@ziroom/core';
import { type DrawnPrice, findDrawnPrice } from './drawn-price.ts';
import { chooseHeadlinePlan } from './headline-plan.ts';
import { type Element, is, one, text } from './html.ts';
import { findPriceBox } from './listing-page.ts';
import type { ListingPriceName, ListingWarning } from './messages/listings.ts';
import type { PriceReader } from './price.ts';
import { knownUnit, type RentUnit, rentUnitIn } from './units.ts';

export interface Headline {
  readonly price?: DrawnPrice;
  readonly isPromotion: boolean;
  readonly unit: RentUnit;
  /** What follows a known unit, such as 季付价. */
  readonly note?: string;
}

interface HeadlineRent {
  readonly rent: Amount;
  readonly promoRent?: Amount;
  readonly warnings: readonly ListingWarning[];
}

interface PlanRent {
  readonly plan: string;
  readonly rent: number;
}

const STRUCK_PRICE = '.oldprice, .underline_price, del, s';
/** The `￥/月` of `￥/月（季付价）`. */
const UP_TO_UNIT = /^.*?[/／每]\s*个?[月天日晚]/;

function noteIn(words: string): string {
  const afterUnit = words.replace(UP_TO_UNIT, '');
  return afterUnit.replace(/[()（）￥¥\s]+/g, ' ').trim();
}

export function findHeadline(root: Element, base: string): Headline {
  const box = findPriceBox(root);
  const words = text(box, STRUCK_PRICE);
  const unit = rentUnitIn(words);
  return {
    price: findDrawnPrice(box, 'detail', base, STRUCK_PRICE),
    isPromotion: box !== undefined && (is(box, '.red') || one(box, '.red') !== undefined),
    unit,
    note: unit.kind === 'known' ? noteIn(words) : undefined,
  };
}

/** The table's rent for the advertised plan, if it was read and is in the headline's unit. */
function findPlanRent(headline: Headline, payments: Payment[]): PlanRent | undefined {
  const chosen = chooseHeadlinePlan({ payments, rent_note: headline.note });
  if (!chosen?.isAdvertised) {
    return undefined;
  }
  const { plan, rent, rent_unit = 'month' } = chosen.payment;
  if (typeof rent !== 'number' || rent_unit !== knownUnit(headline.unit)) {
    return undefined;
  }
  return { plan, rent };
}

function readPlainRent(
  headline: Headline,
  table: PlanRent | undefined,
  prices: PriceReader<ListingPriceName>,
): HeadlineRent {
  const rent = prices.readRent(headline.price, headline.unit, { code: 'the_rent' });
  if (!rent || !table?.rent || rent === table.rent) {
    return { rent, warnings: [] };
  }
  return {
    rent,
    warnings: [{ code: 'rent_differs_from_plan', rent, plan: table.plan, planRent: table.rent }],
  };
}

/** When the top of the page shows a promotion, only the table has the list rent. */
function readPromotedRent(
  headline: Headline,
  table: PlanRent | undefined,
  prices: PriceReader<ListingPriceName>,
): HeadlineRent {
  const promotion = prices.readRent(headline.price, headline.unit, { code: 'the_promotion' });
  if (!table) {
    prices.markUnread({ code: 'the_rent_before_promotion' }, { code: 'only_promotion_shown' });
    return { rent: null, promoRent: promotion, warnings: [] };
  }
  return {
    rent: table.rent,
    promoRent: prices.checkPromotion(promotion, table.rent, { code: 'the_promotion' }),
    warnings: table.rent > 0 ? [{ code: 'rent_taken_from_plan', plan: table.plan }] : [],
  };
}

export function readHeadlineRent(
  headline: Headline,
  payments: Payment[],
  prices: PriceReader<ListingPriceName>,
): HeadlineRent {
  const table = findPlanRent(headline, payments);
  if (headline.isPromotion) {
    return readPromotedRent(headline, table, prices);
  }
  return readPlainRent(headline, table, prices);
}
