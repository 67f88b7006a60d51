// What a watch costs in page loads, going by what it read last.
import type { Demand } from './alerts/load-budget.ts';
import { USUAL_PAGE_SIZE } from './coverage/gaps.ts';
import type { Rules } from './rules/rules-schema.ts';
import type { Tracked } from './watch-changes.ts';

interface WatchShape {
  readonly target: { readonly url: string; readonly rules?: Rules };
  /** The address of each site search. */
  readonly searches: Readonly<Record<string, string>>;
  readonly snapshot: readonly Tracked[];
}

/** How long a detail page serves while its card is unchanged. People move; fees and facilities stay. */
export function detailLifeDays(rules: Rules = {}): number {
  const goesByRoommates = rules.roommate_gender !== undefined || (rules.min_vacant_rooms ?? 0) > 1;
  return goesByRoommates ? 1 : 7;
}

export function demandOfWatch({ target, searches, snapshot }: WatchShape): Demand {
  const addresses = Object.values(searches).sort();
  const listed = snapshot.filter(({ standing }) => standing !== 'gone');
  const furtherPages = Math.floor(listed.length / USUAL_PAGE_SIZE);
  const pages = Math.max(1, addresses.length) + furtherPages;
  // A list of several pages has usually lost a room, which takes a second reading to prove.
  const readings = furtherPages >= addresses.length && furtherPages > 0 ? 2 : 1;
  const details = listed.filter(({ needs_detail }) => needs_detail).length;
  return {
    key: addresses.join(' ') || target.url,
    loadsACheck: pages * readings,
    loadsADay: details / detailLifeDays(target.rules),
  };
}

/** Saved rooms are followed a few times a day, by one load each. */
export function demandOfSavedRooms(count: number): Demand {
  return { key: 'saved', loadsACheck: count, loadsADay: 0, mostChecksADay: count > 0 ? 4 : 0 };
}
