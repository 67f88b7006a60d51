// A survey's request, checked, with what it has measured in this call and in earlier ones.
import { isDeepStrictEqual } from 'node:util';
import { marketGroupSchema } from '@ziroom/analysis';
import { labelMeaning, labelsOf, PLACE_FIELDS, toConditions } from '@ziroom/core';
import { type City, findCityByName } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { type GroupBy, marketRequestSchema, type ValidMarketRequest } from '../../api/market.ts';
import { loadContinuation } from '../../store/continuations.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { placeFieldOf, placeSchema } from './list-groups.ts';
import {
  CITY_NEEDED,
  COMMUTE_BY_STATION,
  OTHER_SURVEY,
  placeDoesNotFit,
  TYPES_POOLED,
} from './market-sentences.ts';

const progressSchema = z.object({
  request: marketRequestSchema,
  /** Missing until the groups have been listed. */
  unread: z.array(placeSchema).optional(),
  groups: z.array(marketGroupSchema),
});
export type SurveyProgress = z.output<typeof progressSchema>;

export interface Survey {
  readonly progress: SurveyProgress;
  readonly city: City;
  readonly groupBy: GroupBy;
  readonly rentalType: string;
  /** The places that the caller named, as typed. */
  readonly places: readonly string[];
}

async function progressOf(
  settings: Settings,
  { cursor, ...request }: ValidMarketRequest,
): Promise<Result<SurveyProgress, Failure>> {
  if (!cursor) {
    return ok({ request, groups: [] });
  }
  const loaded = await loadContinuation(settings, cursor, progressSchema);
  return loaded.andThen((earlier) => {
    const merged = { ...earlier.request, ...JSON.parse(JSON.stringify(request)) };
    return isDeepStrictEqual(merged, earlier.request) ? ok(earlier) : err(OTHER_SURVEY);
  });
}

function checkPlaces(request: ValidMarketRequest, groupBy: GroupBy): Result<string[], Failure> {
  const conditions = toConditions(request.filters ?? {});
  const named = PLACE_FIELDS.filter((id) => conditions.has(id));
  const misfit = named.find((id) => id !== placeFieldOf(groupBy));
  if (request.commute?.length && (groupBy !== 'station' || named.length > 0)) {
    return err(COMMUTE_BY_STATION);
  }
  if (misfit) {
    return err(placeDoesNotFit(misfit, groupBy));
  }
  return ok([...labelsOf(conditions, placeFieldOf(groupBy))]);
}

function surveyOf(progress: SurveyProgress): Result<Survey, Failure> {
  const { request } = progress;
  const conditions = toConditions(request.filters ?? {});
  const [rentalType = '合租', ...otherTypes] = labelsOf(conditions, 'rental_type').map(
    labelMeaning,
  );
  if (otherTypes.some((type) => type !== rentalType) || !['合租', '整租'].includes(rentalType)) {
    return err(TYPES_POOLED);
  }
  if (!request.city) {
    return err(CITY_NEEDED);
  }
  const isByMetro = request.commute?.length || conditions.has('metro');
  const groupBy = request.group_by ?? (isByMetro ? 'station' : 'district');
  return findCityByName(request.city).andThen((city) =>
    checkPlaces(request, groupBy).map((places) => ({
      progress,
      city,
      groupBy,
      rentalType,
      places,
    })),
  );
}

export async function startOrResumeSurvey(
  settings: Settings,
  request: ValidMarketRequest,
): Promise<Result<Survey, Failure>> {
  return (await progressOf(settings, request)).andThen(surveyOf);
}
