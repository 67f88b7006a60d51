// Where a reading that was cut short goes on. All that it has read is in memory, so a bookmark holds
// only the request and the moment from which facts count.
import { isDeepStrictEqual } from 'node:util';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../support/failures.ts';
import { newId } from '../support/new-id.ts';
import type { Freshness } from './city-facts.ts';
import type { Inventory } from './inventory.ts';
import type { Visit } from './visit.ts';

const CURSOR_KEPT_MS = 60 * 60_000;

export interface Bookmark<Request> extends Freshness {
  readonly request: Request;
  readonly loads: number;
}

export async function saveBookmark<Request>(
  visit: Visit,
  name: string,
  request: Request,
): Promise<void> {
  const { notBefore, startedAt, loads, settings } = visit;
  const value: Bookmark<Request> = { request, notBefore, startedAt, loads };
  await visit.shared.memory.keepForLater({ name, subject: name, at: settings.now(), value });
}

export async function findBookmark<Request>(
  { memory }: Inventory,
  name: string,
  savedSince: number,
): Promise<Bookmark<Request> | undefined> {
  await memory.open();
  return memory.recall<Bookmark<Request>>(name, savedSince)[0];
}

export function dropBookmark({ memory }: Inventory, name: string): void {
  memory.forget(name);
}

/** A cursor stays good until it expires, so a call whose reply was lost can be repeated. */
export async function saveCursor(visit: Visit, tool: string, request: object): Promise<string> {
  const cursor = newId();
  await saveBookmark(visit, `${tool} cursor ${cursor}`, JSON.parse(JSON.stringify(request)));
  return cursor;
}

interface CursorRequest {
  readonly cursor?: string;
  readonly max_age_minutes?: number;
}

export interface CursorRules<Request> {
  readonly tool: string;
  /** An argument that is left out, or has this value, is the earlier call's. */
  readonly defaults: Partial<Request>;
  /** The arguments that say which request it is. The others may differ from call to call. */
  readonly fixed: readonly (keyof Request & string)[];
}

/** The request to answer, and the terms of its visit: new, or those that its cursor has kept. */
export async function startOrResume<Request extends CursorRequest>(
  inventory: Inventory,
  given: Request,
  { tool, defaults, fixed }: CursorRules<Request>,
): Promise<Result<Bookmark<Request>, Failure>> {
  const freshness = inventory.freshFor(given.max_age_minutes);
  if (!given.cursor) {
    return ok({ request: given, loads: 0, ...freshness });
  }
  const name = `${tool} cursor ${given.cursor}`;
  const earlier = await findBookmark<Request>(
    inventory,
    name,
    freshness.startedAt - CURSOR_KEPT_MS,
  );
  if (!earlier) {
    return err(createFailure('invalid_argument', { code: 'cursor_unknown' }));
  }
  const stated = Object.entries(JSON.parse(JSON.stringify(given))).filter(
    ([key, value]) => !isDeepStrictEqual(value, defaults[key as keyof Request]),
  );
  const request = { ...earlier.request, ...Object.fromEntries(stated) };
  const changed = fixed.find((key) => !isDeepStrictEqual(request[key], earlier.request[key]));
  if (changed) {
    return err(
      createFailure('invalid_argument', { code: 'cursor_of_other_call', argument: changed }),
    );
  }
  return ok({ ...earlier, request });
}
