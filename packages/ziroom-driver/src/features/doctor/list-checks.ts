// Each thing that we assume about the site, as a check that can fail. They run in order, on one search.

import { USUAL_PAGE_SIZE } from '@ziroom/analysis';
import { SORTS, type Sort } from '@ziroom/core';
import type { Item, Listing } from '@ziroom/detail-parser';
import { fitsOrder } from '@ziroom/list-parser';
import { type Err, err, ok, type Result, type ResultAsync, safeTry } from 'neverthrow';
import type { Outcome, Results } from '../../api/session.ts';
import type { Failure } from '../../support/failures.ts';
import type { Task } from '../../support/tasks.ts';
import type { Ziroom } from '../../ziroom.ts';
import type { Search } from '../session/search-handle.ts';

/** An assumption that does not hold, or an error on the way to finding out. */
export type Flaw = Failure | string;
export type Check<T = string> = () => ResultAsync<T, Flaw>;

function demand(holds: unknown, otherwise: string): Result<void, Flaw> {
  return holds ? ok() : err(otherwise);
}

function applied(change: Task<Outcome>): ResultAsync<Outcome, Flaw> {
  return safeTry<Outcome, Flaw>(async function* () {
    const outcome = yield* change;
    yield* demand(outcome.applied, `${outcome.reason}: ${outcome.message}`);
    yield* demand(
      Object.keys(outcome.dropped_filters).length === 0,
      `it dropped ${JSON.stringify(outcome.dropped_filters)}`,
    );
    return ok(outcome);
  });
}

function rooms({ items }: Results): Item[] {
  return items.filter((item) => item.kind === 'room' && item.rent_unit === 'month');
}

export function checksOn(ziroom: Ziroom, search: Search, first: Results): Record<string, Check> {
  const check =
    (steps: () => AsyncGenerator<Err<never, Flaw>, Result<string, Flaw>>): Check =>
    () =>
      safeTry<string, Flaw>(steps);
  const options = (field: string): Task<string[]> =>
    search.schema({ field }).map(({ fields }) => fields[0]?.options ?? []);
  const sample = rooms(first);
  const card = sample.find((item) => item.promo_rent === undefined) ?? sample[0];
  let listing: Listing | undefined;

  const sortCheck = (sort: Sort): Check =>
    check(async function* () {
      yield* applied(search.sort(sort));
      const { items } = yield* search.results();
      yield* demand(
        items.length > 1 && fitsOrder(items, sort),
        'the page says so, but its cards are not in that order',
      );
      return ok(`${items.length} cards in order`);
    });

  return {
    schema: check(async function* () {
      const { fields } = yield* search.schema();
      const absent = ['area', 'metro', 'rental_type', 'rent', 'orientation', 'sort'].filter(
        (id) => !fields.some((f) => f.field_id === id),
      );
      yield* demand(absent.length === 0, `no row was found for ${absent.join(', ')}`);
      return ok(fields.map((field) => field.field_id).join(' '));
    }),
    select: check(async function* () {
      yield* applied(search.select('rental_type', '合租'));
      yield* applied(search.select('area', (yield* options('area'))[0] ?? ''));
      const child = (yield* options('area')).find((option) => option.includes('/'));
      yield* demand(child, 'the district shows no business areas');
      const { checkpoint = '' } = yield* applied(search.select('area', child ?? ''));
      for (const facing of ['南', '东']) yield* applied(search.select('orientation', facing));
      const stray = (yield* search.results()).items.find(({ orientation = '南' }) => !/南|东/.test(orientation));
      yield* applied(search.restore(checkpoint));
      yield* demand(!stray, `with 南 and 东 selected, ${stray?.url} faces ${stray?.orientation}`);
      return ok(`a type, a district, ${child} and two directions were kept`);
    }),
    keyword: check(async function* () {
      const keyword = sample.find((item) => item.metro)?.metro?.station ?? search.city;
      const { checkpoint: withArea } = yield* search.reset('area');
      const { checkpoint = '', has_results, total } = yield* applied(search.locate(keyword));
      yield* applied(search.restore(withArea ?? checkpoint));
      yield* demand(has_results, `nothing was found for ${keyword}`);
      return ok(`${keyword} gave ${total ?? 'many'} results`);
    }),
    range: check(async function* () {
      const rents = rooms(yield* search.results())
        .flatMap((item) => item.rent ?? [])
        .sort((a, b) => a - b);
      const [min = 1000, max = 4000] = [rents[rents.length >> 2], rents.at(-3)];
      yield* applied(search.setRange({ min, max }));
      const inRange = (rent?: number | null): boolean => !!rent && rent >= min && rent <= max;
      const found = rooms(yield* search.results());
      const stray = found.find((item) => item.rent && !inRange(item.rent) && !inRange(item.promo_rent));
      yield* demand(
        found.length > 0 && !stray,
        stray ? `${stray.url} costs ${stray.rent}, outside ${min}-${max}` : `nothing was found at ${min}-${max}`,
      );
      return ok(`${found.length} rents within ${min}-${max}`);
    }),
    ...Object.fromEntries(SORTS.map((sort) => [`sort ${sort}`, sortCheck(sort)])),
    paging: check(async function* () {
      const one = yield* search.results({ limit: 100 });
      yield* demand(one.total_pages > 1, 'the search has one page, so paging could not be tried');
      const two = yield* search.results({ limit: 100, page: 2 });
      const repeated = two.items.filter((item) => one.items.some(({ url }) => url === item.url));
      yield* demand(
        two.items.length > 0 && repeated.length === 0,
        `page 2 has ${two.items.length} cards, ${repeated.length} of them from page 1`,
      );
      const pagesByCount = Math.ceil((one.total ?? 0) / USUAL_PAGE_SIZE);
      yield* demand(
        one.total === null || one.capped || Math.abs(one.total_pages - pagesByCount) <= 1,
        `the site counts ${one.total}, which does not make ${one.total_pages} pages of ${USUAL_PAGE_SIZE}`,
      );
      const request = { url: one.current_url, rank_by: 'rent', limit: 300, max_pages: 2 } as const;
      const { coverage, summary } = yield* ziroom.searchListings(request);
      yield* demand(
        coverage.complete || (one.total_pages > 2 && coverage.cards_read >= 2 * USUAL_PAGE_SIZE - 1),
        `the listings that pages 1 and 2 hide could not be found: ${summary}`,
      );
      return ok(`${one.total_pages} pages; ${coverage.cards_read} listings on the first two`);
    }),
    'empty page': check(async function* () {
      const { has_results } = yield* applied(search.setRange({ min: 99_001, max: 99_002 }));
      yield* demand(!has_results, 'a search that can match nothing was read as having results');
      return ok('the empty marker was found');
    }),
    detail: check(async function* () {
      yield* demand(card, 'the first page has no room to open');
      ({ listing } = yield* ziroom.getListing(card?.url ?? '', { retries: 1 }));
      const lost = listing.warnings.filter((warning) => warning.includes('找不到'));
      yield* demand(lost.length === 0, lost.join('; '));
      return ok(listing.title);
    }),
    sprite: check(async function* () {
      const unsure = first.items.filter((item) => !item.rent || item.rent_doubt || item.promo_rent === null);
      yield* demand(
        unsure.length === 0,
        `${unsure.length} prices on the list are unread or in doubt: ${first.warnings.join('; ').slice(0, 400)}`,
      );
      yield* demand(
        listing?.payments.length && listing.payments.every((plan) => plan.monthly_total),
        listing?.warnings.join('; ') ?? 'no listing was read',
      );
      yield* demand(listing?.rent === card?.rent, `the card says ${card?.rent}, but its page says ${listing?.rent}`);
      return ok(`${first.items.length} rents read, and one agrees with its detail page`);
    }),
  };
}
