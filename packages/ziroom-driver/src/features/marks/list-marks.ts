import { bilingual } from '@ziroom/core';
import { err, Result } from 'neverthrow';
import type { z } from 'zod';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type MarkEntry,
  type MarkedList,
  type MarkedListRequest,
  markedListRequestSchema,
} from '../../api/marks.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { markKey } from '../../store/user/mark-lookup.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { toEntry } from './mark-entry.ts';
import { targetOf } from './mark-target.ts';
import { type Refresh, refreshMarks } from './refresh-marks.ts';

type ValidListRequest = z.output<typeof markedListRequestSchema>;

interface Chosen {
  readonly marks: readonly StoredMark[];
  readonly damaged: number;
}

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
    warnings.push(
      bilingual(
        `Only ${limit} of ${entries.length} are listed. Raise limit for more.`,
        `共 ${entries.length} 套，只列出了 ${limit} 套。`,
      ),
    );
  }
  if (failures.size > 0) {
    warnings.push(
      bilingual(
        `${failures.size} could not be refreshed, which does not mean that they are gone.`,
        `有 ${failures.size} 套没能核对，这不代表它们已经下架。`,
      ),
    );
  }
  if (notReached > 0) {
    warnings.push(
      bilingual(
        `${notReached} were not reached. Refresh again to go on with those.`,
        `还有 ${notReached} 套没来得及核对。再核对一次会接着来。`,
      ),
    );
  }
  if (damaged > 0) {
    warnings.push(
      bilingual(
        `${damaged} marks are damaged, and are not listed.`,
        `有 ${damaged} 条标记已损坏，没有列出。`,
      ),
    );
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
    request: ValidListRequest,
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
