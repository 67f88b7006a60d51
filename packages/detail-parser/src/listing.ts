import { type Element, is, one, text } from './html.ts';
import { type ListingFacts, listingFacts, titleOf } from './listing-facts.ts';
import { draftPayments } from './payments.ts';
import { type Draft, drawnPrice, PriceReader, perSquareMetre, spritesOf } from './price.ts';
import { draftRoommates } from './roommates.ts';
import { type Listing, present } from './schemas.ts';
import { knownUnit, rentUnitIn } from './units.ts';

const STRUCK = '.oldprice, .underline_price, del, s';

/** Facts that every listing has shown so far, so that their absence is drift. */
const EXPECTED: readonly [keyof ListingFacts, string][] = [
  ['title', '标题'],
  ['community', '小区'],
  ['area', '面积'],
  ['layout', '户型'],
  ['floor', '楼层'],
  ['available', '可入住日期'],
  ['lease', '签约时长'],
];

export function isListingPage(root: Element): boolean {
  return [titleOf(root), one(root, '.Z_price'), one(root, '.Z_home_b, .Z_home_o')].filter(Boolean).length >= 2;
}

/** What the caller knows of a page from its address. */
export type Origin = Pick<Listing, 'url' | 'listing_id' | 'city'>;

/** Reads a detail page. Its prices follow once the sprites are at hand. */
export function draftListing(root: Element, origin: Origin = {}): Draft<Listing> {
  const base = origin.url ?? 'https://www.ziroom.com/';
  const facts = listingFacts(root, base);
  const rooms = draftRoommates(root, base);
  const box = one(root, '.Z_price');
  const shown = drawnPrice(box, 'detail', base, STRUCK);
  const promoted = box !== undefined && (is(box, '.red') || one(box, '.red') !== undefined);
  const words = text(box, STRUCK);
  const unit = rentUnitIn(words);
  const rent_unit = knownUnit(unit);
  const plans = draftPayments(root, base, unit);
  const rent_note = words
    .replace(/^.*?[/／每]\s*个?[月天日晚]/, '')
    .replace(/[()（）￥¥\s]+/g, ' ')
    .trim();

  return {
    spriteUrls: [...new Set([...spritesOf([shown]), ...plans.spriteUrls, ...rooms.spriteUrls])],
    finish(sprites) {
      const prices = new PriceReader(sprites);
      const { payments, warnings: unpriced } = plans.finish(sprites);
      const { roommates, warnings: unread } = rooms.finish(sprites);
      const headline = prices.readRent(shown, unit, promoted ? '优惠价' : '租金');
      const plan = payments.find((payment) => payment.plan === (/(半年|[月季年])付/.exec(rent_note)?.[0] ?? '季付'));
      const planRent = (plan?.rent_unit ?? 'month') === rent_unit ? plan?.rent : undefined;
      const rent = promoted ? (planRent ?? prices.miss('优惠前的租金', '页面顶部只标了优惠价')) : headline;

      const notes: string[] = [];
      const absent = EXPECTED.filter(([key]) => facts[key] === undefined || facts[key] === '').map(([, name]) => name);
      if (!shown) absent.unshift('租金');
      if (shown && unit.kind === 'missing') absent.unshift('租金的单位（按月或按天）');
      if (absent.length > 0) notes.push(`页面上找不到：${absent.join('、')}`);
      if (promoted && planRent) notes.push(`页面顶部标的是优惠价，租金取自付款方式表的${plan?.plan}`);
      if (!promoted && rent && planRent && rent !== planRent) {
        notes.push(`页面顶部的租金 ${rent} 与付款方式表中${plan?.plan}的 ${planRent} 不一致，请打开页面核对`);
      }
      const { title, kind, listing_id, ...rest } = facts;
      const listing = present({
        url: origin.url,
        listing_id: origin.listing_id ?? listing_id,
        kind,
        rent,
        promo_rent: promoted ? prices.checkPromotion(headline, rent, '优惠价') : undefined,
        rent_unit,
        rent_note: rent_unit && rent_note,
        rent_per_sqm: perSquareMetre(rent, rent_unit, facts.area),
        payments,
        ...rest,
        city: origin.city ?? facts.city,
        roommates,
        warnings: [...prices.warnings(), ...unpriced, ...unread, ...notes],
      });
      return { title, ...listing };
    },
  };
}
