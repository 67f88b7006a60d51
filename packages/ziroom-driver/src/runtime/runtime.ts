import { type ReadArguments, toError, withInputNotes } from '@ziroom/core';
import type { Result } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../api/calls.ts';
import { type BackendLoader, Inventory } from '../inventory/inventory.ts';
import { type Say, sayIn } from '../messages/index.ts';
import { AbortReason, createAbortController } from '../support/cancellation.ts';
import { withDeadline } from '../support/deadlines.ts';
import { debugFailure } from '../support/debug.ts';
import type { Failure } from '../support/failures.ts';
import { CLOSED_FAILURE } from '../support/failures.ts';
import { restrictDataFolder } from '../support/owner-only.ts';
import type { Settings } from '../support/settings.ts';
import { readRequest } from './read-request.ts';

type CallJob<Input, Output> = (
  input: Input,
  signal: AbortSignal,
) => Result<Output, Failure> | PromiseLike<Result<Output, Failure>>;

/** A call to the library, as its caller made it. */
export interface Call<Schema extends z.ZodType> {
  readonly schema: Schema;
  readonly input: unknown;
  /** Any of them cancels the call. */
  readonly signals: readonly (AbortSignal | undefined)[];
  /** Lifts the time limit. */
  readonly unhurried?: boolean;
  /** Set if the reply may have `warnings` though it lacks them when there are none. */
  readonly mayWarn?: boolean;
  /** Left out, it is the limit that an MCP client's patience sets. */
  limitMs?(request: z.output<Schema>): number;
}

export const NO_INPUT: Call<z.ZodVoid> = { schema: z.void(), input: undefined, signals: [] };

/** What the calls of one Ziroom share: the settings, the inventory, and the way to run. */
export class Runtime {
  readonly inventory: Inventory;
  /** Puts notes into the caller's language. Only the code that builds a reply uses it. */
  readonly say: Say;
  private readonly closing = createAbortController();

  constructor(
    readonly settings: Settings,
    loadBackend: BackendLoader,
  ) {
    this.say = sayIn(settings.language);
    this.inventory = new Inventory(settings, loadBackend);
  }

  /**
   * Reads the input as it was typed, and runs `job` within its deadline. The reply tells in its
   * `warnings`, if it has them, how the input was reinterpreted, and says if the data is invented.
   */
  answer<Schema extends z.ZodType, Output extends object>(
    call: Call<Schema>,
    job: CallJob<z.output<Schema>, Output>,
  ): Reply<Output> {
    return this.readAndRun(call, async ({ value, notes }, signal) => {
      const reply = await job(value, signal);
      return reply.map((output) => {
        const hasWarnings = call.mayWarn || 'warnings' in output;
        return this.withFakeNotice(hasWarnings ? withInputNotes(output, notes, this.say) : output);
      });
    });
  }

  /** Like `answer`, for a result that holds no data from the site. */
  run<Schema extends z.ZodType, Output>(
    call: Call<Schema>,
    job: CallJob<z.output<Schema>, Output>,
  ): Reply<Output> {
    return this.readAndRun(call, ({ value }, signal) => job(value, signal));
  }

  private readAndRun<Schema extends z.ZodType, Output>(
    call: Call<Schema>,
    job: CallJob<ReadArguments<z.output<Schema>>, Output>,
  ): Reply<Output> {
    return readRequest(call.schema, call.input)
      .asyncAndThen((request) => {
        const usualLimitMs = call.unhurried ? Infinity : this.settings.callLimitMs;
        const limitMs = call.limitMs?.(request.value) ?? usualLimitMs;
        const signals = [this.closing.signal, ...call.signals];
        return withDeadline(limitMs, signals, (signal) => {
          restrictDataFolder(this.settings);
          return job(request, signal);
        });
      })
      .mapErr((failure) => {
        debugFailure(this.settings, 'the call', failure);
        return toError(failure, this.say);
      });
  }

  /** Adds the notice to the reply itself, which keeps its identity. */
  withFakeNotice<T extends object>(reply: T): T {
    if (this.settings.backend !== 'fake') {
      return reply;
    }
    return Object.assign(reply, { notice: this.say({ code: 'data_is_invented' }) });
  }

  reportWithFakeNotice(markdown: string): string {
    const notice = sayIn('zh')({ code: 'data_is_invented' });
    return this.settings.backend === 'fake' ? `> ${notice}\n\n${markdown}` : markdown;
  }

  async close(): Promise<void> {
    this.closing.abort(new AbortReason(CLOSED_FAILURE));
    await this.inventory.close();
  }
}
