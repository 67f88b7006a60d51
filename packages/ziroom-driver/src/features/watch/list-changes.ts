// Reads the watches' log. It loads no page and moves no cursor.
import { byUrgency, describeChange } from '@ziroom/analysis';
import type { Result } from 'neverthrow';
import type { z } from 'zod';
import type { CallOptions, Reply } from '../../api/calls.ts';
import {
  type ChangesOfWatch,
  type WatchChanges,
  type WatchChangesRequest,
  watchChangesRequestSchema,
} from '../../api/watch-changes.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { lookUpMarks } from '../../store/user/mark-lookup.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import type { Failure } from '../../support/failures.ts';
import { chooseWatches } from './watches.ts';

function readChanges(
  store: Store,
  { name, limit }: z.output<typeof watchChangesRequestSchema>,
): Result<WatchChanges, Failure> {
  const marks = lookUpMarks(store);
  const changesOf = (watch: WatchRow): ChangesOfWatch => {
    const logged = store.events.since('', watch.id).flatMap(({ change }) => change ?? []);
    const wanted = byUrgency(logged)
      .toSorted((a, b) => b.detected_at.localeCompare(a.detected_at))
      .map((change) => ({ ...change, ...marks.of(change) }))
      .filter(({ mark }) => mark !== 'rejected' || watch.target?.include_rejected);
    const changes = wanted
      .slice(0, limit)
      .map((change) => ({ ...change, summary: describeChange(change) }));
    return { name: watch.name, changes, total: wanted.length };
  };
  return store
    .read(() => chooseWatches(store, name).map((rows) => ({ watches: rows.map(changesOf) })))
    .andThen((read) => read);
}

export function listWatchChanges(
  runtime: Runtime,
  input: WatchChangesRequest = {},
  { signal }: CallOptions = {},
): Reply<WatchChanges> {
  return runtime.answer(
    { schema: watchChangesRequestSchema, input, signals: [signal] },
    (request) => withStore(runtime.settings, (store) => readChanges(store, request)),
  );
}
