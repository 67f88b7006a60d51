// A search with a page's controls written into it, for a wider reading, a watch or a tool.
import type { Filters } from '@ziroom/core';
import { isUndefined, omit, omitBy, pick } from 'es-toolkit';
import type { Conditions } from '../advice/relaxations.ts';
import type { RankBy } from '../ranking.ts';
import type { Rules } from '../rules/rules-schema.ts';
import { type Refinement, RULE_CONTROLS } from './refinement.ts';

interface Search extends Conditions {
  readonly rank_by?: RankBy;
  readonly include_rejected?: boolean;
}

function saysNothing(value: unknown): boolean {
  const isEmpty = typeof value === 'object' && value !== null && Object.keys(value).length === 0;
  return value === undefined || value === false || isEmpty;
}

function filtersWith(filters: Filters, { min_rent, max_rent, stations = [] }: Refinement): Filters {
  const rent = { ...filters.rent, ...omitBy({ min: min_rent, max: max_rent }, isUndefined) };
  const unsorted = { ...omit(filters, ['sort']), rent };
  // The site holds one kind of place at a time.
  const placed =
    stations.length > 0
      ? { ...omit(unsorted, ['location', 'area']), metro: [...stations] }
      : unsorted;
  return omitBy(placed, saysNothing);
}

function rulesWith(rules: Rules, refinement: Refinement): Rules {
  const set = omitBy(pick(refinement, RULE_CONTROLS), isUndefined);
  return omitBy({ ...rules, ...set }, saysNothing);
}

/**
 * A control that is set takes the place of the search's own condition. A switch that is false and an
 * empty `facing` lift theirs.
 */
export function toSearchRequest<Request extends Search>(
  request: Request,
  refinement: Refinement,
): Request {
  const { order, include_rejected, max_minutes = [] } = refinement;
  const commute = request.commute?.map((workplace, index) => {
    const limit = max_minutes[index];
    return typeof limit === 'number' ? { ...workplace, max_minutes: limit } : workplace;
  });
  const isRanked = order !== 'rent' && (order !== 'commute' || Boolean(commute?.length));
  const refined = {
    ...request,
    filters: filtersWith(request.filters ?? {}, refinement),
    rules: rulesWith(request.rules ?? {}, refinement),
    commute,
    rank_by: isRanked ? order : undefined,
    include_rejected,
  };
  return omitBy(refined, saysNothing) as Request;
}

/** 东南 is within 南, since a room that faces the first faces the second. */
function isFacingWider(asked: Rules['facing'] = [], chosen: Rules['facing']): boolean {
  if (asked.length === 0 || chosen === undefined) {
    return false;
  }
  const isWithinAsked = (facing: string): boolean =>
    asked.some((sides) => [...sides].every((side) => facing.includes(side)));
  return chosen.length === 0 || !chosen.every(isWithinAsked);
}

/** Whether the controls let in rooms that the search left out, which only another reading can show. */
export function goesWider(
  { filters, rules = {}, commute = [] }: Conditions,
  refinement: Refinement,
): boolean {
  const isAbove = (set: number | null | undefined, asked = Infinity): boolean =>
    typeof set === 'number' && set > asked;
  const isBelow = (set: number | undefined, asked = 0): boolean => set !== undefined && set < asked;
  const isLifted = (name: 'exclude_top_floor' | 'exclude_ground_floor'): boolean =>
    rules[name] === true && refinement[name] === false;
  return (
    isBelow(refinement.min_rent, filters?.rent?.min) ||
    isAbove(refinement.max_rent, filters?.rent?.max) ||
    commute.some(({ max_minutes }, index) =>
      isAbove(refinement.max_minutes?.[index], max_minutes),
    ) ||
    isBelow(refinement.min_area, rules.min_area) ||
    isAbove(refinement.max_metro_distance_m, rules.max_metro_distance_m) ||
    isAbove(refinement.max_bedrooms, rules.max_bedrooms) ||
    isFacingWider(rules.facing, refinement.facing) ||
    isLifted('exclude_top_floor') ||
    isLifted('exclude_ground_floor')
  );
}
