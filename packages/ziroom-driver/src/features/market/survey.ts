// A survey's request, checked.
import { type Filters, labelMeaning, labelsOf, PLACE_FIELDS, toConditions } from '@ziroom/core';
import { type City, findCityByName } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { GroupBy, ValidMarketRequest } from '../../api/market.ts';
import type { Failure } from '../../support/failures.ts';
import { type GroupPlace, placeFieldOf } from './list-groups.ts';
import { refusal } from './refusals.ts';

export interface Survey {
  readonly request: ValidMarketRequest;
  readonly city: City;
  readonly groupBy: GroupBy;
  readonly rentalType: string;
  /** The places that the caller named, as typed. */
  readonly places: readonly string[];
}

export function filtersAt(
  { request, rentalType, groupBy }: Survey,
  { value }: GroupPlace,
): Filters {
  return { ...request.filters, rental_type: [rentalType], [placeFieldOf(groupBy)]: [value] };
}

function checkPlaces(request: ValidMarketRequest, groupBy: GroupBy): Result<string[], Failure> {
  const conditions = toConditions(request.filters ?? {});
  const named = PLACE_FIELDS.filter((id) => conditions.has(id));
  const misfit = named.find((id) => id !== placeFieldOf(groupBy));
  if (request.commute?.length && (groupBy !== 'station' || named.length > 0)) {
    return err(refusal({ code: 'market_commute_by_station' }));
  }
  if (misfit) {
    return err(refusal({ code: 'market_place_misfit', field: misfit, groupBy }));
  }
  return ok([...labelsOf(conditions, placeFieldOf(groupBy))]);
}

export function toSurvey(request: ValidMarketRequest): Result<Survey, Failure> {
  const conditions = toConditions(request.filters ?? {});
  const [rentalType = '合租', ...otherTypes] = labelsOf(conditions, 'rental_type').map(
    labelMeaning,
  );
  if (otherTypes.some((type) => type !== rentalType) || !['合租', '整租'].includes(rentalType)) {
    return err(refusal({ code: 'market_types_pooled' }));
  }
  if (!request.city) {
    return err(refusal({ code: 'market_needs_city' }));
  }
  if (request.budget_includes_fee && !request.budget) {
    return err(refusal({ code: 'market_fee_needs_budget' }));
  }
  const isByMetro = request.commute?.length || conditions.has('metro');
  const groupBy = request.group_by ?? (isByMetro ? 'station' : 'district');
  return findCityByName(request.city).andThen((city) =>
    checkPlaces(request, groupBy).map((places) => ({
      request,
      city,
      groupBy,
      rentalType,
      places,
    })),
  );
}
