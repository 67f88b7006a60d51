// Shares a day's page loads among the watches. Light ones are checked at every run, and the heavy
// ones part what is left equally, so the heavier a watch is, the less often it is checked.
import { groupBy, maxBy, sumBy } from 'es-toolkit';

/** What watching something costs in page loads. */
export interface Demand {
  /** Demands with one key read the same rooms, so they are checked together and cost as one. */
  readonly key: string;
  readonly loadsACheck: number;
  /** For detail pages that have grown old, however often it is checked. */
  readonly loadsADay: number;
  /** Left out, it is checked at every run that the budget allows. */
  readonly mostChecksADay?: number;
}

/** What is left of a day. */
export interface Budget {
  readonly loads: number;
  readonly runs: number;
  /** The share of the day's runs that is left, from 0 to 1. */
  readonly partOfDay: number;
}

/** By the demand's key: how many checks it can have in the runs that are left. It may be under 1. */
export function checksWithin(demands: readonly Demand[], budget: Budget): Map<string, number> {
  const { runs, partOfDay } = budget;
  const wishes = Object.values(groupBy(demands, ({ key }) => key)).flatMap((alike) => {
    const heaviest = maxBy(alike, ({ loadsACheck }) => loadsACheck);
    if (!heaviest) {
      return [];
    }
    const cost = Math.max(1, heaviest.loadsACheck);
    const checks = Math.min(runs, (heaviest.mostChecksADay ?? Infinity) * partOfDay);
    const upkeep = Math.max(...alike.map(({ loadsADay }) => loadsADay)) * partOfDay;
    return { key: heaviest.key, cost, upkeep, loads: cost * checks };
  });
  // If upkeep would take nearly all, checks still get a tenth, and the day's limit ends them.
  let left = Math.max(budget.loads / 10, budget.loads - sumBy(wishes, ({ upkeep }) => upkeep));
  const granted = new Map<string, number>();
  for (const [index, wish] of wishes.toSorted((a, b) => a.loads - b.loads).entries()) {
    const loads = Math.min(wish.loads, left / (wishes.length - index));
    granted.set(wish.key, loads / wish.cost);
    left -= loads;
  }
  return granted;
}
