// What the commands of alerts, runs and the schedule print, and the codes that they exit with.
import type { Alerts, Channel, Delivery, WatchRun } from '@ziroom/driver';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import type { Preview } from '../schedule/schedule.ts';
import type { AlertState } from '../tools/alert-state.ts';
import { localTime, ALERT_MESSAGES as SAY } from './alert-sentences.ts';
import { failureLine } from './failure-line.ts';
import { type Column, table } from './formats.ts';
import type { Printout } from './output.ts';

const CHANNEL_TABLE: readonly Column<Channel>[] = [
  [SAY.headings.name, ({ name }) => name],
  [SAY.headings.address, ({ address }) => address],
  [SAY.headings.lastSent, ({ last_sent_at }) => last_sent_at && localTime(last_sent_at)],
  [SAY.headings.state, ({ failure }) => (failure ? SAY.failingSince(failure.since) : SAY.working)],
];

export function channelsView({ channels }: Alerts): Printout {
  return {
    text: channels.length > 0 ? table(CHANNEL_TABLE, channels) : SAY.noChannels,
    notes: channels.map(({ failure }) => failure?.message),
  };
}

function hasFailed({ status }: Delivery): boolean {
  return status === 'failed';
}

export function deliveriesView({ deliveries }: { deliveries: readonly Delivery[] }): Printout {
  if (deliveries.length === 0) {
    return { text: '', notes: [SAY.noChannels], code: EXIT.nothingFound };
  }
  const failed = deliveries.filter(hasFailed);
  const others = deliveries.filter((delivery) => !hasFailed(delivery));
  return {
    text: others.map(SAY.delivery).join('\n'),
    notes: failed.map(SAY.delivery),
    code: failed.length > 0 ? EXIT.partial : EXIT.ok,
  };
}

function runExitCode({ watches, failure, deliveries }: WatchRun): number {
  const codes = [failure, ...watches.map((watch) => watch.failure)].flatMap((at) => at?.code ?? []);
  const code = codes.includes('access_blocked') ? 'access_blocked' : codes[0];
  if (code) {
    return exitCodeFor(code);
  }
  return deliveries.some(hasFailed) ? EXIT.partial : EXIT.ok;
}

export function runView(run: WatchRun): Printout {
  const { status, watches, failure, notice } = run;
  if (status === 'busy') {
    return { text: '', notes: [SAY.busy], code: EXIT.partial };
  }
  if (status === 'skipped') {
    return { text: '' };
  }
  const failures = watches.flatMap((watch) =>
    watch.failure ? `「${watch.name}」${failureLine(watch.failure)}` : [],
  );
  const pushed = deliveriesView(run);
  return {
    text: [SAY.checked(watches.length, failures.length), pushed.text].filter(Boolean).join('\n'),
    notes: failure
      ? [failureLine(failure), ...run.deliveries.filter(hasFailed).map(SAY.delivery)]
      : [notice, watches.length === 0 ? SAY.noWatches : '', ...failures, ...(pushed.notes ?? [])],
    code: runExitCode(run),
  };
}

export function alertStateView(state: Partial<AlertState>): Printout {
  const { timetable, last_run, next_run_at, channels = [], warnings = [] } = state;
  const lines = [
    timetable ? SAY.scheduleOn(timetable) : SAY.scheduleOff,
    last_run ? SAY.lastRun(last_run.at, last_run.failed) : SAY.neverRun,
    next_run_at && SAY.nextRun(next_run_at),
    channels.length > 0 && SAY.channels(channels.map(({ name }) => name)),
  ];
  return {
    text: lines.filter(Boolean).join('\n'),
    notes: [last_run?.failure && failureLine(last_run.failure), ...warnings],
  };
}

function quoteForShell(word: string): string {
  return /\s/.test(word) ? `"${word}"` : word;
}

export function previewView({ write, run, remove }: Preview): Printout {
  const commands = run.map((words) => words.map(quoteForShell).join(' '));
  const parts = [
    ...write.map(({ path, text }) => `${SAY.wouldWrite(path)}\n${text}`),
    ...(commands.length > 0 ? [SAY.wouldRun, ...commands] : []),
    ...remove.map(SAY.wouldRemove),
  ];
  return { text: parts.join('\n') || SAY.scheduleOff };
}
