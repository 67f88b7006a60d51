// Silence must mean that nothing changed, so a renter is told when a watch stops seeing, and when
// it sees again.

const FAILURES_BEFORE_ALARM = 3;

/** From the mildest. `blind` is a check that ran, but could not judge some listings. */
export const SEVERITIES = ['blind', 'failed', 'blocked'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What one run made of one watch. */
export interface Checkup {
  readonly watch: string;
  /** An error code or a problem. Absent if all was well. */
  readonly fault?: { readonly severity: Severity; readonly cause: string };
}

/** A watch whose latest check was not well. */
export interface Trouble {
  readonly watch: string;
  readonly severity: Severity;
  readonly cause: string;
  /** How many checks in a row. */
  readonly count: number;
  /** Whether the renter should know by now. It stays set until a check is well. */
  readonly isAlarming: boolean;
}

/** What one channel has been told is wrong. */
export type Told = Pick<Trouble, 'watch' | 'severity'>;

export interface HealthNews {
  readonly alarms: readonly Trouble[];
  /** The names of the watches that see again. */
  readonly recovered: readonly string[];
  /** What the channel will know once it has the news. */
  readonly told: readonly Told[];
}

export function troublesAfter(before: readonly Trouble[], checkups: readonly Checkup[]): Trouble[] {
  return checkups.flatMap(({ watch, fault }) => {
    if (!fault) {
      return [];
    }
    const earlier = before.find((trouble) => trouble.watch === watch);
    const count = (earlier?.count ?? 0) + 1;
    const isAlarming =
      Boolean(earlier?.isAlarming) ||
      fault.severity === 'blocked' ||
      count >= FAILURES_BEFORE_ALARM;
    return [{ watch, ...fault, count, isAlarming }];
  });
}

function isWorse(severity: Severity, known: Severity | undefined): boolean {
  return known === undefined || SEVERITIES.indexOf(severity) > SEVERITIES.indexOf(known);
}

/**
 * A trouble is told once, and again only if it gets worse. One that ends with its watch's deletion
 * is no recovery, so `watches` names those that exist.
 */
export function healthNews(
  troubles: readonly Trouble[],
  told: readonly Told[],
  watches: readonly string[],
): HealthNews {
  const known = new Map(told.map(({ watch, severity }) => [watch, severity]));
  const alarming = troubles.filter(({ isAlarming }) => isAlarming);
  const alarms = alarming.filter(({ watch, severity }) => isWorse(severity, known.get(watch)));
  const isStillWrong = (name: string): boolean => alarming.some(({ watch }) => watch === name);
  const recovered = [...known.keys()].filter(
    (watch) => !isStillWrong(watch) && watches.includes(watch),
  );
  for (const { watch, severity } of alarms) {
    known.set(watch, severity);
  }
  const stillTold = [...known].filter(([watch]) => isStillWrong(watch));
  return { alarms, recovered, told: stillTold.map(([watch, severity]) => ({ watch, severity })) };
}
