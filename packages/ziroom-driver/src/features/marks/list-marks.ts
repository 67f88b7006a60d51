import { err, type Result } from 'neverthrow';
import type { z } from 'zod';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type MarkEntry,
  type MarkedList,
  type MarkedListRequest,
  markedListRequestSchema,
} from '../../api/marks.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Store, withStore } from '../../store/store.ts';
import type { StoredMark } from '../../store/stored-schemas.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { toEntry } from './mark-entry.ts';
import { type Refresh, refreshMarks } from './refresh-marks.ts';

type ValidRequest = z.output<typeof markedListRequestSchema>;

interface Chosen {
  readonly marks: readonly StoredMark[];
  readonly damaged: number;
}

const NO_REFRESH: Refresh = { failures: new Map(), notReached: 0 };

function readChosen(store: Store, { mark }: ValidRequest): Result<Chosen, Failure> {
  return store
    .read(() => store.marks.all())
    .map(({ marks, damaged }) => ({
      marks: marks.filter((each) => !mark || each.mark === mark),
      damaged,
    }));
}

function hasNews({ changes = [], failure }: MarkEntry): boolean {
  return changes.length > 0 || failure !== undefined;
}

function listOf(
  { marks, damaged }: Chosen,
  { failures, notReached }: Refresh,
  limit: number,
): MarkedList {
  const entries = marks.map((stored): MarkEntry => {
    const failure = failures.get(stored.key);
    return {
      ...toEntry(stored),
      ...(failure && { failure: { code: failure.code, message: failure.message } }),
    };
  });
  const warnings: string[] = [];
  if (entries.length > limit) {
    warnings.push(`Only ${limit} of ${entries.length} are listed. Raise limit for more.`);
  }
  if (failures.size > 0) {
    warnings.push(
      `${failures.size} could not be refreshed, which does not mean that they are gone.`,
    );
  }
  if (notReached > 0) {
    warnings.push(`${notReached} were not reached. Refresh again to go on with those.`);
  }
  if (damaged > 0) {
    warnings.push(`${damaged} marks are damaged, and are not listed.`);
  }
  const newsFirst = [...entries.filter(hasNews), ...entries.filter((entry) => !hasNews(entry))];
  return {
    listings: newsFirst.slice(0, limit),
    total: entries.length,
    not_reached: notReached,
    warnings,
  };
}

export function listMarks(
  runtime: Runtime,
  input: MarkedListRequest = {},
  { signal: cancel, onProgress, unhurried }: UnhurriedOptions = {},
): Reply<MarkedList> {
  const list = async (
    store: Store,
    request: ValidRequest,
    signal: AbortSignal,
  ): Promise<Result<MarkedList, Failure>> => {
    const before = readChosen(store, request);
    if (before.isErr() || !request.refresh) {
      return before.map((chosen) => listOf(chosen, NO_REFRESH, request.limit));
    }
    const refresh = await refreshMarks({ runtime, store, signal, onProgress }, before.value.marks);
    if (refresh.isErr()) {
      return err(refresh.error);
    }
    return checkNotCancelled(signal)
      .andThen(() => readChosen(store, request))
      .map((chosen) => listOf(chosen, refresh.value, request.limit));
  };
  const call = { schema: markedListRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, (request, signal) =>
    withStore(runtime.settings, (store) => list(store, request, signal)),
  );
}
