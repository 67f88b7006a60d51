import { type Amount, type Listing, omitBlanks, type Roommate } from '@ziroom/core';
import { type DrawnPrice, findDrawnPrice, spriteUrlsOf } from './drawn-price.ts';
import { all, attribute, type Element, is, one, outermost, text, webUrl } from './html.ts';
import { LISTING_LINK } from './listing-url.ts';
import type { ListingPriceName } from './messages/listings.ts';
import { type Draft, PriceReader, type UnreadPrice } from './price.ts';
import { periodIn } from './units.ts';
import { areaIn, orientationIn } from './wording.ts';

export const GENDER: RegExp = /^[男女][生性士]?$/;

interface Roommates {
  /** Absent where the page has no such section. */
  readonly roommates?: Roommate[];
  readonly unread: readonly UnreadPrice<ListingPriceName>[];
}

interface DraftRoom {
  readonly facts: Roommate;
  readonly price?: DrawnPrice;
  /** What the price is for, such as `月`. */
  readonly period: string;
}

/** The spans carry no labels and some go missing, so each is known by what it says. */
function readOccupant(room: Element, words: readonly string[]): Partial<Roommate> {
  const gender = words.find((word) => GENDER.test(word));
  const starSign = words.find((word) => /^..座$/.test(word));
  return {
    stay: text(one(room, '.time')),
    gender: gender?.[0],
    star_sign: starSign,
    job: words.findLast((word) => word !== gender && word !== starSign),
  };
}

function readVacancy(room: Element, words: readonly string[], base: string): Partial<Roommate> {
  const link = webUrl(attribute(one(room, LISTING_LINK), 'href'), base);
  const isPartOfPrice = (word: string): boolean => /^[￥¥/]/.test(word);
  const tags = words.filter(
    (word) => !areaIn(word) && !orientationIn(word) && !isPartOfPrice(word),
  );
  return {
    url: link && `https://${link.hostname}${link.pathname}`,
    area: words.map(areaIn).find(Boolean),
    orientation: words.map(orientationIn).find(Boolean),
    tags: tags.length > 0 ? tags : undefined,
  };
}

function readRoom(room: Element, base: string): DraftRoom {
  const spans = all(room, 'span:not(.housename, .time, :has(span))');
  const words = spans.map((span) => text(span)).filter(Boolean);
  const price = is(room, '.rented') ? undefined : findDrawnPrice(room, 'vacantRoom', base);
  const occupied = !is(room, '.rent') && !price;
  const details = occupied ? readOccupant(room, words) : readVacancy(room, words, base);
  return {
    facts: { room: text(one(room, '.housename')), occupied, ...details },
    price,
    period: periodIn(text(room)) ?? '月',
  };
}

/** A vacant room's rent is given with no unit beside it, so only a monthly one can be given. */
function readRent(
  { facts, price, period }: DraftRoom,
  prices: PriceReader<ListingPriceName>,
): Amount {
  const name = { code: 'vacant_room_rent', room: facts.room } as const;
  if (price && period !== '月') {
    return prices.markUnread(name, { code: 'price_not_monthly', unit: period });
  }
  return prices.read(price, name);
}

/** The other rooms of a shared flat. */
export function draftRoommates(root: Element, base: string): Draft<Roommates> {
  const list = one(root, '#meetinfo .rent_list') ?? one(root, '.rent_list');
  return toDraft(outermost(list, 'li').map((room) => readRoom(room, base)));
}

// Apart from draftRoommates, so that the closure cannot keep the page's elements alive.
function toDraft(rooms: readonly DraftRoom[]): Draft<Roommates> {
  return {
    spriteUrls: spriteUrlsOf(rooms.map(({ price }) => price)),
    finish(sprites) {
      const prices = new PriceReader<ListingPriceName>(sprites);
      const roommates = rooms.map((room) =>
        omitBlanks({ ...room.facts, rent: readRent(room, prices) }),
      );
      return {
        roommates: roommates.length > 0 ? roommates : undefined,
        unread: prices.unread,
      };
    },
  };
}

/** A shared flat whose other rooms are all vacant. */
export function hasNoRoommatesYet({ roommates }: Pick<Listing, 'roommates'>): boolean {
  return roommates?.every((room) => !room.occupied) ?? false;
}
