// Each control as a test of one room, by the same checks as a search makes.
import type { Listing, Range } from '@ziroom/core';
import { holdToLimit } from '../commute/planner.ts';
import { dailyRentFits } from '../rent-bound.ts';
import { checkRule } from '../rules/check-rules.ts';
import { passIf, type RuleOutcome } from '../rules/evidence.ts';
import { type Control, type Refinement, RULE_CONTROLS, type RuleControl } from './refinement.ts';
import type { BrowsedRoom, RefinableRooms } from './room-set.ts';

export type RoomTest = (room: BrowsedRoom) => RuleOutcome;
export type DetailOf = (room: BrowsedRoom) => Listing | undefined;

const BY_COMMUTE = { within: 'pass', too_long: 'fail', needs_position: 'needs_detail' } as const;

/** Every room is within the range that was asked for, so only a tighter bound is a test. */
function testOfRent(
  { min_rent = 0, max_rent = Infinity }: Refinement,
  asked: Range,
): RoomTest | undefined {
  const min = min_rent > (asked.min ?? 0) ? min_rent : 0;
  const max = max_rent < (asked.max ?? Infinity) ? max_rent : Infinity;
  if (min === 0 && max === Infinity) {
    return undefined;
  }
  const range = { min, max };
  return (room) => {
    const rent = room.filter_rent ?? room.rent;
    if (typeof rent !== 'number') {
      return 'needs_detail';
    }
    return passIf(rent >= min && rent <= max && dailyRentFits(room, range));
  };
}

function testOfMinutes(index: number, limit: number): RoomTest {
  return ({ commutes }) => {
    const commute = commutes?.[index];
    return typeof commute?.minutes === 'number'
      ? BY_COMMUTE[holdToLimit(commute.minutes, commute.minutes_range, limit)]
      : 'unknown';
  };
}

/** The fact of a card that alone decides a rule whose check is slow. */
function decidingFactOf(name: RuleControl, room: BrowsedRoom): string | number | undefined {
  if (name === 'facing') {
    return room.orientation;
  }
  return name === 'max_bedrooms' ? room.bedrooms : undefined;
}

/** Thousands of rooms share a few facings and layouts, so each of those is checked once. */
export function testOfRule(
  name: RuleControl,
  refinement: Refinement,
  detailOf: DetailOf,
): RoomTest {
  const outcomes = new Map<string | number | undefined, RuleOutcome>();
  return (card) => {
    const fact = decidingFactOf(name, card);
    const outcome =
      outcomes.get(fact) ?? checkRule(name, refinement, { card, detail: detailOf(card) });
    if (fact !== undefined) {
      outcomes.set(fact, outcome);
    }
    return outcome;
  };
}

/** Of the controls that are set. */
export function testsOf(
  { rent, workplaces }: RefinableRooms,
  refinement: Refinement,
  detailOf: DetailOf,
): Map<Control, RoomTest> {
  const tests = new Map<Control, RoomTest>();
  const byRent = testOfRent(refinement, rent);
  if (byRent) {
    tests.set('rent', byRent);
  }
  for (const index of workplaces.keys()) {
    const limit = refinement.max_minutes?.[index];
    if (typeof limit === 'number') {
      tests.set(`minutes_${index}`, testOfMinutes(index, limit));
    }
  }
  for (const name of RULE_CONTROLS.filter((each) => refinement[each] !== undefined)) {
    tests.set(name, testOfRule(name, refinement, detailOf));
  }
  const stations = new Set<string | undefined>(refinement.stations);
  if (stations.size > 0) {
    tests.set('stations', ({ station }) => passIf(stations.has(station)));
  }
  if (!refinement.include_rejected) {
    tests.set('include_rejected', ({ mark }) => passIf(mark !== 'rejected'));
  }
  return tests;
}
