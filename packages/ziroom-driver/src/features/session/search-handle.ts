import { randomBytes } from 'node:crypto';
import { type Command, filtersSchema, sortSchema, yuanSchema } from '@ziroom/core';
import { okAsync, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import type { Results } from '../../api/session.ts';
import {
  type ChangeOptions,
  limitSchema,
  type Outcome,
  type Search,
  sessionNotFound,
  wordsSchema,
} from '../../api/session.ts';
import type { Note } from '../../messages/index.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readMarks } from '../../store/user/mark-lookup.ts';
import { AbortReason, createAbortController, enqueue } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { withNotesThatFit } from '../../support/reply-size.ts';
import type { ResultsQuery, Session } from './session.ts';

const commandSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('select'),
    field: wordsSchema,
    option: wordsSchema,
    selected: z.boolean(),
  }),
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

/** Runs calls one at a time, and closes the session when it has been idle too long. */
export function createSearchHandle(
  runtime: Runtime,
  tab: ListTab,
  session: Session,
  onClosed: (id: string) => void,
): Search {
  const id = randomBytes(16).toString('hex');
  const queue = new PQueue({ concurrency: 1 });
  const closing = createAbortController();
  const idleTimer = setTimeout(closeIfIdle, runtime.settings.sessionTtlSeconds * 1000).unref();
  queue.on('idle', () => {
    if (!closing.signal.aborted) {
      idleTimer.refresh();
    }
  });

  /** False if it was closed already. */
  async function close(): Promise<boolean> {
    if (closing.signal.aborted) {
      return false;
    }
    closing.abort(new AbortReason(sessionNotFound()));
    clearTimeout(idleTimer);
    onClosed(id);
    await queue.onIdle();
    await tab.close();
    return true;
  }

  function closeIfIdle(): void {
    if (queue.pending === 0) {
      void close();
    }
  }

  function answerInTurn<Schema extends z.ZodType, Output extends object>(
    { schema, input, signal }: { schema: Schema; input: unknown; signal?: AbortSignal },
    job: (request: z.output<Schema>, signal: AbortSignal) => Promise<Result<Output, Failure>>,
  ): Reply<Output> {
    return runtime.answer(
      { schema, input, signals: [closing.signal, signal], mayWarn: true },
      (request, deadline) => enqueue(queue, deadline, () => job(request, deadline)),
    );
  }

  function change(input: Command, { expectedVersion, signal }: ChangeOptions = {}): Reply<Outcome> {
    return answerInTurn({ schema: commandSchema, input, signal }, (command, deadline) =>
      session.change(command, expectedVersion, deadline),
    );
  }

  async function readResults(
    query: ResultsQuery,
    signal: AbortSignal,
  ): Promise<Result<Results, Failure>> {
    const results = await session.results(query, signal);
    const marks = await readMarks(runtime.settings);
    return results.map((read) => {
      const items = read.items.map((item) => ({ ...item, ...marks.of(item) }));
      const replyOf = (shown: Results['items'], notes: readonly Note[]): Results => ({
        ...read,
        items: shown,
        warnings: [...read.warnings, ...[...marks.warnings, ...notes].map(runtime.say)],
      });
      return runtime.settings.fitsReplies ? withNotesThatFit(items, replyOf) : replyOf(items, []);
    });
  }

  return {
    id,
    city: tab.city.name,
    get state() {
      return runtime.withFakeNotice(session.state());
    },
    schema: ({ field, signal } = {}) =>
      answerInTurn({ schema: wordsSchema.optional(), input: field, signal }, (name, deadline) =>
        session.schema(name, deadline),
      ),
    locate: (keyword, options) => change({ kind: 'locate', keyword }, options),
    select: (field, option, options) =>
      change({ kind: 'select', field, option, selected: options?.selected ?? true }, options),
    setRange: (range, options) =>
      change({ kind: 'range', field: options?.field ?? 'rent', range }, options),
    sort: (sort, options) => change({ kind: 'sort', sort }, options),
    reset: (field, options) => change({ kind: 'reset', field }, options),
    restore: (checkpoint, options) => change({ kind: 'restore', checkpoint }, options),
    results: ({ signal, ...input } = {}) =>
      answerInTurn({ schema: querySchema, input, signal }, (query, deadline) =>
        readResults(query, deadline),
      ),
    close: () => okAsync().map(async () => ({ closed: await close() })),
    async [Symbol.asyncDispose]() {
      await close();
    },
  };
}
