// Each thing that we assume about the site's list, as a check that can fail.
import { USUAL_PAGE_SIZE } from '@ziroom/analysis';
import { SORTS, type Sort } from '@ziroom/core';
import { fitsOrder } from '@ziroom/list-parser';
import type { Search } from '../../api/session.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import {
  type Check,
  type CheckContext,
  demand,
  demandApplied,
  demandSuccess,
  monthlyRooms,
} from './check.ts';

const MAIN_FIELDS = ['area', 'metro', 'rental_type', 'rent', 'orientation', 'sort'];

export async function openList(ziroom: Ziroom, city: string): Promise<CheckContext> {
  const search = await demandSuccess(ziroom.openSearch({ city }));
  const firstResults = await demandSuccess(search.results());
  const { items } = firstResults;
  const vague = items.filter(
    (item) => !item.area || !item.rent_unit || (item.kind === 'room' && item.floor === undefined),
  );
  demand(vague.length <= items.length / 2, `${vague.length} cards lack their area, floor or unit`);
  return { ziroom, search, firstResults };
}

async function optionsOf(search: Search, field: string): Promise<string[]> {
  const { fields } = await demandSuccess(search.schema({ field }));
  return fields[0]?.options ?? [];
}

async function checkSchema({ search }: CheckContext): Promise<string> {
  const { fields } = await demandSuccess(search.schema());
  const ids = fields.map((field) => field.field_id);
  const absent = MAIN_FIELDS.filter((id) => !ids.includes(id));
  demand(absent.length === 0, `no row was found for ${absent.join(', ')}`);
  return ids.join(' ');
}

async function checkSelect({ search }: CheckContext): Promise<string> {
  await demandApplied(search.select('rental_type', '合租'));
  const [district = ''] = await optionsOf(search, 'area');
  await demandApplied(search.select('area', district));
  const child = (await optionsOf(search, 'area')).find((option) => option.includes('/'));
  demand(child, 'the district shows no business areas');
  const { checkpoint = '' } = await demandApplied(search.select('area', child));
  await demandApplied(search.select('orientation', '南'));
  await demandApplied(search.select('orientation', '东'));
  const { items } = await demandSuccess(search.results());
  await demandApplied(search.restore(checkpoint));
  const wrong = items.find(({ orientation }) => orientation && !/南|东/.test(orientation));
  demand(!wrong, `with 南 and 东 selected, ${wrong?.url} faces ${wrong?.orientation}`);
  return `a type, a district, ${child} and two directions were kept`;
}

async function checkKeyword({ search, firstResults }: CheckContext): Promise<string> {
  const nearMetro = monthlyRooms(firstResults).find((item) => item.metro);
  const keyword = nearMetro?.metro?.station ?? search.city;
  const withoutArea = await demandSuccess(search.reset('area'));
  const found = await demandApplied(search.locate(keyword));
  await demandApplied(search.restore(withoutArea.checkpoint ?? found.checkpoint ?? ''));
  demand(found.has_results, `nothing was found for ${keyword}`);
  return `${keyword} gave ${found.total ?? 'many'} results`;
}

async function checkRange({ search }: CheckContext): Promise<string> {
  const before = monthlyRooms(await demandSuccess(search.results()));
  const rents = before.flatMap((item) => item.rent ?? []).sort((a, b) => a - b);
  const min = rents[Math.floor(rents.length / 4)] ?? 1000;
  const max = rents.at(-3) ?? 4000;
  await demandApplied(search.setRange({ min, max }));
  const found = monthlyRooms(await demandSuccess(search.results()));
  const isInRange = (rent?: number | null): boolean => !!rent && rent >= min && rent <= max;
  const wrong = found.find(
    (item) => item.rent && !isInRange(item.rent) && !isInRange(item.promo_rent),
  );
  demand(!wrong, `${wrong?.url} costs ${wrong?.rent}, outside ${min}-${max}`);
  demand(found.length > 0, `nothing was found at ${min}-${max}`);
  return `${found.length} rents within ${min}-${max}`;
}

async function checkSort({ search }: CheckContext, sort: Sort): Promise<string> {
  await demandApplied(search.sort(sort));
  const { items } = await demandSuccess(search.results());
  const isInOrder = items.length > 1 && fitsOrder(items, sort);
  demand(isInOrder, 'the page says so, but its cards are not in that order');
  return `${items.length} cards in order`;
}

async function checkPaging({ ziroom, search }: CheckContext): Promise<string> {
  const first = await demandSuccess(search.results({ limit: 100 }));
  const { total, total_pages: pages } = first;
  demand(pages > 1, 'the search has one page, so paging could not be tried');
  const { items } = await demandSuccess(search.results({ limit: 100, page: 2 }));
  const repeated = items.filter((item) => first.items.some(({ url }) => url === item.url));
  demand(
    items.length > 0 && repeated.length === 0,
    `page 2 has ${items.length} cards, ${repeated.length} of them from page 1`,
  );
  demand(
    total === null || first.capped || Math.abs(pages - Math.ceil(total / USUAL_PAGE_SIZE)) <= 1,
    `the site counts ${total}, which does not make ${pages} pages of ${USUAL_PAGE_SIZE}`,
  );
  const request = { url: first.current_url, rank_by: 'rent', limit: 300, max_pages: 2 } as const;
  const { coverage, summary } = await demandSuccess(ziroom.searchListings(request));
  demand(
    coverage.complete || (pages > 2 && coverage.cards_read >= 2 * USUAL_PAGE_SIZE - 1),
    `the listings that pages 1 and 2 hide could not be found: ${summary}`,
  );
  return `${pages} pages; ${coverage.cards_read} listings on the first two`;
}

async function checkEmptyPage({ search }: CheckContext): Promise<string> {
  const { has_results } = await demandApplied(search.setRange({ min: 99_001, max: 99_002 }));
  demand(!has_results, 'a search that can match nothing was read as having results');
  return 'the empty marker was found';
}

const SORT_CHECKS = SORTS.map((sort): [string, Check] => [
  `sort ${sort}`,
  (context) => checkSort(context, sort),
]);

/** In the order in which they run. Each goes on from the filters that the last one left. */
export const LIST_CHECKS: Readonly<Record<string, Check>> = {
  schema: checkSchema,
  select: checkSelect,
  keyword: checkKeyword,
  range: checkRange,
  ...Object.fromEntries(SORT_CHECKS),
  paging: checkPaging,
  'empty page': checkEmptyPage,
};
