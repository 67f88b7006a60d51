// One run: check every watch, note which are in trouble, and push.
import { type Checkup, EVERY_WATCH, troublesAfter } from '@ziroom/analysis';
import { err, ok, type Result } from 'neverthrow';
import type { WatchRun } from '../../api/alerts.ts';
import type { LongCallOptions } from '../../api/calls.ts';
import type { CheckedWatch, CheckReport } from '../../api/watch.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import { takeLock } from '../../store/process-lock.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { type DeliveryContext, deliver } from './deliver.ts';
import { runFile, updateRunRecord } from './run-record.ts';

export interface RunContext extends DeliveryContext, Pick<LongCallOptions, 'onProgress'> {
  readonly checkWatches: Ziroom['checkWatches'];
}

type PlainFailure = NonNullable<CheckedWatch['failure']>;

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

function faultOf({ code }: PlainFailure): Checkup['fault'] {
  return { severity: code === 'access_blocked' ? 'blocked' : 'failed', cause: code };
}

/** With no time limit, only a block keeps a watch from its turn. It then shares that failure. */
function withSharedBlock({ watches }: CheckReport): CheckedWatch[] {
  const block = watches.find(({ failure }) => failure?.code === 'access_blocked')?.failure;
  return watches.map((watch) =>
    watch.status === 'not_reached' && block ? { ...watch, failure: block } : watch,
  );
}

function checkupOf({ name, failure, problems = [] }: CheckedWatch): Checkup {
  if (failure) {
    return { watch: name, fault: faultOf(failure) };
  }
  const cause = problems.find((problem) => BLINDING_PROBLEMS.includes(problem));
  return { watch: name, fault: cause && { severity: 'blind', cause } };
}

function plain({ code, message }: PlainFailure): PlainFailure {
  return { code, message };
}

/** Pushes without checking. Its caller holds the lock of runs. */
export async function pushOnly(context: DeliveryContext): Promise<Result<WatchRun, Failure>> {
  const delivered = await deliver(context);
  return delivered.map(({ deliveries, failure }) => ({
    ...emptyRun('done'),
    deliveries,
    ...(failure && { failure: plain(failure) }),
  }));
}

/** Its caller holds the lock of runs. */
export async function checkAndPush(context: RunContext): Promise<Result<WatchRun, Failure>> {
  const { settings, signal, onProgress } = context;
  const at = new Date().toISOString();
  // The report is never acknowledged, so whoever asks for a check is told the same changes.
  const options = { signal, onProgress, unhurried: true, acknowledgeLater: true };
  const report = await context.checkWatches({}, options);
  const running = checkNotAborted(signal);
  if (running.isErr()) {
    return err(running.error);
  }
  const checked = report.isOk() ? withSharedBlock(report.value) : [];
  const failure = report.isErr() ? plain(report.error) : undefined;
  const checkups = failure
    ? [{ watch: EVERY_WATCH, fault: faultOf(failure) }]
    : checked.map(checkupOf);
  const failed = checked.filter((watch) => watch.failure).map(({ name }) => name);
  await updateRunRecord(settings, ({ troubles }) => ({
    last_run: { at, failed, failure },
    troubles: troublesAfter(troubles, checkups),
  }));
  const watches = checked.map((watch) => ({
    name: watch.name,
    ...(watch.failure && { failure: watch.failure }),
  }));
  const pushed = await pushOnly(context);
  return pushed.map((run) => ({ ...run, watches, ...(failure && { failure }) }));
}
