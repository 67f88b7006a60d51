// Whether runs can work, and how the last went.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { ok, type Result } from 'neverthrow';
import type { Alerts } from '../../api/alerts.ts';
import type { Note } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { withStore } from '../../store/user/store.ts';
import { fromStoredFailure } from '../../store/user/stored-failure.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import { isLockHeld } from '../../support/process-lock.ts';
import type { Settings } from '../../support/settings.ts';
import { describeChannel, listChannels } from './channels.ts';
import { loadsMadeToday, readRunRecord, runFile, updateRunRecord } from './run-record.ts';

const LONGEST_BACK_OFF_MS = 8 * 3_600_000;

/** Writes to the run record and to the store. A store that cannot be opened is another fault. */
export async function checkDiskWritable(settings: Settings): Promise<Result<void, Failure>> {
  const record = await updateRunRecord(settings, () => ({}));
  const store = await withStore(settings, (opened) => ok(opened.checkWritable()));
  return record.andThen(() => store.unwrapOr(ok()));
}

/** Until when timed runs load nothing. A check that was passed, or a load that worked, ends that. */
export async function backOffUntil({ settings, inventory }: Runtime): Promise<number | undefined> {
  const until = readRunRecord(settings).back_off?.until ?? 0;
  const left = until - settings.now();
  return left > 0 && left <= LONGEST_BACK_OFF_MS && (await inventory.isBlocked())
    ? until
    : undefined;
}

/** The wait doubles with each run that is blocked. It ends just before a run, which is then made. */
export function backOffAfter(blocks: number, everyMinutes: number, now: number): number {
  const gapMs = everyMinutes * 60_000;
  return now + Math.min(LONGEST_BACK_OFF_MS, gapMs * 2 ** blocks - gapMs / 2);
}

async function findProblems(runtime: Runtime): Promise<Note[]> {
  const { settings } = runtime;
  // With no channel and no run yet, there is no folder to try, and none is made.
  const disk = existsSync(dirname(runFile(settings, 'json')))
    ? await checkDiskWritable(settings)
    : ok();
  const causes = readRunRecord(settings).troubles.map(({ cause }) => cause);
  const until = await backOffUntil(runtime);
  const problems: Note[] = [];
  if (disk.isErr()) {
    problems.push({ code: 'disk_unwritable', cause: disk.error.note });
  }
  if (causes.includes('run_too_long')) {
    problems.push({ code: 'run_too_long' });
  }
  if (causes.includes('over_budget')) {
    problems.push({ code: 'over_budget', budget: settings.dailyLoads });
  }
  return until ? [...problems, { code: 'runs_backing_off', until }] : problems;
}

export async function getAlerts(runtime: Runtime): Promise<Result<Alerts, Failure>> {
  const { settings, say } = runtime;
  const { last_run, next_run_at, loads } = readRunRecord(settings);
  const failure = last_run?.failure && failureEntry(fromStoredFailure(last_run.failure), say);
  // A process that was killed leaves its next run on record.
  const isWatching = next_run_at !== undefined && (await isLockHeld(runFile(settings, 'lock')));
  const problems = await findProblems(runtime);
  return listChannels(settings).map((channels) => ({
    channels: channels.map((channel) => describeChannel(runtime, channel)),
    ...(last_run && { last_run: { ...last_run, failure } }),
    ...(loads && { loads_today: { made: loadsMadeToday(settings), budget: settings.dailyLoads } }),
    problems: problems.map(say),
    ...(isWatching && { next_run_at }),
  }));
}
