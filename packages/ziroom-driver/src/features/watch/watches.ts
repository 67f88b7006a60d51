import { err, ok, type Result } from 'neverthrow';
import type { CallOptions, Reply } from '../../api/calls.ts';
import { nameSchema, type Watch, type WatchList } from '../../api/watch.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import type { StoredWatch } from '../../store/user/stored-schemas.ts';
import type { DamagedWatch, WatchRow } from '../../store/user/watch-table.ts';
import type { Failure } from '../../support/failures.ts';
import { DAMAGED_WATCH, noSuchWatch } from './watch-errors.ts';
import { countMatching } from './watch-reading.ts';

export function describeWatch(watch: StoredWatch): Watch {
  const { name, target, searches, pending, created_at, checked_at, failure } = watch;
  return {
    name,
    ...target,
    search_urls: Object.values(searches),
    listings: countMatching(watch),
    created_at,
    checked_at,
    ...(pending && { pending }),
    ...(failure && { failure }),
  };
}

function describeDamaged({ name, target, created_at, checked_at }: DamagedWatch): Watch {
  return {
    name,
    ...(target ?? { kind: 'search', city: '', url: '' }),
    search_urls: [],
    listings: 0,
    created_at,
    checked_at,
    failure: DAMAGED_WATCH,
  };
}

/** All of them, or the one named. */
export function chooseWatches(store: Store, name: string | undefined): Result<WatchRow[], Failure> {
  const all = store.watches.all();
  if (name === undefined) {
    return ok(all);
  }
  const named = all.filter((watch) => watch.name === name);
  return named.length > 0 ? ok(named) : err(noSuchWatch(name, store.watches.names()));
}

function listOf(store: Store, name: string | undefined): Result<WatchList, Failure> {
  const rows = store.read(() => chooseWatches(store, name)).andThen((chosen) => chosen);
  if (rows.isErr()) {
    return err(rows.error);
  }
  const watches = rows.value
    .toSorted((a, b) => a.id - b.id)
    .map((row) => (row.kind === 'sound' ? describeWatch(row) : describeDamaged(row)));
  return ok({ watches });
}

export function listWatches(
  runtime: Runtime,
  { name, signal }: CallOptions & { readonly name?: string } = {},
): Reply<WatchList> {
  return runtime.answer(
    { schema: nameSchema.optional(), input: name, signals: [signal] },
    (validName) => withStore(runtime.settings, (store) => listOf(store, validName)),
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
