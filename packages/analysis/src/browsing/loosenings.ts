// With few matches: the least change to each control that lets in a room which has been read.
import { relaxationPhrase } from '../advice/relaxation-phrases.ts';
import type { Loosening } from '../advice/relaxations.ts';
import { type DetailOf, testsOf } from './control-tests.ts';
import type { LooserRefinement } from './refined.ts';
import type { Control, Refinement, RuleControl } from './refinement.ts';
import { monthlyRentOf } from './room-facts.ts';
import type { BrowsedRoom, RefinableRooms } from './room-set.ts';
import type { Sifted } from './sift.ts';

const STEPS = { yuan: 50, metres: 50 };

interface Step {
  readonly control: Control;
  readonly setting: Refinement;
  readonly change: Loosening;
}

type Measure = (room: BrowsedRoom) => number | null | undefined;

function measures(rooms: readonly BrowsedRoom[], measure: Measure): number[] {
  return rooms.flatMap((room) => measure(room) ?? []);
}

function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

function stepsOfRent(
  { min_rent: min = 0, max_rent: max = Infinity }: Refinement,
  sifted: Sifted,
): Step[] {
  const rents = measures(sifted.keptOutBy('rent'), monthlyRentOf);
  const raised = roundUp(Math.min(...rents.filter((rent) => rent > max)), STEPS.yuan);
  const lowered = -roundUp(-Math.max(...rents.filter((rent) => rent < min)), STEPS.yuan);
  const range = { min, max };
  return [
    {
      control: 'rent',
      setting: { max_rent: raised },
      change: { of: 'rent', end: 'max', range, to: raised },
    },
    {
      control: 'rent',
      setting: { min_rent: lowered },
      change: { of: 'rent', end: 'min', range, to: lowered },
    },
  ];
}

function stepsOfMinutes({ max_minutes = [] }: Refinement, sifted: Sifted): Step[] {
  return max_minutes.map((_, index) => {
    const control = `minutes_${index}` as const;
    const longest: Measure = ({ commutes }) =>
      commutes?.[index]?.minutes_range?.most ?? commutes?.[index]?.minutes;
    const to = Math.min(...measures(sifted.keptOutBy(control), longest));
    return {
      control,
      setting: { max_minutes: max_minutes.with(index, to) },
      change: { of: 'commute', index, to },
    };
  });
}

function stepsOfRules({ keptOutBy }: Sifted): Step[] {
  const moved = (name: RuleControl, to: number): Step => ({
    control: name,
    setting: { [name]: to },
    change: { of: 'rule', name, to },
  });
  const dropped = (name: RuleControl): Step => ({
    control: name,
    setting: { [name]: undefined },
    change: { of: 'rule_dropped', name },
  });
  const areas = measures(keptOutBy('min_area'), ({ area }) => area);
  const walks = measures(keptOutBy('max_metro_distance_m'), ({ metro }) => metro?.distance_m);
  const bedrooms = measures(keptOutBy('max_bedrooms'), (room) => room.bedrooms);
  return [
    moved('min_area', Math.floor(Math.max(...areas))),
    moved('max_metro_distance_m', roundUp(Math.min(...walks), STEPS.metres)),
    moved('max_bedrooms', Math.min(...bedrooms)),
    dropped('facing'),
    dropped('exclude_top_floor'),
    dropped('exclude_ground_floor'),
  ];
}

const ANY_STATION: Step = {
  control: 'stations',
  setting: { stations: undefined },
  change: { of: 'filter_dropped', name: 'metro' },
};

/** A bound that was moved to the nearest of no rooms is infinite. */
function hasBound({ change }: Step): boolean {
  return !('to' in change) || Number.isFinite(change.to);
}

export function findLoosenings(
  roomSet: RefinableRooms,
  refinement: Refinement,
  sifted: Sifted,
  detailOf: DetailOf,
): LooserRefinement[] {
  const steps = [
    ...stepsOfRent(refinement, sifted),
    ...stepsOfMinutes(refinement, sifted),
    ...stepsOfRules(sifted),
    ANY_STATION,
  ];
  return steps.filter(hasBound).flatMap(({ control, setting, change }) => {
    const looser = { ...refinement, ...setting };
    const test = testsOf(roomSet, looser, detailOf).get(control);
    const letIn = sifted.keptOutBy(control).filter((room) => !test || test(room) === 'pass');
    const count = sifted.matches.length + letIn.length;
    const asked = { commute: [...roomSet.workplaces] };
    const summary = relaxationPhrase([change], asked, { count, isAll: true });
    return letIn.length > 0 ? { control, summary, matches: count, refinement: looser } : [];
  });
}
