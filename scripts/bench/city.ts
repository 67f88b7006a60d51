// The city of the benchmark: an invented town of Beijing's size, and one renter's wish in it.
import assert from 'node:assert/strict';
import type { SearchRequest } from '@ziroom/driver';
import { FakeSite, type SiteOptions } from '@ziroom/driver/fake';
import type { Site } from '@ziroom/driver/testing';

export const CITY = '北京';
export const PAGE_MS = 2000;
/** The default gap between the starts of two loads. */
export const GAP_MS = 1000;

export function createCity(options: SiteOptions = {}): FakeSite {
  return new FakeSite({ largeTown: CITY, now: () => performance.now(), ...options });
}

/** Pages and price sprites take their time. Photos come at once: only the peer would wait for them. */
export function slowed(site: FakeSite): Site {
  return {
    answer: (request) => ({
      ...site.answer(request),
      delayMs: request.url.includes('.jpg') ? 0 : PAGE_MS,
    }),
  };
}

/** Shared rooms within reach of a workplace on the outer loop line. */
export function sharedRoomsWithin(
  site: FakeSite,
  minutes: number,
  rent?: { max: number },
): Required<Pick<SearchRequest, 'city' | 'filters' | 'commute'>> {
  const spots = site.towns.find(({ name }) => name === CITY)?.spots;
  const workplace = spots?.find(({ lines }) => lines.includes('2号线'));
  assert.ok(workplace);
  return {
    city: CITY,
    filters: { rental_type: ['合租'], ...(rent && { rent }) },
    commute: [{ to: workplace.station, max_minutes: minutes }],
  };
}

/** The least time that so many loads can take at the default pace. */
export function leastMsFor(loads: number): number {
  return loads === 0 ? 0 : (loads - 1) * GAP_MS + PAGE_MS;
}
