// Finds, lists and deletes watches.
import { parseArguments } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { nameSchema, type Watch, type WatchList } from '../../api/watch.ts';
import type { CallOptions, LongCallOptions, Reply, Runtime } from '../../runtime/runtime.ts';
import { type Store, type StoreJob, withStore } from '../../store/store.ts';
import { storeFile } from '../../store/store-file.ts';
import type { StoredWatch } from '../../store/stored-schemas.ts';
import type { DamagedWatch, WatchRow } from '../../store/watch-table.ts';
import type { Failure } from '../../support/failures.ts';
import { DAMAGED_WATCH, noSuchWatch } from './watch-errors.ts';
import { countMatching } from './watch-reading.ts';

export interface WatchOptions extends LongCallOptions {
  /** Lifts the 50 s limit, which is there for MCP clients. */
  readonly unhurried?: boolean;
}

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

/** A call that loads no page. */
export function callOnStore<T>(runtime: Runtime, signal: AbortSignal | undefined, job: StoreJob<T>): Reply<T> {
  return runtime.call<T>([signal], () => withStore(storeFile(runtime.settings), job));
}

export function listWatches(
  runtime: Runtime,
  { name, signal }: CallOptions & { readonly name?: string } = {},
): Reply<WatchList> {
  const list = (store: Store, validName: string | undefined): Result<WatchList, Failure> => {
    const rows = store.read(() => chooseWatches(store, validName)).andThen((chosen) => chosen);
    if (rows.isErr()) {
      return err(rows.error);
    }
    const watches = rows.value
      .toSorted((a, b) => a.id - b.id)
      .map((row) => (row.kind === 'sound' ? describeWatch(row) : describeDamaged(row)));
    return ok(runtime.withFakeNotice({ watches }));
  };
  return parseArguments(nameSchema.optional(), name).asyncAndThen((validName) =>
    callOnStore(runtime, signal, (store) => list(store, validName)),
  );
}

export function deleteWatch(runtime: Runtime, name: string, { signal }: CallOptions = {}): Reply<{ deleted: boolean }> {
  return parseArguments(nameSchema, name).asyncAndThen((validName) =>
    callOnStore(runtime, signal, (store) => store.write(() => ({ deleted: store.watches.remove(validName) }))),
  );
}
