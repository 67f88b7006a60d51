// The news of each channel, from the watches and the saved rooms as they are stored now.
import {
  bestFirst,
  type News,
  newsOfSavedRoom,
  newsOfWatch,
  roomKey,
  SAVED_ROOMS,
} from '@ziroom/analysis';
import type { Result } from 'neverthrow';
import type { StoredChannel } from '../../store/user/channel-file.ts';
import { historyOf } from '../../store/user/mark-table.ts';
import type { Store } from '../../store/user/store.ts';
import type { StoredMark, StoredWatch } from '../../store/user/stored-schemas.ts';
import type { Failure } from '../../support/failures.ts';

export interface ChannelNews {
  /** By the channel's id, the best first. */
  readonly byChannel: ReadonlyMap<string, readonly News[]>;
  /** The names of all that is watched. */
  readonly watches: readonly string[];
}

function newsFor(
  store: Store,
  channel: StoredChannel,
  watches: readonly StoredWatch[],
  marks: readonly StoredMark[],
): News[] {
  const told = new Map(store.told.of(channel.id).map((each) => [roomKey(each.url), each]));
  const listener = { told, since: channel.added_at };
  const rejected = new Set(marks.flatMap(({ mark, key }) => (mark === 'rejected' ? key : [])));
  const ofWatches = watches.flatMap(({ name, snapshot, target }) => {
    const news = newsOfWatch(
      { name, rooms: snapshot, minRentChange: target.min_rent_change },
      listener,
    );
    return target.include_rejected ? news : news.filter(({ key }) => !rejected.has(key));
  });
  const ofSaved = marks.flatMap((mark) => {
    const { url, facts, latest } = mark;
    if (mark.mark !== 'saved' || !latest) {
      return [];
    }
    const name = (latest.facts ?? facts)?.title ?? mark.key;
    const { at: seenAt, description } = latest;
    return newsOfSavedRoom({ url, name, history: historyOf(mark), seenAt, description }, listener);
  });
  return [...ofWatches, ...ofSaved];
}

export function readChannelNews(
  store: Store,
  channels: readonly StoredChannel[],
  today: string,
): Result<ChannelNews, Failure> {
  return store.read(() => {
    const rows = store.watches.all();
    const watches = rows.filter((row) => row.kind === 'sound');
    const { marks } = store.marks.all();
    const news = channels.map(
      (channel) => [channel.id, bestFirst(newsFor(store, channel, watches, marks), today)] as const,
    );
    const saved = store.marks.saved().length > 0 ? [SAVED_ROOMS] : [];
    return { byChannel: new Map(news), watches: [...rows.map(({ name }) => name), ...saved] };
  });
}

export function recordTold(
  store: Store,
  channel: StoredChannel,
  listed: readonly News[],
): Result<void, Failure> {
  return store.write(() => {
    for (const { url, now } of listed) {
      store.told.save(channel.id, url, now);
    }
  });
}

/** Forgets what was told of the rooms that nothing follows any more. */
export function forgetOldRooms(store: Store): Result<void, Failure> {
  return store.write(() => {
    const watches = store.watches.all();
    // A damaged watch may yet be restored, and its rooms would then all be told again.
    if (watches.every((watch) => watch.kind === 'sound')) {
      const rooms = [...watches.flatMap(({ snapshot }) => snapshot), ...store.marks.saved()];
      store.told.forgetRoomsOtherThan(rooms.map(({ url }) => url));
    }
  });
}
