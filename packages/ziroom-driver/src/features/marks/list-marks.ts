import { compact, partition } from 'es-toolkit';
import { err, Result } from 'neverthrow';
import type { z } from 'zod';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type MarkEntry,
  type MarkedList,
  type MarkedListRequest,
  markedListRequestSchema,
} from '../../api/marks.ts';
import type { Note } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { markKey } from '../../store/user/mark-lookup.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { countThatFits } from '../../support/reply-size.ts';
import { toEntry } from './mark-entry.ts';
import { targetOf } from './mark-target.ts';
import { type Refresh, refreshMarks } from './refresh-marks.ts';

type ValidListRequest = z.output<typeof markedListRequestSchema>;

interface Chosen {
  readonly marks: readonly StoredMark[];
  readonly damaged: number;
}

const USUAL_LIMIT = 100;
const NO_REFRESH: Refresh = { failures: new Map(), notReached: 0 };

function readChosen(store: Store, { mark, urls }: ValidListRequest): Result<Chosen, Failure> {
  const keys = Result.combine((urls ?? []).map((url) => targetOf({ url }).map(markKey)));
  if (keys.isErr()) {
    return err(keys.error);
  }
  const isChosen = (each: StoredMark): boolean =>
    (!mark || each.mark === mark) && (!urls?.length || keys.value.includes(each.key));
  return store
    .read(() => store.marks.all())
    .map(({ marks, damaged }) => ({ marks: marks.filter(isChosen), damaged }));
}

function hasChanged({ changes = [] }: MarkEntry): boolean {
  return changes.length > 0;
}

function warningsOf({ damaged }: Chosen, { failures, notReached }: Refresh): Note[] {
  return compact<Note | false>([
    failures.size > 0 && { code: 'marks_not_refreshed', count: failures.size },
    notReached > 0 && { code: 'marks_not_reached', count: notReached },
    damaged > 0 && { code: 'damaged_marks_not_listed', count: damaged },
  ]);
}

function listOf(
  chosen: Chosen,
  refresh: Refresh,
  { limit, offset = 0 }: ValidListRequest,
  { say, settings }: Runtime,
): MarkedList {
  const entries = chosen.marks.map((stored): MarkEntry => {
    const failure = refresh.failures.get(stored.key);
    return { ...toEntry(stored), ...(failure && { failure: failureEntry(failure, say) }) };
  });
  const total = entries.length;
  // Failures come first too, but the next call has none, so an offset counts without them.
  const remaining = partition(entries, hasChanged).flat().slice(offset);
  const newsFirst = partition(remaining, (entry) => hasChanged(entry) || !!entry.failure).flat();
  const replyOf = (count: number): MarkedList => {
    const listings = newsFirst.slice(0, count);
    const listed = new Set(listings);
    const next = offset + remaining.findIndex((entry) => !listed.has(entry));
    const notes = warningsOf(chosen, refresh);
    const isCut = count < remaining.length;
    if (isCut) {
      notes.unshift({ code: 'marks_left_out', listed: count, total, next });
    }
    return {
      listings,
      total,
      ...(isCut && { next_offset: next }),
      not_reached: refresh.notReached,
      warnings: notes.map(say),
    };
  };
  return replyOf(
    limit ?? (settings.fitsReplies ? countThatFits(USUAL_LIMIT, replyOf) : USUAL_LIMIT),
  );
}

export function listMarks(
  runtime: Runtime,
  input: MarkedListRequest = {},
  options: UnhurriedOptions = {},
): Reply<MarkedList> {
  const { signal: cancel, unhurried } = options;
  const onProgress = reportProgressTo(options.onProgress, runtime.say);
  const list = async (
    store: Store,
    request: ValidListRequest,
    signal: AbortSignal,
  ): Promise<Result<MarkedList, Failure>> => {
    const before = readChosen(store, request);
    if (before.isErr() || !request.refresh) {
      return before.map((chosen) => listOf(chosen, NO_REFRESH, request, runtime));
    }
    const refresh = await refreshMarks({ runtime, store, signal, onProgress }, before.value.marks);
    if (refresh.isErr()) {
      return err(refresh.error);
    }
    return checkNotCancelled(signal)
      .andThen(() => readChosen(store, request))
      .map((chosen) => listOf(chosen, refresh.value, request, runtime));
  };
  const call = { schema: markedListRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, (request, signal) =>
    withStore(runtime.settings, (store) => list(store, request, signal)),
  );
}
