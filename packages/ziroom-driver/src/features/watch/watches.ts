import { createFailure, nearest } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { CallOptions, Reply } from '../../api/calls.ts';
import { nameSchema, type Watch, type WatchList } from '../../api/watch.ts';
import type { Say } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import { fromStoredFailure } from '../../store/user/stored-failure.ts';
import type { StoredWatch } from '../../store/user/stored-schemas.ts';
import type { DamagedWatch, WatchRow } from '../../store/user/watch-table.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import { countMatching } from './watch-reading.ts';

export const DAMAGED_WATCH: Failure = createFailure('internal_error', { code: 'watch_damaged' });

export function describeWatch(watch: StoredWatch, say: Say): Watch {
  const { name, target, searches, pending, created_at, checked_at, failure } = watch;
  const problems = watch.problems.filter(
    ({ code }) => code !== 'no_matches' || countMatching(watch) === 0,
  );
  return {
    name,
    ...target,
    search_urls: Object.values(searches),
    listings: countMatching(watch),
    created_at,
    checked_at,
    ...(pending && { pending }),
    ...(problems.length > 0 && {
      problems: problems.map(({ code }) => code),
      warnings: problems.map(say),
    }),
    ...(failure && { failure: failureEntry(fromStoredFailure(failure), say) }),
  };
}

function describeDamaged({ name, target, created_at, checked_at }: DamagedWatch, say: Say): Watch {
  return {
    name,
    ...(target ?? { kind: 'search', city: '', url: '' }),
    search_urls: [],
    listings: 0,
    created_at,
    checked_at,
    failure: failureEntry(DAMAGED_WATCH, say),
  };
}

/** All of them, or the one named. */
export function chooseWatches(store: Store, name: string | undefined): Result<WatchRow[], Failure> {
  const all = store.watches.all();
  if (name === undefined) {
    return ok(all);
  }
  const named = all.filter((watch) => watch.name === name);
  if (named.length > 0) {
    return ok(named);
  }
  const near = nearest(name, store.watches.names());
  return err(createFailure('invalid_argument', { code: 'no_such_watch', name, nearest: near }));
}

function listOf(store: Store, name: string | undefined, say: Say): Result<WatchList, Failure> {
  const rows = store.read(() => chooseWatches(store, name)).andThen((chosen) => chosen);
  if (rows.isErr()) {
    return err(rows.error);
  }
  const watches = rows.value
    .toSorted((a, b) => a.id - b.id)
    .map((row) => (row.kind === 'sound' ? describeWatch(row, say) : describeDamaged(row, say)));
  return ok({ watches });
}

export function listWatches(
  runtime: Runtime,
  { name, signal }: CallOptions & { readonly name?: string } = {},
): Reply<WatchList> {
  return runtime.answer(
    { schema: nameSchema.optional(), input: name, signals: [signal] },
    (validName) => withStore(runtime.settings, (store) => listOf(store, validName, runtime.say)),
  );
}

export function deleteWatch(
  runtime: Runtime,
  name: string,
  { signal }: CallOptions = {},
): Reply<{ deleted: boolean }> {
  return runtime.run({ schema: nameSchema, input: name, signals: [signal] }, (validName) =>
    withStore(runtime.settings, (store) =>
      store.write(() => ({ deleted: store.watches.remove(validName) })),
    ),
  );
}
