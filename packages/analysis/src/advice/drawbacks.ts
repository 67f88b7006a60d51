// What a friend would point out about a room before anyone goes to see it.
import { addMonths, type Item, type Listing } from '@ziroom/core';
import { availableFrom } from '@ziroom/detail-parser';
import { bedroomsIn, isWholeFlatTitle } from '@ziroom/list-parser';
import { z } from 'zod';
import { termsOf } from '../rules/dates.ts';
import { tagsShownBy } from '../rules/tags.ts';

export const RESERVED = '已预订';

/** A usual lease is a year, and one that stops a few weeks short of that is no drawback. */
const SHORT_LEASE_MONTHS = 11;
const GRAVE_LEASE_MONTHS = 3;
const SMALL_AREA = 8;
const MANY_BEDROOMS = 5;
const LONG_WALK_M = 1200;
const HIGH_FLOOR = 5;

/** The gravest first. */
export const drawbackSchema = z.discriminatedUnion('code', [
  z.object({ code: z.literal('reserved') }),
  z.object({ code: z.literal('short_lease'), ends_by: z.string() }),
  z.object({ code: z.literal('free_late'), from: z.string() }),
  z.object({ code: z.literal('first_let'), air_tested_on: z.string().optional() }),
  z.object({ code: z.literal('high_without_lift'), floor: z.number() }),
  z.object({ code: z.literal('many_bedrooms'), bedrooms: z.number() }),
  z.object({ code: z.literal('very_small'), area: z.number() }),
  z.object({ code: z.literal('long_walk'), distance_m: z.number() }),
]);
export type Drawback = z.infer<typeof drawbackSchema>;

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
  const bedrooms = isWholeFlatTitle(card.name) ? undefined : bedroomsIn(card.name);
  if (tags.includes('首次出租')) {
    const air_tested_on = detail?.air_quality?.tested_on;
    found.push({ code: 'first_let', ...(air_tested_on && { air_tested_on }) });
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

/** Whether it makes the room of no use to most renters. */
export function isGrave(drawback: Drawback, today: string): boolean {
  if (drawback.code === 'short_lease') {
    return drawback.ends_by < addMonths(today, GRAVE_LEASE_MONTHS);
  }
  return drawback.code === 'reserved';
}
