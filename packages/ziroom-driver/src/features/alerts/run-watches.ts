// One run: check every watch, note which are in trouble, and push.

import { type Checkup, EVERY_WATCH, troublesAfter } from '@ziroom/analysis';
import { err, ok, type Result } from 'neverthrow';
import type { WatchRun } from '../../api/alerts.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import { toStoredFailure } from '../../store/user/stored-failure.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import { takeLock } from '../../support/process-lock.ts';
import type { ReportProgress } from '../../support/progress.ts';
import type { Settings } from '../../support/settings.ts';
import { type DeliveryContext, deliver } from './deliver.ts';
import { runFile, updateRunRecord } from './run-record.ts';

interface WatchCheck {
  readonly name: string;
  readonly failure?: Failure;
  readonly problems: readonly WatchProblem[];
}

export interface RunContext extends DeliveryContext {
  readonly onProgress?: ReportProgress;
  checkEveryWatch(
    terms: Pick<RunContext, 'signal' | 'onProgress'>,
  ): Promise<Result<WatchCheck[], Failure>>;
}

/** The problems under which a new or cheaper room can go unseen. */
const BLINDING_PROBLEMS = ['unreadable_rents', 'unjudged_listings'];

export function emptyRun(status: WatchRun['status']): WatchRun {
  return { status, watches: [], deliveries: [] };
}

/** Runs `job` while no other process runs the watches, or else gives `ifBusy`. */
export async function whileAlone<T>(
  settings: Settings,
  ifBusy: T,
  job: () => Promise<Result<T, Failure>>,
): Promise<Result<T, Failure>> {
  const lock = await takeLock(runFile(settings, 'lock'));
  if (lock.isErr()) {
    return err(lock.error);
  }
  if (lock.value.kind === 'busy') {
    return ok(ifBusy);
  }
  try {
    return await job();
  } finally {
    lock.value.release();
  }
}

function faultOf({ code }: Failure): Checkup['fault'] {
  return { severity: code === 'access_blocked' ? 'blocked' : 'failed', cause: code };
}

function checkupOf({ name, failure, problems }: WatchCheck): Checkup {
  if (failure) {
    return { watch: name, fault: faultOf(failure) };
  }
  const cause = problems.find(({ code }) => BLINDING_PROBLEMS.includes(code))?.code;
  return { watch: name, fault: cause && { severity: 'blind', cause } };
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

/** Its caller holds the lock of runs. */
export async function checkAndPush(context: RunContext): Promise<Result<WatchRun, Failure>> {
  const { settings, say, signal, onProgress } = context;
  const at = new Date().toISOString();
  const report = await context.checkEveryWatch({ signal, onProgress });
  const running = checkNotAborted(signal);
  if (running.isErr()) {
    return err(running.error);
  }
  const checked = report.unwrapOr([]);
  const failure = report.isErr() ? report.error : undefined;
  const checkups = failure
    ? [{ watch: EVERY_WATCH, fault: faultOf(failure) }]
    : checked.map(checkupOf);
  const failed = checked.filter((watch) => watch.failure).map(({ name }) => name);
  await updateRunRecord(settings, ({ troubles }) => ({
    last_run: { at, failed, failure: failure && toStoredFailure(failure) },
    troubles: troublesAfter(troubles, checkups),
  }));
  const watches = checked.map((watch) => ({
    name: watch.name,
    ...(watch.failure && { failure: failureEntry(watch.failure, say) }),
  }));
  const pushed = await pushOnly(context);
  return pushed.map((run) => ({
    ...run,
    watches,
    ...(failure && { failure: failureEntry(failure, say) }),
  }));
}
