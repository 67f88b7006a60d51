// What a channel should be told. It is worked out from how the rooms stand now and what the channel
// was last told of each, so a message that had to wait never lists a room that has gone meanwhile.
import { listingIdOf } from '@ziroom/detail-parser';
import { isGrave, RESERVED } from '../advice/drawbacks.ts';
import { type DatedState, differs, type RoomState } from '../saved-history.ts';
import type { RoomDescription, Tracked } from '../watch-changes.ts';

/** What a channel was last told of one room. `at` is when the room was seen to be so. */
export type Told = Pick<DatedState, 'at' | 'rent' | 'rent_unit'>;

export interface Listener {
  /** By the room's key. */
  readonly told: ReadonlyMap<string, Told>;
  /** An ISO time. It knows the rooms as they stood then. */
  readonly since: string;
}

export interface News {
  readonly kind: 'new' | 'cheaper' | 'saved';
  readonly key: string;
  readonly url: string;
  readonly name: string;
  /** The watch that found it. A saved room needs none. */
  readonly watch?: string;
  readonly before?: RoomState;
  /** `at` is when it was first seen to be so. */
  readonly now: DatedState;
  /** When it was last seen to be so. */
  readonly seenAt: string;
  readonly description?: RoomDescription;
  readonly possiblyMissed?: boolean;
}

export interface WatchedRooms {
  readonly name: string;
  readonly rooms: readonly Tracked[];
  readonly minRentChange?: number;
}

export interface SavedRoom {
  readonly url: string;
  readonly name: string;
  /** Oldest first. */
  readonly history: readonly DatedState[];
  readonly seenAt: string;
  readonly description?: RoomDescription;
}

/** The same for a room's card, its page and its mark. */
export function roomKey(url: string): string {
  return listingIdOf(url) ?? url;
}

/** The entry that was in force at `moment`, or else the first, and all after it. */
function fromThen<Entry extends { at: string }>(
  history: readonly Entry[],
  moment: string,
): Entry[] {
  return history.slice(
    Math.max(
      0,
      history.findLastIndex(({ at }) => at <= moment),
    ),
  );
}

/** Small cuts add up, since they are measured from the highest rent since the channel was told. */
function highestRentSince(room: Tracked, told: Told | undefined, since: string): number {
  const later = told && room.history.filter(({ at }) => at > told.at);
  if (later?.length === 0) {
    return 0;
  }
  const rents = told && later ? [told, ...later] : fromThen(room.history, since);
  const comparable = rents.filter(({ rent_unit }) => rent_unit === room.rent_unit);
  return Math.max(0, ...comparable.map(({ rent = 0 }) => rent));
}

/** A room that has come to match by a cut in its rent is not new to the site. */
function arrivalOf(
  room: Tracked,
  offeredAt: string,
): Pick<News, 'kind' | 'before' | 'possiblyMissed'> {
  const before = room.history.at(-2);
  const wasDearer = before && before.at < offeredAt && before.rent > (room.rent ?? Infinity);
  return wasDearer
    ? { kind: 'cheaper', before }
    : { kind: 'new', possiblyMissed: room.possibly_missed };
}

function newsOfRoom(room: Tracked, watch: WatchedRooms, listener: Listener): News | undefined {
  const { url, name, rent, rent_unit, status, offered_at, description } = room;
  if (room.standing !== 'in' || status === RESERVED || offered_at === undefined) {
    return undefined;
  }
  const key = roomKey(url);
  const told = listener.told.get(key);
  const at = room.history.findLast((entry) => entry.at > offered_at)?.at ?? offered_at;
  const now = { at, rent, rent_unit, status };
  const about = {
    key,
    url,
    name,
    watch: watch.name,
    now,
    seenAt: room.judged_at ?? at,
    description,
  };
  if (!told && offered_at > listener.since) {
    return { ...about, ...arrivalOf(room, offered_at) };
  }
  const highest = highestRentSince(room, told, listener.since);
  if (rent === undefined || highest - rent < (watch.minRentChange || 1)) {
    return undefined;
  }
  return { ...about, kind: 'cheaper', before: { rent: highest, rent_unit } };
}

/** The rooms that can be taken now, and are new or cheaper. */
export function newsOfWatch(watch: WatchedRooms, listener: Listener): News[] {
  return watch.rooms.flatMap((room) => newsOfRoom(room, watch, listener) ?? []);
}

/** Of a saved room, any change is news. */
export function newsOfSavedRoom(room: SavedRoom, listener: Listener): News[] {
  const { url, name, history, seenAt, description } = room;
  const key = roomKey(url);
  const told = listener.told.get(key);
  const [then, ...later] = fromThen(history, told?.at ?? listener.since);
  const now = later.at(-1);
  if (!then || !now) {
    return [];
  }
  // A watch may have told the new rent before the room's own page was read.
  const wasToldLater = told?.rent !== undefined && told.at > then.at;
  const before = wasToldLater ? { ...then, rent: told.rent, rent_unit: told.rent_unit } : then;
  if (!differs(before, now)) {
    return [];
  }
  return [{ kind: 'saved', key, url, name, before, now, seenAt, description }];
}

function rankOf({ kind, now, description }: News, today: string): number[] {
  const drawbacks = description?.drawbacks ?? [];
  const monthlyRent = now.rent_unit === 'month' ? now.rent : undefined;
  return [
    kind === 'saved' ? 0 : 1,
    drawbacks.some((drawback) => isGrave(drawback, today)) || monthlyRent === undefined ? 1 : 0,
    drawbacks.length,
    monthlyRent ?? Number.MAX_VALUE,
  ];
}

/**
 * One entry for each room. Saved rooms come first, and then those with the fewest drawbacks, the
 * cheapest of them first. Rooms with a grave drawback or no monthly rent come last.
 */
export function bestFirst(news: readonly News[], today: string): News[] {
  const isSaved = ({ kind }: News): number => Number(kind === 'saved');
  const preferredLast = news.toSorted(
    (a, b) => isSaved(a) - isSaved(b) || a.seenAt.localeCompare(b.seenAt),
  );
  const distinct = new Map<string, News>();
  for (const each of preferredLast) {
    // One watch may know its commute, and another its fair rent.
    const description = { ...distinct.get(each.key)?.description, ...each.description };
    distinct.set(each.key, { ...each, description });
  }
  const ranked = [...distinct.values()].map((each) => ({ each, rank: rankOf(each, today) }));
  ranked.sort((a, b) => {
    const differences = a.rank.map((value, index) => value - (b.rank[index] ?? 0));
    return differences.find((difference) => difference !== 0) ?? 0;
  });
  return ranked.map(({ each }) => each);
}
