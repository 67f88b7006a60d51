import { failure, nearest, PLACE_FIELDS, parseArguments, type ZiroomError } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { z } from 'zod';
import type { CallOptions, LongCallOptions, Reply, Runtime } from '../runtime.ts';
import { listingAddress, searchStart } from '../site/pasted-links.ts';
import { notCancelled } from '../task.ts';
import { lookAt } from './look.ts';
import {
  nameSchema,
  type Target,
  type Watch,
  type WatchList,
  type WatchRequest,
  watchRequestSchema,
} from './schemas.ts';
import { type StoredWatch, type WatchStore, withStore } from './store.ts';

function described({ name, target, searches, snapshot, created_at, checked_at, failure: why }: StoredWatch): Watch {
  const listings = snapshot.filter(({ standing }) => standing === 'in').length;
  return {
    name,
    ...target,
    search_urls: Object.values(searches),
    listings,
    created_at,
    checked_at,
    ...(why && { failure: why }),
  };
}

function targetOf({
  city,
  url,
  filters,
  rules,
  kinds,
}: z.output<typeof watchRequestSchema>): Result<Target, ZiroomError> {
  if (!url?.trim() || /ziroom\.com\/z\b/i.test(url.normalize('NFKC'))) {
    return searchStart({ city, url }).map((place) => ({
      kind: 'search',
      city: place.city.name,
      url: place.url,
      filters,
      rules,
      kinds,
    }));
  }
  if (Object.keys({ ...filters, ...rules }).length > 0) {
    return err(
      failure(
        'invalid_argument',
        "A watch on one listing takes no filters or rules. Give the listing's url alone, or a city to search.",
      ),
    );
  }
  return listingAddress(url).map((address) => ({ kind: 'listing', city: address.city.name, url: address.url }));
}

/** Keeps only the place that served, since falling back to another in a later check would make everything new. */
function pinned(target: Target, by: string | undefined): Target {
  const kept = Object.entries(target.filters ?? {}).filter(([id]) => !by || id === by || !PLACE_FIELDS.includes(id));
  return target.filters ? { ...target, filters: Object.fromEntries(kept) } : target;
}

/** All of them, or the one named. */
export function chosen(store: WatchStore, name: string | undefined): Result<StoredWatch[], ZiroomError> {
  const all = store.all();
  const found = all.filter((watch) => name === undefined || watch.name === name);
  if (name === undefined || found.length > 0) return ok(found);
  const names = nearest(
    name,
    all.map((watch) => watch.name),
  );
  return err(
    failure(
      'invalid_argument',
      `No watch is named ${JSON.stringify(name)}. ${names.length > 0 ? `Nearest: ${names.join(', ')}.` : 'There are none yet.'}`,
    ),
  );
}

export interface WatchOptions extends LongCallOptions {
  /** Lifts the 50 s limit, which is there for MCP clients. */
  readonly unhurried?: boolean;
}

export interface CheckOptions extends WatchOptions {
  /** The changes are reported again until the report is given to `acknowledgeChanges`. */
  readonly acknowledgeLater?: boolean;
}

export function createWatch(
  runtime: Runtime,
  input: WatchRequest,
  { signal: cancel, unhurried }: WatchOptions = {},
): Reply<Watch> {
  const create = (name: string, target: Target, signal: AbortSignal) =>
    withStore(
      runtime.settings,
      async (store) =>
        store
          .hasRoomFor(name)
          .asyncAndThen(() => lookAt(runtime, target, undefined, signal))
          .andThrough(() => notCancelled(signal))
          .andThen((look) =>
            store
              .add(name, pinned(target, look.by), look)
              .map((watch) => ({ ...described(watch), warnings: [...look.warnings] })),
          ),
      { create: true },
    );
  return parseArguments(watchRequestSchema, input)
    .andThen((request) => targetOf(request).map((target) => ({ name: request.name, target })))
    .asyncAndThen(({ name, target }) =>
      runtime.call<Watch>([cancel], (signal) => create(name, target, signal), unhurried ? Infinity : undefined),
    )
    .map(runtime.marked);
}

export function listWatches(
  runtime: Runtime,
  { name, signal }: CallOptions & { readonly name?: string } = {},
): Reply<WatchList> {
  return parseArguments(nameSchema.optional(), name)
    .asyncAndThen((valid) =>
      runtime.call<StoredWatch[]>([signal], () => withStore(runtime.settings, (store) => chosen(store, valid))),
    )
    .map((watches) => runtime.marked({ watches: watches.sort((a, b) => a.id - b.id).map(described) }));
}

export function deleteWatch(runtime: Runtime, name: string, { signal }: CallOptions = {}): Reply<{ deleted: boolean }> {
  return parseArguments(nameSchema, name).asyncAndThen((valid) =>
    runtime.call<{ deleted: boolean }>([signal], () =>
      withStore(runtime.settings, (store) => ok({ deleted: store.remove(valid) })),
    ),
  );
}
