import { ok } from 'neverthrow';
import { z } from 'zod';
import { type AlertMethods, channelRequestSchema } from '../../api/alerts.ts';
import { timetableSchema } from '../../api/timetable.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import { NO_INPUT, type Runtime } from '../../runtime/runtime.ts';
import { addChannel, getAlerts, removeChannel, testChannels } from './channels.ts';
import { updateRunRecord } from './run-record.ts';
import { checkAndPush, emptyRun, pushOnly, whileAlone } from './run-watches.ts';
import { runIfDue, runUntilStopped } from './timed-runs.ts';

const typedNameSchema = z.string().min(1).max(2000);

export function createAlertMethods(
  runtime: Runtime,
  checkWatches: Ziroom['checkWatches'],
): AlertMethods {
  const { settings } = runtime;
  const callWith = <Schema extends z.ZodType>(
    schema: Schema,
    input: unknown,
    signal?: AbortSignal,
  ) => ({ schema, input, signals: [signal], unhurried: true }) as const;
  return {
    addChannel: (input, { signal: cancel, servicesOnly } = {}) =>
      runtime.run(callWith(channelRequestSchema, input, cancel), (request, signal) =>
        addChannel(settings, request, { servicesOnly, signal }),
      ),

    removeChannel: (input, { signal } = {}) =>
      runtime.run(callWith(typedNameSchema, input, signal), (name) =>
        removeChannel(settings, name),
      ),

    testChannels: ({ name: input, signal: cancel } = {}) =>
      runtime.run(callWith(typedNameSchema.optional(), input, cancel), (name, signal) =>
        testChannels(settings, name, signal),
      ),

    getAlerts: ({ signal } = {}) =>
      runtime.run({ ...NO_INPUT, signals: [signal] }, () => getAlerts(settings)),

    deliverAlerts: ({ signal: cancel } = {}) =>
      runtime.answer(callWith(z.void(), undefined, cancel), (_, signal) =>
        whileAlone(settings, emptyRun('busy'), () => pushOnly({ settings, signal })),
      ),

    runWatches: ({ timetable: input, signal: cancel, onProgress } = {}) =>
      runtime.answer(callWith(timetableSchema.optional(), input, cancel), (timetable, signal) =>
        whileAlone(settings, emptyRun('busy'), async () => {
          const context = { settings, signal, onProgress, checkWatches };
          await updateRunRecord(settings, () => ({ next_run_at: undefined }));
          return timetable ? runIfDue(timetable, context) : checkAndPush(context);
        }),
      ),

    keepWatching: (input = {}, options = {}) =>
      runtime.run(callWith(timetableSchema, input, options.signal), (timetable, signal) =>
        whileAlone<'stopped' | 'busy'>(settings, 'busy', async () => {
          const context = { settings, signal, onProgress: options.onProgress, checkWatches };
          await runUntilStopped(timetable, context, options);
          return ok('stopped');
        }),
      ),
  };
}
