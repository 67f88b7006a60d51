// What the controls leave of the rooms that were read.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type BrowsedRoom, goesWider, type Refined, refine } from '@ziroom/analysis';
import type { Listing } from '@ziroom/core';
import type { RoomSet } from '@ziroom/driver';
import { withMarks } from './marks.ts';
import { refinement, request } from './search.ts';
import type { Conditions } from './search-address.ts';
import { roomSet } from './search-reading.ts';

/** By a room's `url`: what its own page showed. */
export const details = signal<ReadonlyMap<string, Listing | 'gone'>>(new Map());

export function noteDetail(url: string, detail: Listing | 'gone'): void {
  details.value = new Map(details.value).set(url, detail);
}

/** The room that the cards, the diagram and the plot all point to. */
export const highlighted = signal<BrowsedRoom | undefined>(undefined);

const markedSet = computed((): RoomSet | undefined => {
  const set = roomSet.value;
  return set && { ...set, rooms: withMarks(set.rooms) };
});

export const refined: ReadonlySignal<Refined | undefined> = computed(
  () => markedSet.value && refine(markedSet.value, refinement.value, { details: details.value }),
);

/** The request, with the range of rents that was read for it, which a pasted link may have set. */
export const requestAsRead: ReadonlySignal<Conditions | undefined> = computed(() => {
  const asked = request.value;
  const rent = asked?.url ? roomSet.value?.rent : undefined;
  return asked && rent ? { ...asked, filters: { ...asked.filters, rent } } : asked;
});

/** Whether a slider asks for rooms that the search has not read. */
export const isWider: ReadonlySignal<boolean> = computed(
  () => requestAsRead.value !== undefined && goesWider(requestAsRead.value, refinement.value),
);

/** Whether the matches are all that there are. Only then does none mean that there is none. */
export const isWhole: ReadonlySignal<boolean> = computed(
  () => roomSet.value?.complete === true && !isWider.value && refined.value?.undecided === 0,
);
