// What the watches have found, read from their log. No cursor moves.
import type { Change } from '@ziroom/analysis';
import type { Result } from 'neverthrow';
import { lookUpMarks, markKey } from '../../store/user/mark-lookup.ts';
import type { Store } from '../../store/user/store.ts';
import type { Failure } from '../../support/failures.ts';

export interface LoggedChanges {
  /** By the watch's name: how many changes its next check will report, at the least. */
  readonly unread: ReadonlyMap<string, number>;
  /** By the key of a saved room. */
  readonly latestOfSaved: ReadonlyMap<string, Change>;
}

export function readLoggedChanges(store: Store): Result<LoggedChanges, Failure> {
  const marks = lookUpMarks(store);
  return store.read(() => {
    const unread = new Map<string, number>();
    const ofSaved: Change[] = [];
    for (const { id, name, target } of store.watches.all()) {
      const reported = store.events
        .undelivered(id)
        .filter(
          ({ change }) =>
            change && (target?.include_rejected || marks.of(change).mark !== 'rejected'),
        );
      unread.set(name, reported.length);
      const changes = store.events.since('', id).flatMap(({ change }) => change ?? []);
      ofSaved.push(...changes.filter((change) => marks.of(change).mark === 'saved'));
    }
    ofSaved.sort((a, b) => a.detected_at.localeCompare(b.detected_at));
    return { unread, latestOfSaved: new Map(ofSaved.map((change) => [markKey(change), change])) };
  });
}
