import { all, attribute, classesOf, type Element, is, one, text, texts, webUrl } from './html.ts';
import {
  type Draft,
  type DrawnPrice,
  drawnPrice,
  PriceReader,
  perSquareMetre,
  type Sprites,
  spritesOf,
} from './price.ts';
import { type Item, present } from './schemas.ts';
import { knownUnit, type RentUnit, rentUnitIn } from './units.ts';
import { areaIn, floorsIn, metroIn, orientationIn, orientationInTitle, rentInAlt, statusOf } from './wording.ts';

export interface Cards {
  readonly items: readonly Item[];
  /** Cards that look like listings but have no name or link. */
  readonly broken: number;
  readonly warnings: readonly string[];
}

interface Card {
  readonly item: Item;
  readonly unit: RentUnit;
  readonly list?: DrawnPrice;
  readonly promotion?: DrawnPrice;
  readonly altRent?: number;
}

const STRUCK = '.underline_price';

function targetOf(card: Element, base: string): Pick<Item, 'url' | 'listing_id' | 'kind'> | undefined {
  for (const link of [...all(card, 'h5 a[href]'), ...all(card, 'a[href]')]) {
    const url = webUrl(attribute(link, 'href'), base);
    if (!url) continue;
    const address = `https://${url.hostname}${url.pathname}`;
    const id = /^\/x\/(\d+)\.html$/.exec(url.pathname)?.[1];
    if (id && url.hostname.endsWith('.ziroom.com')) return { url: address, listing_id: id, kind: 'room' };
    if (/(^|\.)ziroomapartment\.com$/.test(url.hostname) && url.pathname !== '/')
      return { url: address, kind: 'apartment' };
  }
  return undefined;
}

function isAdvert(card: Element): boolean {
  const marked = classesOf(card).some((name) => /(^|[-_])(ad|ads|adv|advert|banner)($|[-_])/i.test(name));
  return marked || all(card, 'span, i, em, p').some((badge) => badge.children.length === 1 && text(badge) === '广告');
}

function readCard(card: Element, base: string): Card | undefined {
  const heading = one(card, 'h5') ?? one(card, '.title');
  const name = text(one(heading, 'a') ?? heading);
  const target = targetOf(card, base);
  if (!name || !target) return undefined;
  const size = text(one(card, '.desc') ?? card, '.location, h5, .tag, .price').replace(/层/, '层 ');
  const tags = texts(one(card, '.tag'), '.tag span').map((tag) => tag.replace(/\s*>$/, ''));
  const price = one(card, '.price') ?? one(card, '.price-content');
  const struck = one(card, STRUCK);
  const promoted = price !== undefined && (is(price, '.red') || struck !== undefined);
  const shown = drawnPrice(price, promoted ? 'cardPromotion' : 'card', base, STRUCK);
  const unit = rentUnitIn(text(price));
  const item = {
    name,
    ...target,
    rent_unit: knownUnit(unit),
    area: areaIn(size),
    ...floorsIn(size),
    orientation: orientationIn(size) ?? orientationInTitle(name),
    metro: metroIn(text(one(card, '.location') ?? one(card, '.desc'))),
    status: statusOf(classesOf(heading), tags),
    available: text(one(card, '.tip-info')),
    tags,
  };
  // The alt text names no unit, so beside one that we do not know its number is of no use either.
  const photos = unit.kind === 'unknown' ? [] : all(card, 'img[alt]');
  const altRent = photos.map((photo) => rentInAlt(attribute(photo, 'alt'), name)).find(Boolean);
  if (!promoted) return { item, unit, list: shown, altRent };
  return { item, unit, list: drawnPrice(struck, 'cardStruck', base), promotion: shown, altRent };
}

function priced(cards: readonly Card[], sprites: Sprites): Pick<Cards, 'items' | 'warnings'> {
  const prices = new PriceReader(sprites);
  const notes: string[] = [];
  const items = cards.map(({ item, unit, list, promotion, altRent }): Item => {
    const { name, url, listing_id, kind, rent_unit, ...facts } = item;
    const label = listing_id ?? name;
    const drawn = list
      ? prices.readRent(list, unit, `${label} 的租金`)
      : prices.miss(`${label} 的租金`, '卡片上找不到标价');
    const rent = drawn ?? altRent ?? (list || promotion ? null : undefined);
    const differs = drawn && altRent && drawn !== altRent;
    if (differs) notes.push(`${label} 的租金读作 ${drawn}，照片的文字说明却写 ${altRent}，请打开页面核对`);
    const promoRent = prices.readRent(promotion, unit, `${label} 的优惠价`);
    if ((rent || promoRent) && !rent_unit) {
      notes.push(`${label} 的租金没有标明按月还是按天`);
    }
    return present({
      name,
      url,
      listing_id,
      kind,
      rent,
      rent_doubt: differs ? 'photo_text_differs' : !drawn && altRent ? 'from_photo_text' : undefined,
      promo_rent: prices.checkPromotion(promoRent, rent, `${label} 的优惠价`),
      rent_unit,
      rent_per_sqm: perSquareMetre(rent, rent_unit, item.area),
      ...facts,
    });
  });
  const standIns = items.filter((item) => item.rent_doubt === 'from_photo_text').length;
  if (standIns > 0) notes.push(`${standIns} 套房源的租金改用照片文字说明（alt）里的数字，未经价格图片核对`);
  return { items, warnings: [...prices.warnings(), ...notes] };
}

/** Reads the cards of a list page. Adverts are passed over; a broken card costs only itself. */
export function draftCards(elements: readonly Element[], base: string): Draft<Cards> & { readonly count: number } {
  const cards: Card[] = [];
  let broken = 0;
  for (const element of elements.filter((candidate) => !isAdvert(candidate))) {
    const card = readCard(element, base);
    if (card) cards.push(card);
    else if (one(element, '.desc, .price, a[href*="/x/"]')) broken += 1;
  }
  return cardsDraft(cards, broken);
}

// Apart from draftCards, so that the closure cannot keep the page's elements alive.
function cardsDraft(cards: readonly Card[], broken: number): Draft<Cards> & { readonly count: number } {
  const lost = broken > 0 ? [`${broken} 张房源卡片缺少名称或链接，没有列出`] : [];
  return {
    count: cards.length,
    spriteUrls: spritesOf(cards.flatMap(({ list, promotion }) => [list, promotion])),
    finish(sprites) {
      const { items, warnings } = priced(cards, sprites);
      return { items, broken, warnings: [...lost, ...warnings] };
    },
  };
}
