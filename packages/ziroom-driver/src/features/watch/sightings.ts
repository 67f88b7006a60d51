// Turns the cards that a watch read into sightings: what each shows, and whether it matches.

import { drawbacksOf, type RoomDescription, type Rooms, type Sighting } from '@ziroom/analysis';
import type { Item, Listing, Range } from '@ziroom/core';
import { type WatchJudge, withoutDoubtfulRent } from './watch-judge.ts';
import type { EarlierState, ReadingContext } from './watch-reading.ts';

const MATCHES = { pass: true, fail: false, unknown: undefined, needs_detail: undefined };

/** A rent counts only together with its unit. */
export function confirmedRent({
  rent,
  rent_unit,
}: Pick<Item, 'rent' | 'rent_unit'>): Pick<Sighting, 'rent' | 'rent_unit'> {
  return rent && rent_unit ? { rent, rent_unit } : {};
}

export function descriptionOf(
  card: Item,
  detail: Listing | undefined,
  today: string,
): RoomDescription {
  const { area, metro } = card;
  const drawbacks = drawbacksOf(card, detail, today);
  return {
    ...(area && { area }),
    ...(metro && { metro }),
    ...(drawbacks.length > 0 && { drawbacks }),
  };
}

/** The site may go by the list rent or the promotion, and by a day's rent or a month of it. */
function mayLieIn(card: Item, { min = 0, max = Infinity }: Range): boolean {
  if (!card.rent || card.promo_rent === null || card.rent_unit !== 'month') {
    return true;
  }
  return [card.rent, card.promo_rent ?? card.rent].some((rent) => rent >= min && rent <= max);
}

/** A block may come before the last detail page, so those judged longest ago come first. */
export function cardsToOpen(
  rooms: Rooms,
  judge: WatchJudge,
  earlier: EarlierState | undefined,
): Item[] {
  const undecided = rooms.cards.filter((card) => judge.judgementOf(card, rooms) === 'needs_detail');
  const times = new Map(earlier?.snapshot.map(({ url, judged_at }) => [url, judged_at]));
  return undecided.sort((a, b) => (times.get(a.url) ?? '').localeCompare(times.get(b.url) ?? ''));
}

export function toSightings(
  rooms: Rooms,
  judge: WatchJudge,
  earlier: EarlierState | undefined,
  { commute }: ReadingContext,
): Sighting[] {
  const { kinds, today } = judge.criteria;
  const cards = rooms.cards.filter((card) => kinds.includes(card.kind));
  return cards.map(withoutDoubtfulRent).map((card) => {
    const matches = MATCHES[judge.judgementOf(card, rooms)];
    const detail = rooms.detailOf(card);
    return {
      url: card.url,
      name: card.name,
      status: card.status,
      ...confirmedRent(card),
      description: structuredClone({
        ...descriptionOf(card, typeof detail === 'object' ? detail : undefined, today),
        ...(commute && { commutes: commute.entriesOf(judge.homeOf(card)) }),
      }),
      matches,
      learnt: {
        needs_detail: judge.goesByDetail(card) || undefined,
      },
      inEarlierGap: earlier?.gaps.some((gap) => mayLieIn(card, gap)),
    };
  });
}
