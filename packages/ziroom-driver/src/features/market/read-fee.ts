// The service fee's share of the rent, from a few detail pages: remembered ones first.
import { estimateFee, type FeeEstimate, feeShareOf } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { getListingByLink } from '../../inventory/listings.ts';
import type { Visit } from '../../inventory/visit.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import type { GroupPlace } from './list-groups.ts';
import { firstCardsOf } from './measure-group.ts';
import { filtersAt, type Survey } from './survey.ts';

const PAGES_WANTED = 5;
/** Past this, the pages are taken to give no fee that can be read. */
const MOST_PAGES_TRIED = 10;

type Candidate = Pick<Item, 'url' | 'kind' | 'rent' | 'rent_unit'>;

/** The fee matters most for the rents next to the budget. */
function nearestFirst(candidates: readonly Candidate[], budget: number): Candidate[] {
  const gapOf = ({ rent }: Candidate): number => Math.abs((rent ?? 0) - budget);
  return candidates
    .filter(({ kind, rent_unit }) => kind === 'room' && rent_unit === 'month')
    .toSorted((a, b) => gapOf(a) - gapOf(b));
}

function rememberedListings(visit: Visit, { city, rentalType }: Survey): Candidate[] {
  const { listings } = visit.factsOf(city).known();
  return [...listings.values()].flatMap(({ url, page }) =>
    page?.facts.rental_mode === rentalType ? { ...page.facts, url } : [],
  );
}

class FeeSample {
  readonly shares: number[] = [];
  private readonly tried = new Set<string>();

  constructor(
    private readonly visit: Visit,
    private readonly budget: number,
  ) {}

  get isDone(): boolean {
    return this.shares.length >= PAGES_WANTED || this.tried.size >= MOST_PAGES_TRIED;
  }

  /** A listing that has gone is passed over. A block, or the end of the call, is a failure. */
  async readFrom(candidates: readonly Candidate[]): Promise<Result<void, Failure>> {
    const { visit, tried } = this;
    for (const { url } of nearestFirst(candidates, this.budget)) {
      if (this.isDone || tried.has(url)) {
        continue;
      }
      tried.add(url);
      visit.onProgress?.({ code: 'market_reading_fee' });
      const listing = await getListingByLink(visit, url);
      if (listing.isErr() && endsTheCall(listing.error, visit.signal)) {
        return err(listing.error);
      }
      const share = listing.map(feeShareOf).unwrapOr(undefined);
      if (share !== undefined) {
        this.shares.push(share);
      }
    }
    return ok();
  }
}

/** Nothing if the budget is of the rent alone, and null if no page gave a fee. */
export async function readFee(
  visit: Visit,
  survey: Survey,
  places: readonly GroupPlace[],
): Promise<Result<FeeEstimate | null | undefined, Failure>> {
  const { budget, budget_includes_fee } = survey.request;
  if (!budget || !budget_includes_fee) {
    return ok(undefined);
  }
  const sample = new FeeSample(visit, budget);
  let read = await sample.readFrom(rememberedListings(visit, survey));
  for (const place of places) {
    if (read.isErr() || sample.isDone) {
      break;
    }
    const group = { city: survey.city, filters: filtersAt(survey, place) };
    const cards = await firstCardsOf(visit, group);
    read = cards.isOk() ? await sample.readFrom(cards.value) : err(cards.error);
  }
  return read.map(() => estimateFee(sample.shares, budget) ?? null);
}
