// Turns the cards that a watch read into sightings: what each shows, and whether it matches.

import { Judge, type Judgement, type Rooms, type Sighting } from '@ziroom/analysis';
import type { Item, Range } from '@ziroom/core';
import type { WatchTarget } from '../../store/user/stored-schemas.ts';
import { todayInChina } from '../../support/today.ts';
import type { EarlierState, ReadingContext } from './watch-reading.ts';

const MATCHES = { pass: true, fail: false, unknown: undefined, needs_detail: undefined };

/** A rent counts only together with its unit. */
export function confirmedRent({
  rent,
  rent_unit,
}: Pick<Item, 'rent' | 'rent_unit'>): Pick<Sighting, 'rent' | 'rent_unit'> {
  return rent && rent_unit ? { rent, rent_unit } : {};
}

export function descriptionOf({
  area,
  metro,
}: Pick<Item, 'area' | 'metro'>): Sighting['description'] {
  return { ...(area && { area }), ...(metro && { metro }) };
}

function withoutDoubtfulRent(card: Item): Item {
  return card.rent_doubt ? { ...card, rent: null, rent_per_sqm: null } : card;
}

/** The site may go by the list rent or the promotion, and by a day's rent or a month of it. */
function mayLieIn(card: Item, { min = 0, max = Infinity }: Range): boolean {
  if (!card.rent || card.promo_rent === null || card.rent_unit !== 'month') {
    return true;
  }
  return [card.rent, card.promo_rent ?? card.rent].some((rent) => rent >= min && rent <= max);
}

/** A reserved or rejected room stays in a watch, so that its return can be told. */
export function judgeFor(
  { kinds = ['room'], rules = {} }: WatchTarget,
  rent: Range,
  { visit, commute }: ReadingContext,
): Judge {
  const today = todayInChina(visit.settings.now());
  return new Judge({
    kinds,
    rent,
    rules,
    today,
    commuteOf: commute && ((card) => commute.verdictOf(card)),
  });
}

/** A room that the list still shows is not gone, whatever its own page does. */
function judgementOf(card: Item, rooms: Rooms, judge: Judge): Judgement['kind'] {
  const detail = rooms.detailOf(card);
  return judge.judge(withoutDoubtfulRent(card), detail === 'gone' ? 'unreadable' : detail).kind;
}

/** A block may come before the last detail page, so those judged longest ago come first. */
export function cardsToOpen(rooms: Rooms, judge: Judge, earlier: EarlierState | undefined): Item[] {
  const undecided = rooms.cards.filter(
    (card) => judgementOf(card, rooms, judge) === 'needs_detail',
  );
  const times = new Map(earlier?.snapshot.map(({ url, judged_at }) => [url, judged_at]));
  return undecided.sort((a, b) => (times.get(a.url) ?? '').localeCompare(times.get(b.url) ?? ''));
}

export function toSightings(
  rooms: Rooms,
  judge: Judge,
  earlier: EarlierState | undefined,
  { commute }: ReadingContext,
): Sighting[] {
  const cards = rooms.cards.filter((card) => judge.criteria.kinds.includes(card.kind));
  return cards.map(withoutDoubtfulRent).map((card) => ({
    url: card.url,
    name: card.name,
    status: card.status,
    ...confirmedRent(card),
    description: structuredClone({
      ...descriptionOf(card),
      ...(commute && { commutes: commute.entriesOf(card) }),
    }),
    matches: MATCHES[judgementOf(card, rooms, judge)],
    inEarlierGap: earlier?.gaps.some((gap) => mayLieIn(card, gap)),
  }));
}
