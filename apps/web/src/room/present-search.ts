// What the present search knows of a room: its card, and where the renter works.
import type { BrowsedRoom } from '@ziroom/analysis';
import { type Item, itemSchema } from '@ziroom/core';
import type { CompareRequest } from '@ziroom/driver';
import { appFacts } from '../shell/app-facts.ts';
import { absence, request, roomSet } from '../state/search.ts';
import { roomKey } from './room-path.ts';

export type Destination = NonNullable<CompareRequest['commute']>[number];

function cityByAlias(alias: string): string | undefined {
  return appFacts.value?.value?.cityByAlias[alias.toLowerCase()];
}

export function cityOfLink(url: string): string | undefined {
  return cityByAlias(URL.parse(url)?.hostname.split('.')[0] ?? '');
}

function cityOfSearch(): string | undefined {
  const { city = '', url = '' } = request.value ?? {};
  const named = appFacts.value?.value?.cities.find((name) => city.startsWith(name));
  return named ?? cityByAlias(city) ?? cityOfLink(url) ?? roomSet.value?.city;
}

export function findCard(url: string): BrowsedRoom | undefined {
  const key = roomKey({ url });
  return roomSet.value?.rooms.find((room) => (room.listing_id ?? room.url) === key);
}

export function cardsOf(urls: readonly string[]): Item[] {
  return urls.flatMap((url) => itemSchema.safeParse(findCard(url)).data ?? []);
}

/** True just after a reload, while the last search is being looked up. */
export function isSearchPending(): boolean {
  return request.value === undefined && absence.value === 'looking';
}

/** The search's workplaces, without their limits. There are none for a room in another city. */
export function workplacesFor(url: string): Destination[] {
  const commute = cityOfLink(url) === cityOfSearch() ? request.value?.commute : undefined;
  return commute?.map(({ max_minutes: _, ...destination }) => destination) ?? [];
}

/** The library looks for workplaces in the first link's city, so the search's own city goes first. */
export function withWorkplaces(urls: readonly string[]): Pick<CompareRequest, 'urls' | 'commute'> {
  const [first, ...others] = urls.filter((url) => workplacesFor(url).length > 0);
  if (!first) {
    return { urls: [...urls] };
  }
  return { urls: [...new Set([first, ...others, ...urls])], commute: workplacesFor(first) };
}
