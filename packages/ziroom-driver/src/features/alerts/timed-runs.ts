// Runs by a timetable: one that a scheduler started, or one after another in this process.
import { ok, type Result } from 'neverthrow';
import type { KeepWatchingOptions, WatchRun } from '../../api/alerts.ts';
import {
  isInForce,
  jitterMinutes,
  LEAST_MINUTES,
  nextClosing,
  nextOpening,
  type Timetable,
} from '../../api/timetable.ts';
import { sleep } from '../../support/cancellation.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { readRunRecord, updateRunRecord } from './run-record.ts';
import { checkAndPush, emptyRun, type RunContext } from './run-watches.ts';

const MINUTE_MS = 60_000;
/** A timer stands still while the computer sleeps, so the clock is read this often. */
const CLOCK_READ_MS = 30_000;

/** A run in the future was recorded before the clock was put back, and counts as now. */
function lastRunTime(settings: Settings): number {
  const at = readRunRecord(settings).last_run?.at;
  return at ? Math.min(Date.parse(at), Date.now()) : -Infinity;
}

async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time && !signal.aborted) {
    await sleep(Math.min(CLOCK_READ_MS, time - Date.now()), signal);
  }
}

function runWithin(timetable: Timetable, context: RunContext): Promise<Result<WatchRun, Failure>> {
  return checkAndPush({ ...context, closesAt: nextClosing(timetable, new Date()).getTime() });
}

/**
 * A scheduler makes up for a missed run at any hour, and its jitter can bring two runs too close.
 * Its caller holds the lock of runs.
 */
export async function runIfDue(
  timetable: Timetable,
  context: RunContext,
): Promise<Result<WatchRun, Failure>> {
  const earliest = lastRunTime(context.settings) + LEAST_MINUTES * MINUTE_MS;
  const isTooSoon = earliest - Date.now() > (jitterMinutes(timetable) + 1) * MINUTE_MS;
  if (isTooSoon || !isInForce(timetable, new Date())) {
    return ok(emptyRun('skipped'));
  }
  await sleepUntil(earliest, context.signal);
  return runWithin(timetable, context);
}

/** Jitter only ever lengthens a gap. */
function nextRunTime(timetable: Timetable, lastRun: number): Date {
  const jitterMs = Math.random() * jitterMinutes(timetable) * MINUTE_MS;
  const afterGap = lastRun + timetable.every_minutes * MINUTE_MS + jitterMs;
  const due = new Date(Math.max(Date.now(), afterGap));
  return isInForce(timetable, due)
    ? due
    : new Date(nextOpening(timetable, due).getTime() + jitterMs);
}

/** Goes on until the signal is aborted, whatever fails. Its caller holds the lock of runs. */
export async function runUntilStopped(
  timetable: Timetable,
  context: RunContext,
  { onRun, onWait }: KeepWatchingOptions,
): Promise<void> {
  const { settings, signal } = context;
  let lastRun = lastRunTime(settings);
  while (!signal.aborted) {
    const next = nextRunTime(timetable, lastRun);
    await updateRunRecord(settings, () => ({ next_run_at: next.toISOString() }));
    if (next.getTime() > Date.now()) {
      onWait?.(next);
    }
    await sleepUntil(next.getTime(), signal);
    if (signal.aborted || !isInForce(timetable, new Date())) {
      continue;
    }
    lastRun = Date.now();
    const run = await runWithin(timetable, context);
    if (!signal.aborted) {
      onRun?.(
        run.isOk()
          ? run.value
          : { ...emptyRun('done'), failure: failureEntry(run.error, context.say) },
      );
    }
  }
}
