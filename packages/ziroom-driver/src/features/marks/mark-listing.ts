import { bilingual, createFailure, inChinese } from '@ziroom/core';
import { findApartmentLink, parseListingLink } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { CallOptions, Reply } from '../../api/calls.ts';
import {
  type MarkedListing,
  type MarkRequest,
  MOST_MARKS,
  markRequestSchema,
} from '../../api/marks.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { markKey } from '../../store/mark-lookup.ts';
import { type Store, withStore } from '../../store/store.ts';
import type { StoredMark } from '../../store/stored-schemas.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { factsOf, toEntry } from './mark-entry.ts';

const TOO_MANY_MARKS: Failure = createFailure(
  'invalid_argument',
  bilingual(
    `There are ${MOST_MARKS} marks, which is the limit. Remove one first, with the mark "none".`,
    `标记已达 ${MOST_MARKS} 条的上限。请先用 mark 链接 none 取消一条。`,
  ),
);

interface Target {
  readonly url: string;
  /** Missing for a 自如寓, whose page is not read. */
  readonly listing_id?: string;
}

function targetOf({ url, city }: MarkRequest): Result<Target, Failure> {
  const apartment = findApartmentLink(url);
  if (apartment) {
    return ok({ url: apartment });
  }
  return parseListingLink(url, city).map((address) => ({
    url: address.url,
    listing_id: address.id,
  }));
}

/** The mark that the listing has now, if any, provided that there is room for one. */
function findIfRoom(store: Store, key: string): Result<StoredMark | undefined, Failure> {
  const earlier = store.marks.find(key);
  return earlier || store.marks.count() < MOST_MARKS ? ok(earlier) : err(TOO_MANY_MARKS);
}

interface ReadFacts {
  readonly facts: StoredMark['facts'];
  readonly warnings: string[];
}

/** A listing that cannot be read is marked all the same, so that no note is lost. */
async function readFacts(
  runtime: Runtime,
  target: Target,
  signal: AbortSignal,
): Promise<ReadFacts> {
  if (!target.listing_id) {
    return { facts: null, warnings: [] };
  }
  const listing = await runtime.readListing(target.url, QUICK_RETRY, signal);
  if (listing.isOk()) {
    return { facts: factsOf(listing.value), warnings: [] };
  }
  const { code, message } = listing.error;
  return {
    facts: null,
    warnings: [
      bilingual(
        `It is marked, but its title and rent are unknown. ${code}: ${message}`,
        `已标记，但没读到它的标题和租金。${code}: ${inChinese(message)}`,
      ),
    ],
  };
}

interface WantedMark {
  readonly target: Target;
  readonly mark: StoredMark['mark'];
  readonly note?: string;
}

async function saveMark(
  runtime: Runtime,
  store: Store,
  { target, mark, note }: WantedMark,
  signal: AbortSignal,
): Promise<Result<MarkedListing, Failure>> {
  const { url } = target;
  const key = markKey(target);
  const found = store.read(() => findIfRoom(store, key)).andThen((earlier) => earlier);
  if (found.isErr()) {
    return err(found.error);
  }
  const known = found.value?.facts;
  const { facts, warnings } = known
    ? { facts: known, warnings: [] }
    : await readFacts(runtime, target, signal);
  const save = (earlier: StoredMark | undefined): MarkedListing => {
    const marked_at = new Date().toISOString();
    const latest = earlier?.latest ?? null;
    const stored = {
      key,
      url,
      mark,
      note: note ?? earlier?.note ?? null,
      marked_at,
      facts,
      latest,
    };
    store.marks.save(stored);
    return { ...toEntry(stored), warnings };
  };
  return checkNotCancelled(signal)
    .andThen(() => store.write(() => findIfRoom(store, key).map(save)))
    .andThen((saved) => saved);
}

export function markListing(
  runtime: Runtime,
  input: MarkRequest,
  options: CallOptions = {},
): Reply<MarkedListing> {
  const { settings } = runtime;
  const call = { schema: markRequestSchema, input, signals: [options.signal] };
  return runtime.answer(call, async (request, signal): Promise<Result<MarkedListing, Failure>> => {
    const target = targetOf(request);
    if (target.isErr()) {
      return err(target.error);
    }
    const { mark, note } = request;
    const key = markKey(target.value);
    if (mark === 'none') {
      const removed = await withStore(settings, (store) =>
        store.write(() => store.marks.remove(key)),
      );
      return removed.map(() => ({ ...target.value, mark, warnings: [] }));
    }
    const wanted = { target: target.value, mark, note };
    return withStore(settings, (store) => saveMark(runtime, store, wanted, signal), {
      create: true,
    });
  });
}
