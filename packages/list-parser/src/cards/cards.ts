// The cards of a list page as items with their rents.

import { type Amount, type Item, omitBlanks, perSquareMetre } from '@ziroom/core';
import {
  availableFrom,
  type Draft,
  PriceReader,
  type Sprites,
  spriteUrlsOf,
} from '@ziroom/detail-parser';
import type { Element } from '@ziroom/detail-parser/html';
import type { CardWarning } from '../messages/list-pages.ts';
import { type Card, isAdvert, looksLikeListing, readCard } from './card-markup.ts';

export interface Cards {
  readonly items: readonly Item[];
  /** The address of each item's photo, by the item's `url`. */
  readonly photos: Readonly<Record<string, string>>;
  /** Cards that look like listings but have no name or link. */
  readonly broken: number;
  /** Each once. */
  readonly problems: readonly CardWarning[];
}

type CardsDraft = Draft<Cards> & { readonly count: number };
type CardPriceReader = PriceReader<'rent' | 'promotion'>;

interface ListRent {
  readonly rent: Amount;
  readonly doubt?: Item['rent_doubt'];
}

function labelOf(item: Item): string {
  return item.listing_id ?? item.name;
}

/** The drawn rent. The photo's alt text checks it, and stands in when it cannot be read. */
function readListRent(card: Card, prices: CardPriceReader): ListRent {
  const drawnRent = card.listPrice
    ? prices.readRent(card.listPrice, card.unit, 'rent')
    : prices.markUnread('rent', { code: 'price_not_in_list' });
  if (typeof drawnRent === 'number') {
    const differs = card.altRent !== undefined && card.altRent !== drawnRent;
    return { rent: drawnRent, doubt: differs ? 'photo_text_differs' : undefined };
  }
  if (card.altRent !== undefined) {
    return { rent: card.altRent, doubt: 'from_photo_text' };
  }
  const showsAPrice = card.listPrice !== undefined || card.promotion !== undefined;
  return { rent: showsAPrice ? null : undefined };
}

function finishCard(
  card: Card,
  prices: CardPriceReader,
  today?: string,
): { item: Item; warnings: CardWarning[] } {
  const { name, url, listing_id, kind, rent_unit, ...otherFacts } = card.item;
  const label = labelOf(card.item);
  const { rent, doubt } = readListRent(card, prices);
  const promotion = prices.readRent(card.promotion, card.unit, 'promotion');

  const warnings: CardWarning[] = [];
  if (doubt === 'photo_text_differs' && rent && card.altRent) {
    warnings.push({ code: 'card_alt_text_differs', card: label, rent, altRent: card.altRent });
  }
  if ((rent || promotion) && !rent_unit) {
    warnings.push({ code: 'card_unit_missing' });
  }
  const item = omitBlanks({
    name,
    url,
    listing_id,
    kind,
    rent,
    rent_doubt: doubt,
    promo_rent: prices.checkPromotion(promotion, rent, 'promotion'),
    rent_unit,
    rent_per_sqm: perSquareMetre(rent, rent_unit, otherFacts.area),
    ...otherFacts,
    available_from: availableFrom(otherFacts.available, today),
  });
  return { item, warnings };
}

function finishCards(
  cards: readonly Card[],
  broken: number,
  sprites: Sprites,
  today?: string,
): Cards {
  const prices: CardPriceReader = new PriceReader(sprites);
  const finished = cards.map((card) => finishCard(card, prices, today));
  const items = finished.map(({ item }) => item);

  const warnings: CardWarning[] = [];
  if (broken > 0) {
    warnings.push({ code: 'cards_broken', count: broken });
  }
  warnings.push(
    ...prices.unread.map(({ cause }) => ({ code: 'card_price_unread', cause }) as const),
  );
  warnings.push(...finished.flatMap((card) => card.warnings));
  const distinct = new Map(warnings.map((warning) => [JSON.stringify(warning), warning]));
  const photos = Object.fromEntries(
    cards.flatMap(({ item, photo }) => (photo ? [[item.url, photo]] : [])),
  );
  return { items, photos, broken, problems: [...distinct.values()] };
}

// Apart from draftCards, so that the closure cannot keep the page's elements alive.
function toDraft(cards: readonly Card[], broken: number): CardsDraft {
  return {
    count: cards.length,
    spriteUrls: spriteUrlsOf(cards.flatMap((card) => [card.listPrice, card.promotion])),
    finish: (sprites, today) => finishCards(cards, broken, sprites, today),
  };
}

/** Reads the cards of a list page. Adverts are passed over, and a broken card costs only itself. */
export function draftCards(elements: readonly Element[], base: string): CardsDraft {
  const cards: Card[] = [];
  let broken = 0;
  for (const element of elements.filter((candidate) => !isAdvert(candidate))) {
    const card = readCard(element, base);
    if (card) {
      cards.push(card);
    } else if (looksLikeListing(element)) {
      broken += 1;
    }
  }
  return toDraft(cards, broken);
}
