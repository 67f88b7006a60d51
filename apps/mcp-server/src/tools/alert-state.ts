// Whether anything will check the watches by itself, and tell anyone.
import { bilingual, inChinese } from '@ziroom/core';
import type { Alerts, Reply } from '@ziroom/driver';
import { alertsSchema, nextSlot, timetableSchema } from '@ziroom/driver/schemas';
import { z } from 'zod';
import { Schedule } from '../schedule/schedule.ts';
import type { ToolContext } from './tool.ts';

export const alertStateSchema = alertsSchema.extend({
  schedule: z.enum(['on', 'off']),
  /** Of the schedule, while it is on. */
  timetable: z.object(timetableSchema.shape).optional(),
  warnings: z.array(z.string()),
});
export type AlertState = z.infer<typeof alertStateSchema>;

const NOTHING_RUNS = bilingual(
  'Nothing checks the watches by itself. To change that, call set_alerts with schedule "on", or run "ziroom-mcp watch schedule on".',
  '目前不会自动检查。要定时检查，请运行 ziroom-mcp watch schedule on。',
);

const NOTHING_DELIVERS = bilingual(
  'No channel will tell the user\'s phone of a change. To add one, call set_alerts with channel, or run "ziroom-mcp alerts add".',
  '还没有通知渠道，有变化时手机不会收到消息。请运行 ziroom-mcp alerts add 添加。',
);

function channelWarnings({ channels }: Alerts): string[] {
  if (channels.length === 0) {
    return [NOTHING_DELIVERS];
  }
  return channels.flatMap(({ name, failure }) => {
    if (!failure) {
      return [];
    }
    return bilingual(
      `The channel ${name} is failing, and its changes are kept for it. ${failure.message}`,
      `通知渠道 ${name} 发送失败，没发出的变化会留到下次。${inChinese(failure.message)}`,
    );
  });
}

export function scheduleOf({ ziroom, host }: ToolContext): Schedule {
  return new Schedule(ziroom.dataFolder, host);
}

async function withSchedule(alerts: Alerts, schedule: Schedule): Promise<AlertState> {
  const record = schedule.record();
  if (!record) {
    const idle = alerts.next_run_at ? [] : [NOTHING_RUNS];
    return { ...alerts, schedule: 'off', warnings: [...idle, ...channelWarnings(alerts)] };
  }
  const { timetable } = record;
  const problems = await schedule.problemsOf(record);
  const next = problems.length === 0 && {
    next_run_at: nextSlot(timetable, new Date()).toISOString(),
  };
  const warnings = [...problems, ...channelWarnings(alerts)];
  return { ...next, ...alerts, schedule: 'on', timetable, warnings };
}

export function readAlertState(context: ToolContext): Reply<AlertState> {
  const alerts = context.ziroom.getAlerts({ signal: context.signal });
  return alerts.map((read) => withSchedule(read, scheduleOf(context)));
}
