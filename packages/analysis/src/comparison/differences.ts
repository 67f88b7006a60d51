// The differences between listings that matter to a renter, as values.

import { roundToFen } from '@ziroom/core';
import { hasNoRoommatesYet } from '@ziroom/detail-parser';
import { RESERVED } from '../advice/drawbacks.ts';
import { longestCommute } from '../commute/commute-entries.ts';
import { type Compared, canBeBest } from './comparison-row.ts';

/** A listing with the letter that stands for it in a report. */
export type LetteredRow = Compared & { readonly letter: string };

export type ComparedMeasure =
  | 'monthly_total'
  | 'due_at_signing'
  | 'cost_per_sqm'
  | 'area'
  | 'commute'
  | 'metro_distance'
  | 'near_distance';
/** What is worth knowing of a listing, and is not among its drawbacks. */
export type Trait = 'daily_rent' | 'top_floor' | 'ground_floor' | 'no_roommates_yet';

/** Which listings lead on one measure, and by how much. The lists hold letters. */
export interface Lead {
  readonly kind: 'lead';
  readonly measure: ComparedMeasure;
  readonly best: number;
  readonly margin: number;
  readonly leaders: readonly string[];
  readonly runnersUp: readonly string[];
  /** Those that lack the measure are named, not ranked. */
  readonly unranked: readonly string[];
}

export type Difference =
  | Lead
  | { readonly kind: 'out_of_the_running'; readonly letters: readonly string[] }
  | { readonly kind: 'mixed_area_bases'; readonly bases: readonly string[] }
  | { readonly kind: 'trait'; readonly trait: Trait; readonly letters: readonly string[] }
  | { readonly kind: 'status'; readonly status: string; readonly letters: readonly string[] };

const USUAL_STATUS = '可签约';

const MEASURES: Readonly<Record<ComparedMeasure, (row: Compared) => number | null | undefined>> = {
  monthly_total: (row) => row.monthly_total,
  due_at_signing: (row) => row.due_at_signing,
  // To the yuan, as it is shown.
  cost_per_sqm: (row) => row.cost_per_sqm && Math.round(row.cost_per_sqm),
  area: (row) => row.area,
  commute: (row) => longestCommute(row.commutes ?? []),
  metro_distance: (row) => row.metro?.distance_m,
  near_distance: (row) => row.distance_to_near_m,
};

const TRAITS: Readonly<Record<Trait, (row: Compared) => boolean>> = {
  daily_rent: (row) => row.rent_unit === 'day',
  top_floor: (row) => Boolean(row.floor) && row.floor === row.total_floors,
  ground_floor: (row) => row.floor !== undefined && row.floor <= 1,
  no_roommates_yet: hasNoRoommatesYet,
};

/** Each value once, in order of first appearance, without the missing ones. */
export function distinct<T>(values: readonly (T | null | undefined)[]): T[] {
  return [...new Set(values)].filter((value) => value !== undefined && value !== null);
}

export function traitsOf(row: Compared): Trait[] {
  return (Object.keys(TRAITS) as Trait[]).filter((trait) => TRAITS[trait](row));
}

function lettersWhere(rows: readonly LetteredRow[], test: (row: Compared) => boolean): string[] {
  return rows.filter(test).map((row) => row.letter);
}

/** Empty unless the listings have at least two different values. */
function findLead(
  rows: readonly LetteredRow[],
  measure: ComparedMeasure,
  better: 'less' | 'more',
): Lead[] {
  const measureOf = MEASURES[measure];
  const ascending = distinct(rows.map(measureOf)).toSorted((a, b) => a - b);
  const [best, next] = better === 'less' ? ascending : ascending.toReversed();
  if (best === undefined || next === undefined) {
    return [];
  }
  return [
    {
      kind: 'lead',
      measure,
      best,
      margin: roundToFen(Math.abs(next - best)),
      leaders: lettersWhere(rows, (row) => measureOf(row) === best),
      runnersUp: lettersWhere(rows, (row) => measureOf(row) === next),
      unranked: lettersWhere(rows, (row) => typeof measureOf(row) !== 'number'),
    },
  ];
}

function findMixedAreaBases(rows: readonly LetteredRow[]): Difference[] {
  const bases = distinct(rows.map((row) => row.area_basis));
  return bases.length > 1 ? [{ kind: 'mixed_area_bases', bases }] : [];
}

function findTrait(rows: readonly LetteredRow[], trait: Trait): Difference[] {
  const letters = lettersWhere(rows, TRAITS[trait]);
  return letters.length > 0 ? [{ kind: 'trait', trait, letters }] : [];
}

function findUnusualStatuses(rows: readonly LetteredRow[]): Difference[] {
  return distinct(rows.map((row) => row.status))
    .filter((status) => status !== USUAL_STATUS && status !== RESERVED)
    .map((status) => ({
      kind: 'status',
      status,
      letters: lettersWhere(rows, (row) => row.status === status),
    }));
}

function findLeads(rows: readonly LetteredRow[]): Difference[] {
  const contenders = rows.filter(canBeBest);
  const leads = [
    ...findLead(contenders, 'monthly_total', 'less'),
    ...findLead(contenders, 'due_at_signing', 'less'),
    ...findLead(contenders, 'cost_per_sqm', 'less'),
    ...findLead(contenders, 'area', 'more'),
    ...findLead(contenders, 'commute', 'less'),
    ...findLead(contenders, 'metro_distance', 'less'),
    ...findLead(contenders, 'near_distance', 'less'),
  ];
  const letters = lettersWhere(rows, (row) => !canBeBest(row));
  return letters.length > 0 ? [...leads, { kind: 'out_of_the_running', letters }] : leads;
}

export function findDifferences(rows: readonly LetteredRow[]): Difference[] {
  return [
    ...findLeads(rows),
    ...findMixedAreaBases(rows),
    ...findTrait(rows, 'daily_rent'),
    ...findTrait(rows, 'top_floor'),
    ...findTrait(rows, 'ground_floor'),
    ...findTrait(rows, 'no_roommates_yet'),
    ...findUnusualStatuses(rows),
  ];
}
