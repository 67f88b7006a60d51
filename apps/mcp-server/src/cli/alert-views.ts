// What the commands of alerts, runs and the schedule print, and the codes that they exit with.

import type { Alerts, Channel, Delivery, WatchRun } from '@ziroom/driver';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { localTime } from '../messages/alerts.ts';
import type { Note } from '../messages/index.ts';
import type { Preview } from '../schedule/schedule.ts';
import type { AlertState } from '../tools/alert-state.ts';
import { failureLine } from './failure-line.ts';
import { type Column, table } from './formats.ts';
import type { Printout } from './output.ts';
import { type Remark, say } from './terminal.ts';

const CHANNEL_TABLE: readonly Column<Channel>[] = [
  [say({ code: 'heading_name' }), ({ name }) => name],
  [say({ code: 'heading_address' }), ({ address }) => address],
  [
    say({ code: 'heading_last_sent' }),
    ({ last_sent_at }) => last_sent_at && localTime(last_sent_at),
  ],
  [
    say({ code: 'heading_state' }),
    ({ failure }) =>
      say(
        failure
          ? { code: 'channel_failing_since', time: failure.since }
          : { code: 'channel_working' },
      ),
  ],
];

export function channelsView({ channels }: Alerts): Printout {
  return {
    text: channels.length > 0 ? table(CHANNEL_TABLE, channels) : say({ code: 'no_channels_yet' }),
    notes: channels.map(({ failure }) => failure?.message),
  };
}

function deliveryNote({
  channel,
  status,
  changes,
  carried_over = 0,
  message = '',
}: Delivery): Note {
  return { code: `push_${status}`, channel, changes, left: carried_over, message };
}

function hasFailed({ status }: Delivery): boolean {
  return status === 'failed';
}

export function deliveriesView({ deliveries }: { deliveries: readonly Delivery[] }): Printout {
  if (deliveries.length === 0) {
    return { text: '', notes: [{ code: 'no_channels_yet' }], code: EXIT.nothingFound };
  }
  const failed = deliveries.filter(hasFailed);
  const others = deliveries.filter((delivery) => !hasFailed(delivery));
  return {
    text: others.map(deliveryNote).map(say).join('\n'),
    notes: failed.map(deliveryNote),
    code: failed.length > 0 ? EXIT.partial : EXIT.ok,
  };
}

function runExitCode({ watches, saved_rooms, failure, deliveries }: WatchRun): number {
  const codes = [failure, saved_rooms?.failure, ...watches.map((watch) => watch.failure)].flatMap(
    (at) => at?.code ?? [],
  );
  const code = codes.includes('access_blocked') ? 'access_blocked' : codes[0];
  if (code) {
    return exitCodeFor(code);
  }
  return deliveries.some(hasFailed) ? EXIT.partial : EXIT.ok;
}

export function runView(run: WatchRun): Printout {
  const { status, watches, saved_rooms, failure, warnings = [], notice } = run;
  if (status === 'busy') {
    return { text: '', notes: [{ code: 'another_run_busy' }], code: EXIT.partial };
  }
  if (status === 'skipped') {
    return { text: '' };
  }
  const failures = watches.flatMap((watch) =>
    watch.failure ? `「${watch.name}」${failureLine(watch.failure)}` : [],
  );
  const pushed = deliveriesView(run);
  const time = new Date().toISOString();
  const total = say({ code: 'run_ended', time, checked: watches.length, failed: failures.length });
  const hasNothing = watches.length === 0 && !saved_rooms && warnings.length === 0;
  const idle: Remark = hasNothing ? { code: 'no_watches_to_run' } : undefined;
  const saved = saved_rooms && say({ code: 'saved_rooms_read', count: saved_rooms.read });
  const savedFailure = saved_rooms?.failure && failureLine(saved_rooms.failure);
  return {
    text: [total, saved, pushed.text].filter(Boolean).join('\n'),
    notes: failure
      ? [failureLine(failure), ...warnings, ...run.deliveries.filter(hasFailed).map(deliveryNote)]
      : [notice, idle, ...failures, savedFailure, ...warnings, ...(pushed.notes ?? [])],
    code: runExitCode(run),
  };
}

function scheduleNote({ timetable, next_run_at }: Partial<AlertState>): Note {
  if (!timetable) {
    return { code: 'schedule_off' };
  }
  return next_run_at ? { code: 'schedule_on', ...timetable } : { code: 'schedule_cannot_run' };
}

export function alertStateView(state: Partial<AlertState>): Printout {
  const { last_run, next_run_at, loads_today, channels = [], warnings = [] } = state;
  const schedule = scheduleNote(state);
  const lines: Note[] = [
    schedule,
    last_run
      ? { code: 'last_run_at', time: last_run.at, failed: last_run.failed }
      : { code: 'never_run' },
  ];
  if (next_run_at) {
    lines.push({ code: 'next_run_at', time: next_run_at });
  }
  if (loads_today) {
    lines.push({ code: 'loads_made_today', ...loads_today });
  }
  if (channels.length > 0) {
    lines.push({ code: 'channels_are', names: channels.map(({ name }) => name) });
  }
  return {
    text: lines.map(say).join('\n'),
    notes: [last_run?.failure && failureLine(last_run.failure), ...warnings],
    code: schedule.code === 'schedule_cannot_run' ? EXIT.partial : EXIT.ok,
  };
}

function quoteForShell(word: string): string {
  return /\s/.test(word) ? `"${word}"` : word;
}

export function previewView({ write, run, remove }: Preview): Printout {
  const commands = run.map((words) => words.map(quoteForShell).join(' '));
  const parts = [
    ...write.map(({ path, text }) => `${say({ code: 'would_write', path })}\n${text}`),
    ...(commands.length > 0 ? [say({ code: 'would_run' }), ...commands] : []),
    ...remove.map((path) => say({ code: 'would_remove', path })),
  ];
  return { text: parts.join('\n') || say({ code: 'schedule_off' }) };
}
