// Silence must mean that nothing changed, so a renter is told when a watch stops seeing, when it
// sees again, and now and then that it is still there.

const FAILURES_BEFORE_ALARM = 3;
const QUIET_MS = 7 * 86_400_000;

/** Stands for every watch, as when the disk is full. No watch has an empty name. */
export const EVERY_WATCH = '';
/** Stands for the saved rooms. No watch's name begins with a space. */
export const SAVED_ROOMS = ' saved';

/** Another run would not mend these, so they are told at once. */
const ALARMING_AT_ONCE = [
  'access_blocked',
  'disk_unwritable',
  'run_too_long',
  'over_budget',
  'outgrown',
];
/** A list near its limit passes it again and again, so this is told only the first time. */
const TOLD_ONCE = 'outgrown';

export interface Fault {
  readonly watch: string;
  /** `blind` is a check that ran, but could not see every change. */
  readonly severity: 'blind' | 'failed' | 'blocked';
  /** An error code or a problem. */
  readonly cause: string;
}

/** What one run made of one watch. With no faults, all was well. */
export interface Checkup {
  readonly watch: string;
  readonly faults: readonly Omit<Fault, 'watch'>[];
}

export interface Trouble extends Fault {
  /** How many checks in a row. */
  readonly count: number;
  /** Whether the renter should know by now. It stays set until the trouble ends. */
  readonly isAlarming: boolean;
}

/** What a channel is to hear besides rooms. */
export interface Notices {
  readonly alarms: readonly Fault[];
  /** The names of the watches whose trouble has ended. */
  readonly recovered: readonly string[];
  /** Set if no run was made for this many days. */
  readonly daysMissed?: number;
  /** Set if the channel has had nothing for a week, and all is well. */
  readonly isAlive: boolean;
}

/** A check that keeps failing is one trouble, whatever its causes. Each blind spot is another. */
function isSameTrouble(a: Fault, b: Fault): boolean {
  const isEitherBlind = a.severity === 'blind' || b.severity === 'blind';
  return a.watch === b.watch && (!isEitherBlind || a.cause === b.cause);
}

function troublesOfWatch(before: readonly Trouble[], { watch, faults }: Checkup): Trouble[] {
  const troubles = faults.map((each): Trouble => {
    const fault = { ...each, watch };
    const earlier = before.find((trouble) => isSameTrouble(trouble, fault));
    const count = (earlier?.count ?? 0) + 1;
    const isAlarming =
      Boolean(earlier?.isAlarming) ||
      ALARMING_AT_ONCE.includes(fault.cause) ||
      count >= FAILURES_BEFORE_ALARM;
    return { ...fault, count, isAlarming };
  });
  // A check that failed says nothing of the blind spots that earlier ones had.
  const hasFailed = faults.some(({ severity }) => severity !== 'blind');
  const unexamined = before.filter(
    (earlier) => hasFailed && !troubles.some((trouble) => isSameTrouble(trouble, earlier)),
  );
  return [...troubles, ...unexamined];
}

/** A watch that this run did not check keeps its troubles. */
export function troublesAfter(before: readonly Trouble[], checkups: readonly Checkup[]): Trouble[] {
  const checked = new Set(checkups.map(({ watch }) => watch));
  const ofChecked = checkups.flatMap((checkup) =>
    troublesOfWatch(
      before.filter(({ watch }) => watch === checkup.watch),
      checkup,
    ),
  );
  return [...before.filter(({ watch }) => !checked.has(watch)), ...ofChecked];
}

export interface RunHealth {
  readonly troubles: readonly Trouble[];
  /** The names of what is watched. A trouble that ends with its watch's deletion is no recovery. */
  readonly watches: readonly string[];
  /** The latest stretch of days with no run. Times are in milliseconds since 1970. */
  readonly pause?: { readonly from: number; readonly to: number };
}

export interface ChannelHealth {
  /** The faults that it has been told of, and not of their end. */
  readonly told: readonly Fault[];
  /** When it was last sent a message, or else was added. */
  readonly lastHeard: number;
}

/** Each cause of a trouble is told once, and again after a week of silence. */
export function noticesFor(
  { troubles, watches, pause }: RunHealth,
  { told, lastHeard }: ChannelHealth,
  now: number,
): { notices?: Notices; toldAfter: Fault[] } {
  const exists = ({ watch }: Fault): boolean => watch === EVERY_WATCH || watches.includes(watch);
  const alarming = troubles.filter((trouble) => trouble.isAlarming && exists(trouble));
  const stillHolds = (fault: Fault): boolean =>
    fault.cause === TOLD_ONCE || alarming.some((trouble) => isSameTrouble(trouble, fault));
  const stillTold = told.filter(exists).filter(stillHolds);
  const ended = told.filter(exists).filter((fault) => !stillHolds(fault));
  const untold = alarming.filter(
    ({ watch, cause }) => !told.some((fault) => fault.watch === watch && fault.cause === cause),
  );
  const isQuiet = watches.length > 0 && now - lastHeard >= QUIET_MS;
  const alarms = alarming.filter(
    (trouble) => untold.includes(trouble) || (isQuiet && trouble.cause !== TOLD_ONCE),
  );
  const isFailing = (name: string): boolean =>
    alarming.some(({ watch, severity }) => watch === name && severity !== 'blind');
  const recovered = [...new Set(ended.map(({ watch }) => watch))].filter(
    (name) => !isFailing(name),
  );
  const isPauseNews = pause && pause.to > lastHeard && watches.length > 0;
  const daysMissed = isPauseNews ? Math.floor((pause.to - pause.from) / 86_400_000) : undefined;
  const hasTrouble = alarms.length + recovered.length > 0 || daysMissed !== undefined;
  const newlyTold = untold.map(({ watch, severity, cause }) => ({ watch, severity, cause }));
  return {
    ...((hasTrouble || isQuiet) && {
      notices: { alarms, recovered, daysMissed, isAlive: !hasTrouble },
    }),
    toldAfter: [...stillTold, ...newlyTold],
  };
}
