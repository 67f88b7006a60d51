// Whether anything will check the watches by itself, and tell anyone.

import type { Alerts, Reply } from '@ziroom/driver';
import { alertsSchema, nextSlot, timetableSchema } from '@ziroom/driver/schemas';
import { z } from 'zod';
import type { Note, Say } from '../messages/index.ts';
import { Schedule } from '../schedule/schedule.ts';
import type { ToolContext } from './tool.ts';

export const alertStateSchema = alertsSchema.omit({ problems: true }).extend({
  schedule: z.enum(['on', 'off']),
  /** Of the schedule, while it is on. */
  timetable: z.object(timetableSchema.shape).optional(),
  warnings: z.array(z.string()),
});
export type AlertState = z.infer<typeof alertStateSchema>;

function channelWarnings({ channels }: Alerts): Note[] {
  if (channels.length === 0) {
    return [{ code: 'nothing_delivers' }];
  }
  return channels.flatMap(({ name, failure }) =>
    failure ? { code: 'channel_is_failing', name, message: failure.message } : [],
  );
}

export function scheduleOf({ ziroom, host }: ToolContext): Schedule {
  return new Schedule(ziroom.dataFolder, host);
}

async function withSchedule(read: Alerts, schedule: Schedule, say: Say): Promise<AlertState> {
  const { problems: ofRuns, ...alerts } = read;
  const record = schedule.record();
  if (!record) {
    const idle: Note[] = alerts.next_run_at ? [] : [{ code: 'nothing_runs' }];
    return {
      ...alerts,
      schedule: 'off',
      warnings: [...ofRuns, ...[...idle, ...channelWarnings(read)].map(say)],
    };
  }
  const { timetable } = record;
  const problems = await schedule.problemsOf(record);
  const next = problems.length === 0 && {
    next_run_at: nextSlot(timetable, new Date()).toISOString(),
  };
  const warnings = [
    ...ofRuns,
    ...[...problems, ...schedule.warningsOf(record), ...channelWarnings(read)].map(say),
  ];
  return { ...next, ...alerts, schedule: 'on', timetable, warnings };
}

export function readAlertState(context: ToolContext): Reply<AlertState> {
  const alerts = context.ziroom.getAlerts({ signal: context.signal });
  return alerts.map((read) => withSchedule(read, scheduleOf(context), context.say));
}
