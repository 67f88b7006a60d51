// One request to one of Amap's hosts. Its address may hold the key, so only the host is ever shown.
import { createFailure } from '@ziroom/core';
import { LRUCache } from 'lru-cache';
import { err, ok, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { enqueue, getAbortFailure } from '../../support/cancellation.ts';
import { withDeadline } from '../../support/deadlines.ts';
import { withoutSecrets } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import type { Task } from '../../support/tasks.ts';
import { describeFetchError, readUpTo, withResponse } from '../../support/web-request.ts';

const MOST_BYTES = 1_000_000;
/** A personal key may make three requests a second. */
const PACE = { concurrency: 1, intervalCap: 1, interval: 350 };
const KEPT = { max: 500, ttl: 24 * 60 * 60_000 };

export interface AmapReply {
  readonly status: number;
  readonly location?: string;
  readonly body: string;
}

interface Line {
  readonly turns: PQueue;
  /** By address, so that a cursor's later calls spend no quota. */
  readonly replies: LRUCache<string, AmapReply>;
}

const lines = new WeakMap<Settings, Line>();

function lineOf(settings: Settings): Line {
  const line = lines.get(settings) ?? { turns: new PQueue(PACE), replies: new LRUCache(KEPT) };
  lines.set(settings, line);
  return line;
}

function fetchReply(settings: Settings, url: URL, signal: AbortSignal): Promise<AmapReply> {
  const { amapStandIn } = settings;
  const address = amapStandIn ? `${amapStandIn}/${url.host}${url.pathname}${url.search}` : url.href;
  return withResponse(settings, address, { signal, redirect: 'manual' }, async (response) => {
    const { status, headers, body } = response;
    const location = headers.get('location');
    if (location) {
      // A header's bytes arrive as Latin-1, and a name in it may be unescaped UTF-8.
      return { status, location: Buffer.from(location, 'latin1').toString(), body: '' };
    }
    return { status, body: (await readUpTo(body, MOST_BYTES)).toString() };
  });
}

function send(settings: Settings, url: URL, callSignal: AbortSignal): Task<AmapReply> {
  return withDeadline<AmapReply>(settings.downloadLimitMs, [callSignal], async (signal) => {
    try {
      return ok(await fetchReply(settings, url, signal));
    } catch (error) {
      if (callSignal.aborted) {
        return err(getAbortFailure(callSignal));
      }
      const cause = signal.aborted ? 'ETIMEDOUT' : describeFetchError(error);
      const reason = withoutSecrets(settings, cause);
      return err(
        createFailure('site_unavailable', { code: 'amap_unreachable', host: url.host, reason }),
      );
    }
  });
}

/** Follows no redirect. A reply that `read` accepts is used again for a day. */
export function askAmap<T>(
  settings: Settings,
  url: URL,
  signal: AbortSignal,
  read: (reply: AmapReply) => Result<T, Failure>,
): Task<T> | Result<T, Failure> {
  const isInvented = settings.backend === 'fake' || settings.inventedMetro !== undefined;
  if (isInvented && !settings.amapStandIn) {
    return err(createFailure('invalid_argument', { code: 'amap_off_on_fake_site' }));
  }
  const { turns, replies } = lineOf(settings);
  const known = replies.get(url.href);
  if (known) {
    return read(known);
  }
  return enqueue(turns, signal, () => send(settings, url, signal)).andThen((reply) =>
    read(reply).andTee(() => replies.set(url.href, reply)),
  );
}
