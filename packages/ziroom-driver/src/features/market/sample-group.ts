// Reads the few pages that the figures of a large group need. Past the site's 50 pages, the group is
// cut into slices of rent.
import {
  cutOf,
  estimateFigures,
  type MarketFigures,
  nextPageToSample,
  PAGE_OF_THE_CUT,
  type PricedListPage,
  type Rents,
  type RoomList,
  type Slice,
  USUAL_PAGE_SIZE,
} from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import { sumBy } from 'es-toolkit';
import { ok, type Result, type ResultAsync, safeTry } from 'neverthrow';
import { samplePage } from '../../inventory/list-pages.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Failure } from '../../support/failures.ts';
import { runTask, type Task } from '../../support/tasks.ts';

interface Sampling {
  readonly visit: Visit;
  readonly city: City;
  readonly list: RoomList;
}

interface ReadSlice extends Slice {
  readonly rents: Rents;
  readonly pages: Map<number, PricedListPage>;
}

function pageOf(
  { visit, city, list }: Sampling,
  rents: Rents,
  number: number,
): Task<PricedListPage> {
  return runTask(() => samplePage(visit, city, { ...list, rents, number }));
}

/** A list with no count is measured by its last page. */
function measureSlice(sampling: Sampling, rents: Rents, first: PricedListPage): Task<ReadSlice> {
  const pages = new Map([[1, first]]);
  if (first.total !== null) {
    return runTask(() => ok({ rents, pages, length: first.total ?? 0 }));
  }
  return pageOf(sampling, rents, first.totalPages).map((last) => ({
    rents,
    pages: pages.set(last.number, last),
    length: (last.number - 1) * USUAL_PAGE_SIZE + last.cards.length,
  }));
}

function readSlices(sampling: Sampling, rents: Rents): ResultAsync<ReadSlice[], Failure> {
  return safeTry(async function* () {
    const first = yield* pageOf(sampling, rents, 1);
    const late = first.capped ? yield* pageOf(sampling, rents, PAGE_OF_THE_CUT) : undefined;
    const cut = late && cutOf(rents, late, sampling.visit.idsOf(sampling.city).priceHabits);
    if (cut === undefined) {
      return ok([yield* measureSlice(sampling, rents, first)]);
    }
    // The two share a rent that no card has, in case a bound is not included.
    const lower = yield* readSlices(sampling, { ...rents, max: cut - 1 });
    const upper = yield* readSlices(sampling, { ...rents, min: cut - 1 });
    return ok([...lower, ...upper]);
  });
}

/** How many places of the whole list go to rents within the budget. */
async function placesWithin(
  sampling: Sampling,
  slices: readonly ReadSlice[],
  budget: number,
): Promise<Result<number, Failure>> {
  const max = Math.floor(budget);
  const within = slices.filter(({ rents }) => rents.max <= max);
  const straddling = slices.find(({ rents }) => rents.min <= max && rents.max > max);
  const parts = straddling ? await readSlices(sampling, { ...straddling.rents, max }) : ok([]);
  return parts.map((read) => sumBy([...within, ...read], ({ length }) => length));
}

export async function sampleGroup(
  sampling: Sampling,
  budget: number | undefined,
): Promise<Result<MarketFigures, Failure>> {
  return safeTry(async function* () {
    const slices = yield* readSlices(sampling, sampling.list.rents);
    for (let next = nextPageToSample(slices); next; next = nextPageToSample(slices)) {
      const { slice, number } = next;
      slice.pages.set(number, yield* pageOf(sampling, slice.rents, number));
    }
    const places = budget ? yield* await placesWithin(sampling, slices, budget) : undefined;
    return ok(estimateFigures(slices, places));
  });
}
