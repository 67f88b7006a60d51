import { randomBytes } from 'node:crypto';
import {
  type Command,
  createFailure,
  type Filters,
  filtersSchema,
  parseArguments,
  type Range,
  type Sort,
  sortSchema,
  yuanSchema,
  type ZiroomError,
} from '@ziroom/core';
import { okAsync, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { FilterSchema, Outcome, Results, State } from '../../api/session.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import type { CallOptions, Reply, Runtime } from '../../runtime/runtime.ts';
import { AbortReason, createAbortController, enqueue } from '../../support/cancellation.ts';
import { type Task } from '../../support/tasks.ts';
import type { Session } from './session.ts';

export interface ChangeOptions extends CallOptions {
  /** The last `state_version` seen. If the search has moved on, the change fails with `version_conflict`. */
  readonly expectedVersion?: number;
}

export interface ResultsOptions extends CallOptions {
  readonly expectedFilters?: Filters;
  readonly limit?: number;
  readonly page?: number;
}

/** One open search. Its calls run one at a time. */
export interface Search extends AsyncDisposable {
  readonly id: string;
  readonly city: string;
  /** As of the last call. */
  readonly state: State;
  schema(options?: CallOptions & { readonly field?: string }): Reply<FilterSchema>;
  locate(keyword: string, options?: ChangeOptions): Reply<Outcome>;
  select(field: string, option: string, options?: ChangeOptions & { readonly selected?: boolean }): Reply<Outcome>;
  setRange(range: Range, options?: ChangeOptions & { readonly field?: string }): Reply<Outcome>;
  sort(sort: Sort | 'default', options?: ChangeOptions): Reply<Outcome>;
  reset(field: string, options?: ChangeOptions): Reply<Outcome>;
  restore(checkpoint: string, options?: ChangeOptions): Reply<Outcome>;
  results(options?: ResultsOptions): Reply<Results>;
  /** `closed` is false if the search was gone already. */
  close(options?: CallOptions): Reply<{ closed: boolean }>;
}

export const wordsSchema = z.string().max(100);
export const limitSchema = z.number().int().min(1);

const commandSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('select'), field: wordsSchema, option: wordsSchema, selected: z.boolean() }),
  z.object({ kind: z.literal('locate'), keyword: wordsSchema }),
  z.object({
    kind: z.literal('range'),
    field: wordsSchema,
    range: z.strictObject({ min: yuanSchema.optional(), max: yuanSchema.optional() }),
  }),
  z.object({ kind: z.literal('sort'), sort: sortSchema }),
  z.object({ kind: z.literal('reset'), field: wordsSchema }),
  z.object({ kind: z.literal('restore'), checkpoint: wordsSchema }),
]);
const querySchema = z.strictObject({
  expectedFilters: filtersSchema.optional(),
  limit: limitSchema.default(30),
  page: limitSchema.default(1),
});

export function sessionNotFound(): ZiroomError {
  return createFailure(
    'session_not_found',
    'There is no such search: it was closed, or expired while idle. Create another, from its last current_url to keep its filters.',
  );
}

/** Gives a session its queue, its time limits and its life: it ends when closed, or when left idle. */
export function openSearch(runtime: Runtime, tab: ListTab, session: Session, onEnd: (id: string) => void): Search {
  const id = randomBytes(16).toString('hex');
  const queue = new PQueue({ concurrency: 1 });
  const life = createAbortController();

  const end = async (): Promise<boolean> => {
    if (life.signal.aborted) return false;
    life.abort(new AbortReason(sessionNotFound()));
    clearTimeout(expiry);
    onEnd(id);
    await queue.onIdle();
    await tab.close();
    return true;
  };
  const expiry = setTimeout(() => queue.pending === 0 && end(), runtime.settings.sessionTtlSeconds * 1000).unref();
  queue.on('idle', () => life.signal.aborted || expiry.refresh());

  const run = <I, T extends object>(
    input: Result<I, ZiroomError>,
    signal: AbortSignal | undefined,
    job: (input: I, signal: AbortSignal) => Task<T>,
  ): Reply<T> =>
    runtime
      .call<T>([life.signal, signal], (limit) =>
        input.asyncAndThen((valid) => enqueue(queue, limit, () => job(valid, limit))),
      )
      .map(runtime.withFakeNotice);
  const change = (command: Command, { expectedVersion, signal }: ChangeOptions = {}): Reply<Outcome> =>
    run(parseArguments(commandSchema, command), signal, (valid, limit) =>
      session.change(valid, expectedVersion, limit),
    );

  return {
    id,
    city: tab.city.name,
    get state() {
      return runtime.withFakeNotice(session.state());
    },
    schema: ({ field, signal } = {}) =>
      run(parseArguments(wordsSchema.optional(), field), signal, (name, limit) => session.schema(name, limit)),
    locate: (keyword, options) => change({ kind: 'locate', keyword }, options),
    select: (field, option, options) =>
      change({ kind: 'select', field, option, selected: options?.selected ?? true }, options),
    setRange: (range, options) => change({ kind: 'range', field: options?.field ?? 'rent', range }, options),
    sort: (sort, options) => change({ kind: 'sort', sort }, options),
    reset: (field, options) => change({ kind: 'reset', field }, options),
    restore: (checkpoint, options) => change({ kind: 'restore', checkpoint }, options),
    results: ({ signal, ...query } = {}) =>
      run(parseArguments(querySchema, query), signal, (valid, limit) => session.results(valid, limit)),
    close: () => okAsync().map(async () => ({ closed: await end() })),
    [Symbol.asyncDispose]: async () => void (await end()),
  };
}
