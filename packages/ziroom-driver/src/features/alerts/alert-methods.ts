import { ok } from 'neverthrow';
import { z } from 'zod';
import { type AlertMethods, channelRequestSchema, type RunOptions } from '../../api/alerts.ts';
import { timetableSchema } from '../../api/timetable.ts';
import { NO_INPUT, type Runtime } from '../../runtime/runtime.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { addChannel, removeChannel, testChannels } from './channels.ts';
import type { Checkers } from './run-checks.ts';
import { updateRunRecord } from './run-record.ts';
import { getAlerts } from './run-status.ts';
import { checkAndPush, emptyRun, pushOnly, type RunContext, whileAlone } from './run-watches.ts';
import { runIfDue, runUntilStopped } from './timed-runs.ts';

const typedNameSchema = z.string().min(1).max(2000);

export function createAlertMethods(runtime: Runtime, checkers: Checkers): AlertMethods {
  const { settings, say } = runtime;
  const callWith = <Schema extends z.ZodType>(
    schema: Schema,
    input: unknown,
    signal?: AbortSignal,
  ) => ({ schema, input, signals: [signal], unhurried: true }) as const;
  const contextFor = (signal: AbortSignal, onProgress: RunOptions['onProgress']): RunContext => ({
    runtime,
    signal,
    onProgress: reportProgressTo(onProgress, say),
    checkers,
  });
  return {
    addChannel: (input, { signal: cancel, servicesOnly } = {}) =>
      runtime.run(callWith(channelRequestSchema, input, cancel), (request, signal) =>
        addChannel(runtime, request, { servicesOnly, signal }),
      ),

    removeChannel: (input, { signal } = {}) =>
      runtime.run(callWith(typedNameSchema, input, signal), (name) => removeChannel(runtime, name)),

    testChannels: ({ name: input, signal: cancel } = {}) =>
      runtime.run(callWith(typedNameSchema.optional(), input, cancel), (name, signal) =>
        testChannels(runtime, name, signal),
      ),

    getAlerts: ({ signal } = {}) =>
      runtime.run({ ...NO_INPUT, signals: [signal] }, () => getAlerts(runtime)),

    deliverAlerts: ({ signal: cancel } = {}) =>
      runtime.answer(callWith(z.void(), undefined, cancel), (_, signal) =>
        whileAlone(settings, emptyRun('busy'), () => pushOnly({ settings, say, signal })),
      ),

    runWatches: ({ timetable: input, signal: cancel, onProgress } = {}) =>
      runtime.answer(callWith(timetableSchema.optional(), input, cancel), (timetable, signal) =>
        whileAlone(settings, emptyRun('busy'), async () => {
          const context = contextFor(signal, onProgress);
          await updateRunRecord(settings, () => ({ next_run_at: undefined }));
          return timetable ? runIfDue(timetable, context) : checkAndPush(context);
        }),
      ),

    keepWatching: (input = {}, options = {}) =>
      runtime.run(callWith(timetableSchema, input, options.signal), (timetable, signal) =>
        whileAlone<'stopped' | 'busy'>(settings, 'busy', async () => {
          const context = contextFor(signal, options.onProgress);
          await runUntilStopped(timetable, context, options);
          return ok('stopped');
        }),
      ),
  };
}
