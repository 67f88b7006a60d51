// Which watches and saved rooms a timed run checks, so that a day keeps to its budget of page loads.
import { checksWithin, type Demand, demandOfSavedRooms, demandOfWatch } from '@ziroom/analysis';
import { groupBy, sortBy } from 'es-toolkit';
import { nextSlot, slotsOf, type Timetable } from '../../api/timetable.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import { startOfDayInChina } from '../../support/today.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** So many saved rooms are read in one run, however small their share of it. */
const FEW_SAVED_ROOMS = 20;

export interface Day {
  readonly timetable: Timetable;
  readonly now: number;
  readonly loadsLeft: number;
}

/** This run, and those after it until midnight in China. */
function countRunsLeft({ timetable, now }: Day): number {
  const midnight = startOfDayInChina(now) + DAY_MS;
  let runs = 1;
  let next = nextSlot(timetable, new Date(now));
  for (; next.getTime() < midnight; next = nextSlot(timetable, next)) {
    runs += 1;
  }
  return runs;
}

export class RunPlan {
  private readonly runsLeft: number;
  private readonly checks: ReadonlyMap<string, number>;
  private readonly demands: readonly { readonly watch: WatchRow; readonly demand: Demand }[];
  private readonly savedDemand: Demand;

  /** It shares out what is left of the day, so a run that cost more or less than was thought is made up for. */
  constructor(
    watches: readonly WatchRow[],
    savedRooms: number,
    private readonly day: Day,
  ) {
    this.demands = watches.map((watch) => ({
      watch,
      demand:
        watch.kind === 'sound' ? demandOfWatch(watch) : { key: '', loadsACheck: 0, loadsADay: 0 },
    }));
    this.savedDemand = demandOfSavedRooms(savedRooms);
    this.runsLeft = countRunsLeft(day);
    this.checks = checksWithin([...this.demands.map(({ demand }) => demand), this.savedDemand], {
      loads: day.loadsLeft,
      runs: this.runsLeft,
      partOfDay: Math.min(1, this.runsLeft / slotsOf(day.timetable).length),
    });
  }

  /** The lightest first, so that a heavy one keeps no other from its turn. */
  dueWatches(): WatchRow[] {
    const groups = Object.values(groupBy(this.demands, ({ demand }) => demand.key)).map(
      (alike) => ({
        key: alike[0]?.demand.key ?? '',
        watches: alike.map(({ watch }) => watch),
        loads: Math.max(...alike.map(({ demand }) => demand.loadsACheck)),
        isDue: alike.some(
          ({ watch, demand }) =>
            this.isDue(demand, watch.checked_at) || (watch.kind === 'sound' && watch.pending),
        ),
      }),
    );
    const due: WatchRow[] = [];
    let left = this.day.loadsLeft;
    for (const { key, watches, loads, isDue } of sortBy(groups, ['loads'])) {
      if (isDue && loads <= left) {
        due.push(...watches);
        // What a light watch needs for the rest of the day is kept from the heavier ones.
        left -= (this.checks.get(key) ?? 0) >= this.runsLeft ? loads * this.runsLeft : loads;
      }
    }
    return due;
  }

  /** `changedAt` is when a watch last saw each room change. Such a room is read at once. */
  dueSavedRooms(
    marks: readonly StoredMark[],
    changedAt: ReadonlyMap<string, string>,
  ): StoredMark[] {
    const readAt = ({ latest, marked_at }: StoredMark): string => latest?.at ?? marked_at;
    const changed = marks.filter((mark) => (changedAt.get(mark.url) ?? '') > readAt(mark));
    // A room that has gone seldom comes back, so once a day will do.
    const isRecentlyGone = ({ latest }: StoredMark): boolean =>
      latest !== null && !latest.facts && Math.abs(this.day.now - Date.parse(latest.at)) < DAY_MS;
    const old = marks.filter(
      (mark) => this.isDue(this.savedDemand, readAt(mark)) && !isRecentlyGone(mark),
    );
    const share = ((this.checks.get(this.savedDemand.key) ?? 0) * marks.length) / this.runsLeft;
    const oldestFirst = sortBy(old, [readAt]).slice(0, Math.max(FEW_SAVED_ROOMS, Math.ceil(share)));
    return [...new Set([...changed, ...oldestFirst])];
  }

  private isDue({ key }: Demand, checkedAt: string): boolean {
    const runsBetween = this.runsLeft / (this.checks.get(key) ?? this.runsLeft);
    const runsSince =
      (this.day.now - Date.parse(checkedAt)) / MINUTE_MS / this.day.timetable.every_minutes;
    // A time in the future was written before the clock was put back.
    return runsBetween <= 1 || !(runsSince > -1) || runsSince >= runsBetween - 0.5;
  }
}
