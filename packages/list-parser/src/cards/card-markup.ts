// The markup of one card on a list page.

import type { Item } from '@ziroom/core';
import {
  areaIn,
  type DrawnPrice,
  findDrawnPrice,
  floorsIn,
  knownUnit,
  LISTING_LINK,
  listingIdInPath,
  listingUrl,
  metroIn,
  orientationIn,
  type RentUnit,
  rentUnitIn,
  statusOf,
} from '@ziroom/detail-parser';
import {
  all,
  attribute,
  classesOf,
  type Element,
  is,
  one,
  text,
  texts,
  webUrl,
} from '@ziroom/detail-parser/html';
import { orientationInTitle, rentInAlt } from './card-wording.ts';

interface CardPrices {
  readonly unit: RentUnit;
  readonly listPrice?: DrawnPrice;
  readonly promotion?: DrawnPrice;
}

export interface Card extends CardPrices {
  /** Everything but the amounts. */
  readonly item: Item;
  /** The list rent that the photo's alt text states. */
  readonly altRent?: number;
  readonly photo?: string;
}

type CardTarget = Pick<Item, 'url' | 'listing_id' | 'kind'>;

const STRUCK_PRICE = '.underline_price';
/** `ad`, `list-banner`, `adv_item`. */
const ADVERT_CLASS = /(^|[-_])(ad|ads|adv|advert|banner)($|[-_])/i;
/** An image that loads late has a placeholder in `src`. */
const PHOTO_ATTRIBUTES = ['data-original', 'data-src', 'src'];
const APARTMENT_HOST = /(^|\.)ziroomapartment\.com$/;

export function isAdvert(card: Element): boolean {
  if (classesOf(card).some((name) => ADVERT_CLASS.test(name))) {
    return true;
  }
  const badges = all(card, 'span, i, em, p');
  return badges.some((badge) => badge.children.length === 1 && text(badge) === '广告');
}

export function looksLikeListing(card: Element): boolean {
  return one(card, `.desc, .price, ${LISTING_LINK}`) !== undefined;
}

function targetAt({ hostname, pathname }: URL): CardTarget | undefined {
  const id = listingIdInPath(pathname);
  if (id && hostname.endsWith('.ziroom.com')) {
    return { url: listingUrl(hostname, id), listing_id: id, kind: 'room' };
  }
  if (APARTMENT_HOST.test(hostname) && pathname !== '/') {
    return { url: `https://${hostname}${pathname}`, kind: 'apartment' };
  }
  return undefined;
}

function findTarget(card: Element, base: string): CardTarget | undefined {
  const links = [...all(card, 'h5 a[href]'), ...all(card, 'a[href]')];
  const urls = links.flatMap((link) => webUrl(attribute(link, 'href'), base) ?? []);
  return urls.map(targetAt).find(Boolean);
}

function findPrices(card: Element, base: string): CardPrices {
  const box = one(card, '.price') ?? one(card, '.price-content');
  const struck = one(card, STRUCK_PRICE);
  const unit = rentUnitIn(text(box));
  const hasPromotion = box !== undefined && (is(box, '.red') || struck !== undefined);
  if (!hasPromotion) {
    return { unit, listPrice: findDrawnPrice(box, 'card', base, STRUCK_PRICE) };
  }
  return {
    unit,
    listPrice: findDrawnPrice(struck, 'cardStruck', base),
    promotion: findDrawnPrice(box, 'cardPromotion', base, STRUCK_PRICE),
  };
}

function findAltRent(card: Element, name: string, unit: RentUnit): number | undefined {
  // The alt text names no unit, so beside one that we do not know its number is of no use either.
  if (unit.kind === 'unknown') {
    return undefined;
  }
  const altTexts = all(card, 'img[alt]').map((photo) => attribute(photo, 'alt'));
  return altTexts.map((alt) => rentInAlt(alt, name)).find(Boolean);
}

/** The photo is the image with a description. The others are badges. */
function findPhoto(card: Element, base: string): string | undefined {
  const image = all(card, 'img[alt]').find((each) => attribute(each, 'alt') !== '');
  const address = PHOTO_ATTRIBUTES.map((name) => attribute(image, name)).find(Boolean);
  return address ? webUrl(address, base)?.href : undefined;
}

/** Nothing when the card has no name, or no link to a room or an apartment. */
export function readCard(card: Element, base: string): Card | undefined {
  const heading = one(card, 'h5') ?? one(card, '.title');
  const name = text(one(heading, 'a') ?? heading);
  const target = findTarget(card, base);
  if (!name || !target) {
    return undefined;
  }
  const description = text(one(card, '.desc') ?? card, '.location, h5, .tag, .price');
  // The space parts the floor from whatever runs straight on after it.
  const size = description.replace('层', '层 ');
  const tags = texts(one(card, '.tag'), '.tag span').map((tag) => tag.replace(/\s*>$/, ''));
  const prices = findPrices(card, base);
  const item = {
    name,
    ...target,
    rent_unit: knownUnit(prices.unit),
    area: areaIn(size),
    ...floorsIn(size),
    orientation: orientationIn(size) ?? orientationInTitle(name),
    metro: metroIn(text(one(card, '.location') ?? one(card, '.desc'))),
    status: statusOf(classesOf(heading), tags),
    available: text(one(card, '.tip-info')),
    tags,
  };
  return {
    item,
    ...prices,
    altRent: findAltRent(card, name, prices.unit),
    photo: findPhoto(card, base),
  };
}
