// Estimates the fair rents of listings whose pages have been read. Details and comparisons share it.
import {
  type Appraisal,
  describeNoEstimate,
  FAIR_RENT_BASIS,
  type FairRent,
  toAppraisalSubject,
} from '@ziroom/analysis';
import type { Listing } from '@ziroom/detail-parser';
import { CITIES } from '@ziroom/list-parser';
import { ok } from 'neverthrow';
import { Comparables } from '../reading/comparables.ts';
import type { Failure } from '../support/failures.ts';
import type { Runtime } from './runtime.ts';

export interface Appraised {
  /** In the order of the listings. */
  readonly appraisals: readonly Appraisal[];
  readonly warnings: readonly string[];
}

export function fairRentField(appraisal: Appraisal | undefined): { fair_rent?: FairRent } {
  return appraisal?.kind === 'estimate' ? { fair_rent: appraisal.fair_rent } : {};
}

function warningsOf(appraisals: readonly Appraisal[], failures: readonly Failure[]): string[] {
  const sentences = appraisals.map((appraisal) =>
    appraisal.kind === 'estimate' ? FAIR_RENT_BASIS : describeNoEstimate(appraisal),
  );
  return [
    ...new Set([...sentences, ...failures.map(({ code, message }) => `${code}: ${message}`)]),
  ];
}

/** A station that cannot be read costs only the estimates there. */
export async function appraiseListings(
  runtime: Runtime,
  listings: readonly Listing[],
  signal: AbortSignal,
): Promise<Appraised> {
  const found = new Map<Listing, Appraisal | undefined>();
  const failures: Failure[] = [];
  for (const city of CITIES) {
    const inCity = listings.filter(({ url = '' }) => URL.parse(url)?.host === city.host);
    if (inCity.length === 0) {
      continue;
    }
    const subjects = inCity.map(toAppraisalSubject);
    const read = await runtime.withListTab(city, signal, async (tab) => {
      const comparables = new Comparables(tab);
      await comparables.readFor(subjects, signal);
      return ok(comparables);
    });
    const appraisals = read.isOk() ? read.value.appraise(subjects) : [];
    failures.push(...(read.isOk() ? read.value.failures : [read.error]));
    for (const [index, listing] of inCity.entries()) {
      found.set(listing, appraisals[index]);
    }
  }
  const appraisals = listings.map(
    (listing): Appraisal => found.get(listing) ?? { kind: 'not_read' },
  );
  return { appraisals, warnings: warningsOf(appraisals, failures) };
}
