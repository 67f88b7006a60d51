// One run: check the watches and the saved rooms, note what is in trouble, and push.
import { troublesAfter } from '@ziroom/analysis';
import { compact } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { WatchRun } from '../../api/alerts.ts';
import { nextClosing, type Timetable, timetableSchema } from '../../api/timetable.ts';
import type { Note } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { withStore } from '../../store/user/store.ts';
import { toStoredFailure } from '../../store/user/stored-failure.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import { type Failure, failureEntry, isBlock } from '../../support/failures.ts';
import { takeLock } from '../../support/process-lock.ts';
import type { ReportProgress } from '../../support/progress.ts';
import type { Settings } from '../../support/settings.ts';
import { forgetOldRooms } from './channel-news.ts';
import { checkupsOf, withFinalFailures } from './checkups.ts';
import { type DeliveryContext, deliver } from './deliver.ts';
import { type Checkers, type RunChecks, runChecks } from './run-checks.ts';
import { type RunRecord, readRunRecord, runFile, updateRunRecord } from './run-record.ts';
import { backOffAfter, backOffUntil, checkDiskWritable } from './run-status.ts';

const DAY_MS = 86_400_000;
/** Longer than any timetable leaves between two runs. */
const MISSED_DAYS_MS = 30 * 3_600_000;

export interface RunContext {
  readonly runtime: Runtime;
  readonly checkers: Checkers;
  readonly signal: AbortSignal;
  readonly onProgress?: ReportProgress;
}

export function emptyRun(status: WatchRun['status']): WatchRun {
  return { status, watches: [], deliveries: [] };
}

/**
 * Runs `job` while no other process runs the watches, or else gives `ifBusy`. On a disk that takes
 * no lock it runs all the same, since the renter must be told of that disk.
 */
export async function whileAlone<T>(
  settings: Settings,
  ifBusy: T,
  job: () => Promise<Result<T, Failure>>,
): Promise<Result<T, Failure>> {
  const lock = (await takeLock(runFile(settings, 'lock'))).unwrapOr(undefined);
  if (lock?.kind === 'busy') {
    return ok(ifBusy);
  }
  try {
    return await job();
  } finally {
    lock?.release();
  }
}

/** Pushes without checking. Its caller holds the lock of runs. */
export async function pushOnly(context: DeliveryContext): Promise<Result<WatchRun, Failure>> {
  const delivered = await deliver(context);
  return delivered.map(({ deliveries, failure }) => ({
    ...emptyRun('done'),
    deliveries,
    ...(failure && { failure: failureEntry(failure, context.say) }),
  }));
}

function pauseBefore({ last_run }: RunRecord, now: number): RunRecord['pause'] {
  const from = Date.parse(last_run?.at ?? '');
  return now - from > MISSED_DAYS_MS ? { from, to: Math.floor(now) } : undefined;
}

function nextBackOff(
  { back_off }: RunRecord,
  { watches, savedRooms }: RunChecks,
  { every_minutes }: Timetable,
  now: number,
): RunRecord['back_off'] {
  const results = savedRooms ? [...watches, savedRooms] : watches;
  if (!results.some(({ failure }) => failure && isBlock(failure))) {
    return results.length > 0 ? undefined : back_off;
  }
  const blocks = (back_off?.blocks ?? 0) + 1;
  return { blocks, until: backOffAfter(blocks, every_minutes, now) };
}

function notesOnChecks({ putOff, cutBy }: RunChecks, { dailyLoads }: Settings): Note[] {
  const notes: Note[] =
    putOff.length > 0 ? [{ code: 'watches_put_off', count: putOff.length }] : [];
  if (cutBy) {
    notes.push(
      cutBy === 'time'
        ? { code: 'run_too_long' }
        : { code: 'daily_loads_spent', budget: dailyLoads },
    );
  }
  return notes;
}

function describeChecks(
  checks: RunChecks,
  { say }: Runtime,
): Pick<WatchRun, 'watches' | 'saved_rooms'> {
  const withFailure = (failure?: Failure): object =>
    failure ? { failure: failureEntry(failure, say) } : {};
  const { savedRooms } = checks;
  return {
    watches: withFinalFailures(checks)
      .filter(({ isFinished, failure }) => isFinished || failure)
      .map(({ name, failure }) => ({ name, ...withFailure(failure) })),
    ...(savedRooms && {
      saved_rooms: { read: savedRooms.read, ...withFailure(savedRooms.failure) },
    }),
  };
}

/** With no timetable, a person has asked for it. Its caller holds the lock of runs. */
export async function checkAndPush(
  { runtime, checkers, signal, onProgress }: RunContext,
  timetable?: Timetable,
): Promise<Result<WatchRun, Failure>> {
  const { settings, say } = runtime;
  const now = settings.now();
  const pause = pauseBefore(readRunRecord(settings), now);
  const until = timetable && (await backOffUntil(runtime));
  const checks = until
    ? undefined
    : await withStore(settings, async (store) => {
        forgetOldRooms(store);
        return runChecks(checkers, { runtime, store, signal, onProgress }, timetable);
      });
  const running = checkNotAborted(signal);
  if (running.isErr()) {
    return err(running.error);
  }
  const disk = await checkDiskWritable(settings);
  const done = checks?.unwrapOr(undefined);
  const described = done && describeChecks(done, runtime);
  const failure = checks?.isErr() ? checks.error : undefined;
  const failed = described?.watches.filter((watch) => watch.failure).map(({ name }) => name);
  await updateRunRecord(settings, (record) => ({
    last_run: {
      at: new Date(now).toISOString(),
      failed: failed ?? (until ? record.last_run?.failed : undefined) ?? [],
      failure: failure && toStoredFailure(failure),
    },
    pause: pause ?? record.pause,
    troubles: troublesAfter(
      record.troubles,
      checkupsOf(checks, { isDiskWritable: disk.isOk(), now }),
    ),
    ...(done && {
      back_off: nextBackOff(record, done, timetable ?? timetableSchema.parse({}), settings.now()),
    }),
  }));
  const notes: (Note | undefined)[] = [
    pause && { code: 'days_missed', days: Math.floor((pause.to - pause.from) / DAY_MS) },
    until ? { code: 'runs_backing_off', until } : undefined,
    disk.isErr() ? { code: 'disk_unwritable', cause: disk.error.note } : undefined,
    ...(done ? notesOnChecks(done, settings) : []),
  ];
  const warnings = compact(notes).map(say);
  const closesAt = timetable && nextClosing(timetable, new Date(now)).getTime();
  const pushed = await pushOnly({ settings, say, signal, closesAt });
  return pushed.map((run) => ({
    ...run,
    ...described,
    ...(failure && { failure: failureEntry(failure, say) }),
    ...(warnings.length > 0 && { warnings }),
  }));
}
