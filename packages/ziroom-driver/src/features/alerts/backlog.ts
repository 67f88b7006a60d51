// The events that a channel has not been given.
import type { WatchedChange } from '@ziroom/analysis';
import type { Result } from 'neverthrow';
import type { StoredChannel } from '../../store/user/channel-file.ts';
import { channelConsumer } from '../../store/user/event-log.ts';
import { lookUpMarks, type MarkLookup } from '../../store/user/mark-lookup.ts';
import type { Store } from '../../store/user/store.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import type { Failure } from '../../support/failures.ts';

export interface Backlog {
  /** Oldest first, without those of rejected listings. */
  readonly changes: readonly WatchedChange[];
  /** How many events cannot be read. */
  readonly damaged: number;
  /** For each watch's id, its last event here. */
  readonly lastEvents: ReadonlyMap<number, number>;
}

export const NO_BACKLOG: Backlog = { changes: [], damaged: 0, lastEvents: new Map() };

export interface Backlogs {
  /** By the channel's id. */
  readonly byChannel: ReadonlyMap<string, Backlog>;
  readonly watchNames: readonly string[];
}

function readBacklog(
  store: Store,
  { id, added_at }: StoredChannel,
  watches: readonly WatchRow[],
  marks: MarkLookup,
): Backlog {
  const consumer = channelConsumer(id);
  const changes: WatchedChange[] = [];
  const lastEvents = new Map<number, number>();
  let damaged = 0;
  for (const watch of watches) {
    store.events.subscribeFrom(added_at, consumer, watch.id);
    for (const { id: eventId, change } of store.events.undelivered(consumer, watch.id)) {
      lastEvents.set(watch.id, eventId);
      if (!change) {
        damaged += 1;
      } else if (marks.of(change).mark !== 'rejected' || watch.target?.include_rejected) {
        changes.push({ ...change, watch: watch.name });
      }
    }
  }
  changes.sort((a, b) => a.detected_at.localeCompare(b.detected_at));
  return { changes, damaged, lastEvents };
}

/** Gives a cursor to each channel that has none yet on a watch. */
export function readBacklogs(
  store: Store,
  channels: readonly StoredChannel[],
): Result<Backlogs, Failure> {
  const marks = lookUpMarks(store);
  return store.write(() => {
    const watches = store.watches.all();
    const backlogs = channels.map(
      (channel) => [channel.id, readBacklog(store, channel, watches, marks)] as const,
    );
    return { byChannel: new Map(backlogs), watchNames: watches.map(({ name }) => name) };
  });
}

export function markBacklogDelivered(store: Store, { id }: StoredChannel, backlog: Backlog): void {
  for (const [watchId, eventId] of backlog.lastEvents) {
    store.events.markDelivered(channelConsumer(id), watchId, eventId);
  }
}
