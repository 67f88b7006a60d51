import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type PQueue from 'p-queue';
import type { CallOptions, Reply } from '../../api/calls.ts';
import {
  type MarkedListing,
  type MarkRequest,
  MOST_MARKS,
  markRequestSchema,
} from '../../api/marks.ts';
import { getListingByLink } from '../../inventory/listings.ts';
import type { Note } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { markKey } from '../../store/user/mark-lookup.ts';
import { historyOf } from '../../store/user/mark-table.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import { enqueue } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { factsOf, toEntry } from './mark-entry.ts';
import { type MarkTarget, targetOf } from './mark-target.ts';

const TOO_MANY_MARKS: Failure = createFailure('invalid_argument', {
  code: 'marks_at_limit',
  most: MOST_MARKS,
});

/** The mark that the listing has now, if any, provided that there is room for one. */
function findIfRoom(store: Store, key: string): Result<StoredMark | undefined, Failure> {
  const earlier = store.marks.find(key);
  return earlier || store.marks.count() < MOST_MARKS ? ok(earlier) : err(TOO_MANY_MARKS);
}

interface ReadFacts {
  readonly facts: StoredMark['facts'];
  readonly warnings: Note[];
}

/** A listing that cannot be read is marked all the same, so that no note is lost. */
async function readFacts(
  { inventory }: Runtime,
  target: MarkTarget,
  signal: AbortSignal,
): Promise<ReadFacts> {
  if (!target.listing_id) {
    return { facts: null, warnings: [] };
  }
  const listing = await inventory.visit({ ...inventory.freshFor(undefined), signal }, (visit) =>
    getListingByLink(visit, target.url),
  );
  if (listing.isOk()) {
    return { facts: factsOf(listing.value), warnings: [] };
  }
  const { code, note } = listing.error;
  return {
    facts: null,
    warnings: [{ code: 'marked_without_facts', error: code, reason: note }],
  };
}

/** What a call wrote. There is no `stored` if it took the mark away. */
interface Written extends Pick<MarkedListing, 'removed'> {
  readonly stored?: StoredMark;
}

function removedNote(
  earlier: StoredMark | undefined,
  note: string | null,
): Pick<Written, 'removed'> {
  if (!earlier?.note || earlier.note === note) {
    return {};
  }
  return { removed: { mark: earlier.mark, note: earlier.note } };
}

function writeMark(
  store: Store,
  target: MarkTarget,
  request: MarkRequest,
  now: number,
): Result<Written, Failure> {
  const { mark } = request;
  const key = markKey(target);
  if (mark === 'none') {
    const earlier = store.marks.find(key);
    store.marks.remove(key);
    return ok(removedNote(earlier, null));
  }
  return findIfRoom(store, key).map((earlier) => {
    const stored = {
      key,
      url: target.url,
      mark,
      note: request.note ?? earlier?.note ?? null,
      marked_at: new Date(now).toISOString(),
      facts: earlier?.facts ?? null,
      latest: earlier?.latest ?? null,
      history: earlier ? historyOf(earlier) : [],
    };
    store.marks.save(stored);
    return { stored, ...removedNote(earlier, stored.note) };
  });
}

/** Writes only the facts, so a later mark, or its removal, stands however slow the site is. */
async function addFacts(
  runtime: Runtime,
  target: MarkTarget,
  signal: AbortSignal,
): Promise<ReadFacts> {
  const read = await readFacts(runtime, target, signal);
  if (!read.facts) {
    return read;
  }
  const saved = await withStore(runtime.settings, (store) =>
    store.write(() => store.marks.addFacts(markKey(target), read.facts)),
  );
  return saved.isOk() ? read : { facts: null, warnings: [saved.error.note] };
}

/** `writes` runs one job at a time, so that marks are stored in the order of their calls. */
export function markListing(
  runtime: Runtime,
  writes: PQueue,
  input: MarkRequest,
  options: CallOptions = {},
): Reply<MarkedListing> {
  const call = { schema: markRequestSchema, input, signals: [options.signal] };
  return runtime.answer(call, async (request, signal): Promise<Result<MarkedListing, Failure>> => {
    const target = targetOf(request);
    if (target.isErr()) {
      return err(target.error);
    }
    const write = (store: Store): Result<Written, Failure> =>
      store
        .write(() => writeMark(store, target.value, request, runtime.settings.now()))
        .andThen((written) => written);
    const written = await enqueue(writes, signal, () =>
      withStore(runtime.settings, write, { create: request.mark !== 'none' }),
    );
    if (written.isErr()) {
      return err(written.error);
    }
    const { stored, ...lost } = written.value;
    if (!stored) {
      return ok({ ...target.value, mark: 'none', ...lost, warnings: [] });
    }
    const { facts, warnings } = stored.facts
      ? { facts: stored.facts, warnings: [] }
      : await addFacts(runtime, target.value, signal);
    return ok({ ...toEntry({ ...stored, facts }), ...lost, warnings: warnings.map(runtime.say) });
  });
}
