// Listings as the rows of a comparison, with their marks, fair rents and commutes.
import { type Appraisal, type CommuteHome, type Compared, compared } from '@ziroom/analysis';
import { bilingual, type Coordinates, type Listing } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import type { CommuteCheck } from '../reading/metro/commute-check.ts';
import { readMarks } from '../store/user/mark-lookup.ts';
import { appraiseListings, fairRentField } from './appraise.ts';
import { describeAge } from './inventory-sentences.ts';
import type { Visit } from './visit.ts';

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
  readonly warnings: readonly string[];
}

export function isInCity({ url = '' }: Pick<Listing, 'url'>, city: City | undefined): boolean {
  return URL.parse(url)?.host === city?.host;
}

/** Another city may have a station of the same name, so a listing there has no known place. */
export function commuteHomeOf(listing: Listing, city: City | undefined): CommuteHome {
  return isInCity(listing, city) ? listing : {};
}

function commuteWarnings(listings: readonly Listing[], { commute, city }: RowRequest): string[] {
  if (!commute) {
    return [];
  }
  const inCity = listings.filter((listing) => isInCity(listing, city));
  const elsewhere = listings.length - inCity.length;
  const otherCity = bilingual(
    `${elsewhere} are in another city than the first, and have no commute.`,
    `有 ${elsewhere} 套与第一套不在同一个城市，没有计算通勤。`,
  );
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
  const rows = listings.map((listing, index) => ({
    ...compared(listing, near),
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
      ...describeAge(visit),
    ],
  };
}
