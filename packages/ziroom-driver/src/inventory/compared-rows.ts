// Listings as the rows of a comparison, with their marks, fair rents and commutes.
import { type Appraisal, type Compared, compared } from '@ziroom/analysis';
import type { Coordinates, Listing } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import type { Note } from '../messages/index.ts';
import type { CommuteCheck } from '../reading/metro/commute-check.ts';
import { readMarks } from '../store/user/mark-lookup.ts';
import { todayInChina } from '../support/today.ts';
import { appraiseListings, fairRentField } from './appraise.ts';
import { commuteHomeOf, isInCity } from './listing-city.ts';
import type { Visit } from './visit.ts';
import { ageNotes } from './visit-notes.ts';

export interface RowRequest {
  readonly appraise?: boolean;
  readonly near?: Coordinates;
  readonly commute?: CommuteCheck;
  /** Where the workplaces are. */
  readonly city?: City;
}

export interface ComparedRows {
  /** In the order of the listings, as `appraisals` is if they were asked for. */
  readonly rows: Compared[];
  readonly appraisals: readonly Appraisal[];
  readonly warnings: readonly Note[];
}

function commuteWarnings(listings: readonly Listing[], { commute, city }: RowRequest): Note[] {
  if (!commute) {
    return [];
  }
  const inCity = listings.filter((listing) => isInCity(listing, city));
  const elsewhere = listings.length - inCity.length;
  const otherCity: Note = { code: 'listings_in_other_city', count: elsewhere };
  return [...commute.warningsFor(inCity), ...(elsewhere > 0 ? [otherCity] : [])];
}

export async function toComparedRows(
  visit: Visit,
  listings: readonly Listing[],
  request: RowRequest,
): Promise<ComparedRows> {
  const { near, commute, city } = request;
  const marks = await readMarks(visit.settings);
  const { appraisals, warnings } = await appraiseListings(visit, request.appraise ? listings : []);
  const today = todayInChina(visit.settings.now());
  const rows = listings.map((listing, index) => ({
    ...compared(listing, today, near),
    ...marks.of(listing),
    ...fairRentField(appraisals[index]),
    ...(commute && {
      commutes: commute.entriesOf(commuteHomeOf(listing, city), { withRoutes: true }),
    }),
  }));
  return {
    rows,
    appraisals,
    warnings: [
      ...marks.warnings,
      ...warnings,
      ...commuteWarnings(listings, request),
      ...ageNotes(visit),
    ],
  };
}
