// Runs by a timetable: one that a scheduler started, or one after another in this process.
import { ok, type Result } from 'neverthrow';
import type { KeepWatchingOptions, WatchRun } from '../../api/alerts.ts';
import {
  isInForce,
  jitterMinutes,
  LEAST_MINUTES,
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
const UNRECORDED_GAP_MINUTES = 180;

/** A run in the future was recorded before the clock was put back, and counts as now. */
function lastRunTime(settings: Settings): number {
  const at = readRunRecord(settings).last_run?.at;
  return at ? Math.min(Date.parse(at), settings.now()) : -Infinity;
}

async function sleepUntil(settings: Settings, time: number, signal: AbortSignal): Promise<void> {
  while (settings.now() < time && !signal.aborted) {
    await sleep(Math.min(CLOCK_READ_MS, time - settings.now()), signal);
  }
}

/**
 * On a disk that takes no record, every run would seem the first, and repeat its alarm. So after the
 * first such run, only one in three hours is made.
 */
async function wouldRepeatItself(settings: Settings, timetable: Timetable): Promise<boolean> {
  const minutesSince = (settings.now() - lastRunTime(settings)) / MINUTE_MS;
  const isRecorded = (await updateRunRecord(settings, () => ({}))).isOk();
  const firstGap = timetable.every_minutes + jitterMinutes(timetable);
  return !isRecorded && minutesSince % UNRECORDED_GAP_MINUTES > firstGap;
}

/**
 * A scheduler makes up for a missed run at any hour, and its jitter can bring two runs too close.
 * Its caller holds the lock of runs.
 */
export async function runIfDue(
  timetable: Timetable,
  context: RunContext,
): Promise<Result<WatchRun, Failure>> {
  const { settings } = context.runtime;
  const earliest = lastRunTime(settings) + LEAST_MINUTES * MINUTE_MS;
  const isTooSoon = earliest - settings.now() > (jitterMinutes(timetable) + 1) * MINUTE_MS;
  if (isTooSoon || !isInForce(timetable, new Date(settings.now()))) {
    return ok(emptyRun('skipped'));
  }
  if (await wouldRepeatItself(settings, timetable)) {
    return ok(emptyRun('skipped'));
  }
  await sleepUntil(settings, earliest, context.signal);
  return checkAndPush(context, timetable);
}

/** Jitter only ever lengthens a gap. */
function nextRunTime(settings: Settings, timetable: Timetable, lastRun: number): Date {
  const jitterMs = Math.random() * jitterMinutes(timetable) * MINUTE_MS;
  const afterGap = lastRun + timetable.every_minutes * MINUTE_MS + jitterMs;
  const due = new Date(Math.max(settings.now(), afterGap));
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
  const { signal } = context;
  const { settings, say } = context.runtime;
  let lastRun = lastRunTime(settings);
  while (!signal.aborted) {
    const next = nextRunTime(settings, timetable, lastRun);
    await updateRunRecord(settings, () => ({ next_run_at: next.toISOString() }));
    if (next.getTime() > settings.now()) {
      onWait?.(next);
    }
    await sleepUntil(settings, next.getTime(), signal);
    if (signal.aborted || !isInForce(timetable, new Date(settings.now()))) {
      continue;
    }
    lastRun = settings.now();
    const run = await checkAndPush(context, timetable);
    if (!signal.aborted) {
      onRun?.(
        run.isOk() ? run.value : { ...emptyRun('done'), failure: failureEntry(run.error, say) },
      );
    }
  }
}
