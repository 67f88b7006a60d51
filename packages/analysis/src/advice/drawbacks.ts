// What a friend would point out about a room before anyone goes to see it.

import { addMonths, type Item, type Listing, omitBlanks } from '@ziroom/core';
import { availableFrom } from '@ziroom/detail-parser';
import { termsOf } from '../rules/dates.ts';
import { bedroomsOf } from '../rules/rooms.ts';
import { tagsShownBy } from '../rules/tags.ts';
import { isWholeFlat } from '../rules/vacant-rooms.ts';

export const RESERVED = '已预订';

/** A usual lease is a year, and one that stops a few weeks short of that is no drawback. */
const SHORT_LEASE_MONTHS = 11;
const UNWELCOME_LEASE_MONTHS = 6;
const LEFT_OUT_LEASE_MONTHS = 3;
const SMALL_AREA = 8;
const TINY_AREA = 7;
const MANY_BEDROOMS = 5;
const LONG_WALK_M = 1200;
const GRAVE_WALK_M = 2000;
const HIGH_FLOOR = 5;

export type Drawback =
  | { code: 'reserved' }
  | { code: 'short_lease'; ends_by: string }
  | { code: 'free_late'; from: string }
  | { code: 'first_let'; air_tested_on?: string; air_note?: string }
  | { code: 'high_without_lift'; floor: number }
  | { code: 'many_bedrooms'; bedrooms: number }
  | { code: 'very_small'; area: number }
  | { code: 'long_walk'; distance_m: number };

export const DRAWBACK_CODES = [
  'reserved',
  'short_lease',
  'free_late',
  'first_let',
  'high_without_lift',
  'many_bedrooms',
  'very_small',
  'long_walk',
] as const satisfies readonly Drawback['code'][];

function drawbacksOfDates(card: Item, detail: Listing | undefined, today: string): Drawback[] {
  const found: Drawback[] = [];
  const { lastDay } = termsOf({ card, detail, today });
  const from = availableFrom(detail?.available ?? card.available, today) ?? today;
  const start = from > today ? from : today;
  if (lastDay && lastDay < addMonths(start, SHORT_LEASE_MONTHS)) {
    found.push({ code: 'short_lease', ends_by: lastDay });
  }
  if (from > addMonths(today, 1)) {
    found.push({ code: 'free_late', from });
  }
  return found;
}

function drawbacksOfHome(card: Item, detail: Listing | undefined): Drawback[] {
  const found: Drawback[] = [];
  const { floor, area, metro } = card;
  const tags = [...tagsShownBy(card), ...(detail ? tagsShownBy(detail) : [])];
  const bedrooms = isWholeFlat(card, detail) ? undefined : bedroomsOf({ card, detail });
  if (tags.includes('首次出租')) {
    const { tested_on: air_tested_on, note: air_note } = detail?.air_quality ?? {};
    found.push({ code: 'first_let', ...omitBlanks({ air_tested_on, air_note }) });
  }
  // A card that lacks the tag 有电梯 may still have a lift.
  if (floor && floor >= HIGH_FLOOR && tags.includes('无电梯')) {
    found.push({ code: 'high_without_lift', floor });
  }
  if (bedrooms && bedrooms >= MANY_BEDROOMS) {
    found.push({ code: 'many_bedrooms', bedrooms });
  }
  if (area && area < SMALL_AREA) {
    found.push({ code: 'very_small', area });
  }
  if (metro && metro.distance_m > LONG_WALK_M) {
    found.push({ code: 'long_walk', distance_m: metro.distance_m });
  }
  return found;
}

/** The gravest first. It names only what the card, or the detail page if given, states. */
export function drawbacksOf(card: Item, detail: Listing | undefined, today: string): Drawback[] {
  const reserved: Drawback[] = card.status === RESERVED ? [{ code: 'reserved' }] : [];
  return [...reserved, ...drawbacksOfDates(card, detail, today), ...drawbacksOfHome(card, detail)];
}

/** Whether its card says that a lease must end within three months. A day that is past is a stale tag. */
export function leaseEndsSoon(card: Item, today: string): boolean {
  const { lastDay } = termsOf({ card, today });
  return (
    lastDay !== undefined && lastDay >= today && lastDay <= addMonths(today, LEFT_OUT_LEASE_MONTHS)
  );
}

/** Whether a friend would not suggest the room at all. */
export function isGrave(drawback: Drawback, today: string): boolean {
  switch (drawback.code) {
    case 'short_lease':
      return drawback.ends_by <= addMonths(today, UNWELCOME_LEASE_MONTHS);
    case 'very_small':
      return drawback.area < TINY_AREA;
    case 'long_walk':
      return drawback.distance_m > GRAVE_WALK_M;
    case 'first_let':
    case 'high_without_lift':
      return false;
    default:
      return true;
  }
}

export function graveDrawbacksOf(
  card: Item,
  detail: Listing | undefined,
  today: string,
): Drawback['code'][] {
  return drawbacksOf(card, detail, today)
    .filter((drawback) => isGrave(drawback, today))
    .map(({ code }) => code);
}
