// What a run's checks say of the health of each watch.
import { type Checkup, EVERY_WATCH, SAVED_ROOMS } from '@ziroom/analysis';
import type { Result } from 'neverthrow';
import { type Failure, isBlock } from '../../support/failures.ts';
import type { RunChecks, WatchCheck } from './run-checks.ts';

type Fault = Checkup['faults'][number];

/** The problems under which a new or cheaper room can go unseen. */
const BLINDING_PROBLEMS = [
  'unreadable_rents',
  'unjudged_listings',
  'incomplete_reading',
  'outgrown',
];
/** A watch that the budget has kept waiting for this long is not being watched. */
const STARVED_MS = 36 * 3_600_000;

function faultOf(failure: Failure): Fault {
  return { severity: isBlock(failure) ? 'blocked' : 'failed', cause: failure.code };
}

/** A watch that a block kept from its turn shares that failure. One that a limit cut short has none. */
export function withFinalFailures({ watches, cutBy }: RunChecks): WatchCheck[] {
  const block = watches.flatMap(({ failure }) => failure ?? []).find(isBlock);
  return watches.map((watch) => {
    if (cutBy && watch.failure?.code === 'timeout') {
      return { ...watch, isFinished: false, failure: undefined };
    }
    return watch.isFinished ? watch : { ...watch, failure: block };
  });
}

function checkupOfWatch({ name, failure, problems }: WatchCheck): Checkup {
  const blind = problems.filter(({ code }) => BLINDING_PROBLEMS.includes(code));
  const faults = blind.map(({ code }): Fault => ({ severity: 'blind', cause: code }));
  return { watch: name, faults: failure ? [faultOf(failure)] : faults };
}

function checkupsOfChecks(checks: RunChecks, now: number): Checkup[] {
  const watches = withFinalFailures(checks);
  const unfinished = watches.filter(({ isFinished, failure }) => !isFinished && !failure);
  const waiting = [...checks.putOff, ...(checks.cutBy === 'budget' ? unfinished : [])];
  const starved = waiting.filter(
    ({ name }) => now - Date.parse(checks.checkedAt.get(name) ?? '') > STARVED_MS,
  );
  const failedBy =
    (cause: string) =>
    ({ name }: { name: string }): Checkup => ({
      watch: name,
      faults: [{ severity: 'failed', cause }],
    });
  const { savedRooms } = checks;
  return [
    ...watches.filter((watch) => !unfinished.includes(watch)).map(checkupOfWatch),
    ...starved.map(failedBy('over_budget')),
    ...(checks.cutBy === 'time' ? unfinished.map(failedBy('run_too_long')) : []),
    ...(savedRooms
      ? [{ watch: SAVED_ROOMS, faults: savedRooms.failure ? [faultOf(savedRooms.failure)] : [] }]
      : []),
  ];
}

export function checkupsOf(
  checks: Result<RunChecks, Failure> | undefined,
  { isDiskWritable, now }: { readonly isDiskWritable: boolean; readonly now: number },
): Checkup[] {
  const ofChecks = checks?.isOk() ? checkupsOfChecks(checks.value, now) : [];
  if (!isDiskWritable) {
    return [
      ...ofChecks,
      { watch: EVERY_WATCH, faults: [{ severity: 'failed', cause: 'disk_unwritable' }] },
    ];
  }
  return [
    ...ofChecks,
    { watch: EVERY_WATCH, faults: checks?.isErr() ? [faultOf(checks.error)] : [] },
  ];
}
