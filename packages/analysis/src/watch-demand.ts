// What a watch costs in page loads, going by what it read last.
import type { Demand } from './alerts/load-budget.ts';
import { USUAL_PAGE_SIZE } from './coverage/gaps.ts';
import type { Rules } from './rules/rules-schema.ts';
import type { Tracked } from './watch-changes.ts';

/** Each of a list's first three pages hides a listing, which takes a load to find. */
const HIDDEN_IN_A_LIST = 3;
/** A list of several pages has often lost a room, which takes a second reading to prove. */
const READINGS_OF_A_LONG_LIST = 1.5;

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
  const isPaged = furtherPages >= addresses.length && furtherPages > 0;
  const forHidden = isPaged ? Math.min(furtherPages, HIDDEN_IN_A_LIST * addresses.length) : 0;
  const loads = Math.max(1, addresses.length) + furtherPages + forHidden;
  const details = listed.filter(({ needs_detail }) => needs_detail).length;
  return {
    key: addresses.join(' ') || target.url,
    loadsACheck: Math.ceil(isPaged ? loads * READINGS_OF_A_LONG_LIST : loads),
    loadsADay: details / detailLifeDays(target.rules),
  };
}

/** Saved rooms are followed a few times a day, by one load each. */
export function demandOfSavedRooms(count: number): Demand {
  return { key: 'saved', loadsACheck: count, loadsADay: 0, mostChecksADay: count > 0 ? 4 : 0 };
}
