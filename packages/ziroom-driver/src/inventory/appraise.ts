// Estimates fair rents. Searches, details, comparisons and pages share it.

import {
  type Appraisal,
  type AppraisalSubject,
  comparableSearchFor,
  estimateFairRents,
  type FairRent,
  type MetroNetwork,
  neighbouringStations,
  toAppraisalSubject,
} from '@ziroom/analysis';
import type { Listing } from '@ziroom/core';
import { CITIES, type City } from '@ziroom/list-parser';
import { groupBy, memoize, range, sumBy } from 'es-toolkit';
import type { Note } from '../messages/index.ts';
import { loadMetroNetwork } from '../reading/metro/metro-network.ts';
import type { NamedStation } from '../reading/searches/menu-stations.ts';
import { withDeadline } from '../support/deadlines.ts';
import type { Failure } from '../support/failures.ts';
import { Comparables, type Depth } from './comparables.ts';
import { isInCity } from './listing-city.ts';
import type { Excess } from './rooms.ts';
import type { Visit } from './visit.ts';

/** Neighbours only fill in for a station with few listings, so they are not worth a long wait. */
const METRO_LIMIT_MS = 15_000;
const NOT_READ: Appraisal = { kind: 'not_read' };

export interface Appraised {
  readonly appraisals: ReadonlyMap<AppraisalSubject, Appraisal>;
  readonly failures: readonly Failure[];
  readonly excess?: Excess;
  readonly loadsLeft: number;
}

export function fairRentField(appraisal: Appraisal | undefined): { fair_rent?: FairRent } {
  return appraisal?.kind === 'estimate' ? { fair_rent: appraisal.fair_rent } : {};
}

/** What the estimates are, which of them borrowed, and why the others have none. */
export function appraisalNotes(appraisals: readonly Appraisal[]): Note[] {
  return appraisals.flatMap((appraisal): Note | Note[] => {
    if (appraisal.kind !== 'estimate') {
      return { code: 'no_fair_rent', reason: appraisal };
    }
    const basis: Note = { code: 'fair_rent_basis' };
    const { borrowed_from: borrowedFrom } = appraisal.fair_rent;
    return borrowedFrom
      ? [basis, { code: 'fair_rent_borrowed', station: appraisal.station, borrowedFrom }]
      : basis;
  });
}

function stationOf({ metro }: AppraisalSubject): NamedStation {
  return { name: metro?.station ?? '', lines: metro?.line ? [metro.line] : [] };
}

/** Undefined if the metro data cannot be had soon. */
export async function loadNetworkBriefly(
  visit: Visit,
  city: City,
): Promise<MetroNetwork | undefined> {
  const network = await withDeadline(METRO_LIMIT_MS, [visit.signal], (signal) =>
    loadMetroNetwork(visit.settings, city, signal),
  );
  return network.unwrapOr(undefined);
}

/** Nearest first. Two stations that the metro data merges are both neighbours. */
export function neighboursIn(network: MetroNetwork, station: string): NamedStation[] {
  return neighbouringStations(network, station).flatMap(({ name, routes }) =>
    name.split('/').map((own) => ({ name: own, lines: routes.map(({ line }) => line) })),
  );
}

/** A sample takes one neighbour at a time, and stops when there are enough. */
async function borrow(
  comparables: Comparables,
  subjects: readonly AppraisalSubject[],
  network: MetroNetwork,
  depth: Depth,
): Promise<Map<AppraisalSubject, Appraisal>> {
  const neighboursOf = memoize((station: string) => neighboursIn(network, station));
  const most = Math.max(0, ...subjects.map((each) => neighboursOf(stationOf(each).name).length));
  const borrowed = new Map<AppraisalSubject, Appraisal>();
  let wanting = subjects;
  for (const count of depth === 'whole' ? [most] : range(1, most + 1)) {
    const nearest = (station: string): NamedStation[] => neighboursOf(station).slice(0, count);
    await comparables.read(wanting.flatMap((subject) => nearest(stationOf(subject).name)));
    const borrowFrom = (station: string): string[] =>
      nearest(station).flatMap(({ name }) => (comparables.hasRead(name) ? name : []));
    const appraisals = estimateFairRents(wanting, comparables.cards, borrowFrom);
    for (const [index, subject] of wanting.entries()) {
      const appraisal = appraisals[index] ?? NOT_READ;
      // Neighbours that could not be read must not pass for too few.
      const isCutShort = appraisal.kind === 'too_few' && comparables.loadsLeft > 0;
      borrowed.set(subject, isCutShort ? NOT_READ : appraisal);
    }
    wanting = wanting.filter((subject) => borrowed.get(subject)?.kind === 'too_few');
  }
  return borrowed;
}

async function appraiseOneType(
  visit: Visit,
  city: City,
  comparables: Comparables,
  subjects: readonly AppraisalSubject[],
  depth: Depth,
): Promise<Map<AppraisalSubject, Appraisal>> {
  await comparables.read(subjects.map(stationOf));
  const read = subjects.filter((subject) => comparables.hasRead(stationOf(subject).name));
  const estimates = estimateFairRents(read, comparables.cards);
  const own = new Map(read.map((subject, index) => [subject, estimates[index] ?? NOT_READ]));
  const wanting = read.filter((subject) => own.get(subject)?.kind === 'too_few');
  if (wanting.length === 0) {
    return own;
  }
  const network = await loadNetworkBriefly(visit, city);
  const borrowed = network ? await borrow(comparables, wanting, network, depth) : [];
  return new Map([...own, ...borrowed]);
}

/** A station that cannot be read costs only the estimates there. */
export async function appraise(
  visit: Visit,
  city: City,
  subjects: readonly AppraisalSubject[],
  depth: Depth,
): Promise<Appraised> {
  const appraisals = new Map<AppraisalSubject, Appraisal>();
  const byType = groupBy(subjects, (subject) => {
    const search = comparableSearchFor(subject);
    appraisals.set(subject, search.kind === 'search' ? NOT_READ : search);
    return search.kind === 'search' ? search.rentalType : '';
  });
  const read: Comparables[] = [];
  for (const [type, ofType] of Object.entries(byType).filter(([name]) => name)) {
    if (read.some(({ isStopped }) => isStopped)) {
      break;
    }
    const comparables = new Comparables(visit, city, type, depth);
    read.push(comparables);
    for (const [subject, appraisal] of await appraiseOneType(
      visit,
      city,
      comparables,
      ofType,
      depth,
    )) {
      appraisals.set(subject, appraisal);
    }
  }
  return {
    appraisals,
    failures: read.flatMap(({ failures }) => failures),
    excess: read.find(({ excess }) => excess)?.excess,
    loadsLeft: sumBy(read, ({ loadsLeft }) => loadsLeft),
  };
}

/** The appraisals are in the order of the listings, which may be in several cities. */
export async function appraiseListings(
  visit: Visit,
  listings: readonly Listing[],
): Promise<{ appraisals: readonly Appraisal[]; warnings: readonly Note[] }> {
  const subjects = listings.map(toAppraisalSubject);
  const done: Appraised[] = [];
  for (const city of CITIES) {
    const inCity = subjects.filter((subject) => isInCity(subject, city));
    done.push(await appraise(visit, city, inCity, 'sample'));
  }
  const found = new Map(done.flatMap(({ appraisals }) => [...appraisals]));
  const appraisals = subjects.map((subject) => found.get(subject) ?? NOT_READ);
  const failures = done
    .flatMap((each) => each.failures)
    .map(({ code, note }): Note => ({ code: 'comparables_failed', errorCode: code, cause: note }));
  return { appraisals, warnings: [...appraisalNotes(appraisals), ...failures] };
}
