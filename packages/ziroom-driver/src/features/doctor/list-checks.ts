// Each thing that we assume about the site's list, as a check that can fail.

import { USUAL_PAGE_SIZE } from '@ziroom/analysis';
import { SORTS, type Sort } from '@ziroom/core';
import { fitsOrder } from '@ziroom/list-parser';
import type { Search } from '../../api/session.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import type { Note } from '../../messages/index.ts';
import {
  type DoctorCheck,
  type DoctorContext,
  demand,
  demandApplied,
  demandSuccess,
  monthlyRooms,
} from './check.ts';

const MAIN_FIELDS = ['area', 'metro', 'rental_type', 'rent', 'orientation', 'sort'];

export async function openList(ziroom: Ziroom, city: string): Promise<DoctorContext> {
  const search = await demandSuccess(ziroom.openSearch({ city }));
  const firstResults = await demandSuccess(search.results());
  const { items } = firstResults;
  const vague = items.filter(
    (item) => !item.area || !item.rent_unit || (item.kind === 'room' && item.floor === undefined),
  );
  demand(vague.length <= items.length / 2, { code: 'doctor_list_vague', count: vague.length });
  return { ziroom, search, firstResults };
}

async function optionsOf(search: Search, field: string): Promise<string[]> {
  const { fields } = await demandSuccess(search.schema({ field }));
  return fields[0]?.options ?? [];
}

async function checkSchema({ search }: DoctorContext): Promise<Note> {
  const { fields } = await demandSuccess(search.schema());
  const ids = fields.map((field) => field.field_id);
  const absent = MAIN_FIELDS.filter((id) => !ids.includes(id));
  demand(absent.length === 0, { code: 'doctor_rows_missing', fields: absent });
  return { code: 'doctor_rows_found', fields: ids };
}

async function checkSelect({ search }: DoctorContext): Promise<Note> {
  await demandApplied(search.select('rental_type', '合租'));
  const [district = ''] = await optionsOf(search, 'area');
  await demandApplied(search.select('area', district));
  const child = (await optionsOf(search, 'area')).find((option) => option.includes('/'));
  demand(child, { code: 'doctor_no_business_areas' });
  const { checkpoint = '' } = await demandApplied(search.select('area', child));
  await demandApplied(search.select('orientation', '南'));
  await demandApplied(search.select('orientation', '东'));
  const { items } = await demandSuccess(search.results());
  await demandApplied(search.restore(checkpoint));
  const wrong = items.find(({ orientation }) => orientation && !/南|东/.test(orientation));
  demand(!wrong, { code: 'doctor_wrong_way', url: wrong?.url, orientation: wrong?.orientation });
  return { code: 'doctor_filters_kept', area: child };
}

async function checkKeyword({ search, firstResults }: DoctorContext): Promise<Note> {
  const nearMetro = monthlyRooms(firstResults).find((item) => item.metro);
  const keyword = nearMetro?.metro?.station ?? search.city;
  const withoutArea = await demandSuccess(search.reset('area'));
  const found = await demandApplied(search.locate(keyword));
  await demandApplied(search.restore(withoutArea.checkpoint ?? found.checkpoint ?? ''));
  demand(found.has_results, { code: 'doctor_keyword_empty', keyword });
  return { code: 'doctor_keyword_found', keyword, total: found.total };
}

async function checkRange({ search }: DoctorContext): Promise<Note> {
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
  demand(!wrong, { code: 'doctor_rent_outside', url: wrong?.url, rent: wrong?.rent, min, max });
  demand(found.length > 0, { code: 'doctor_range_empty', min, max });
  return { code: 'doctor_range_held', count: found.length, min, max };
}

async function checkSort({ search }: DoctorContext, sort: Sort): Promise<Note> {
  await demandApplied(search.sort(sort));
  const { items } = await demandSuccess(search.results());
  const isInOrder = items.length > 1 && fitsOrder(items, sort);
  demand(isInOrder, { code: 'doctor_out_of_order' });
  return { code: 'doctor_in_order', count: items.length };
}

async function checkPaging({ ziroom, search }: DoctorContext): Promise<Note> {
  const first = await demandSuccess(search.results({ limit: 100 }));
  const { total, total_pages: pages } = first;
  demand(pages > 1, { code: 'doctor_one_page' });
  const { items } = await demandSuccess(search.results({ limit: 100, page: 2 }));
  const repeated = items.filter((item) => first.items.some(({ url }) => url === item.url));
  demand(items.length > 0 && repeated.length === 0, {
    code: 'doctor_page_repeats',
    count: items.length,
    repeated: repeated.length,
  });
  demand(
    total === null || first.capped || Math.abs(pages - Math.ceil(total / USUAL_PAGE_SIZE)) <= 1,
    { code: 'doctor_count_misfit', total, pages, pageSize: USUAL_PAGE_SIZE },
  );
  const request = {
    url: first.current_url,
    rank_by: 'rent',
    limit: 300,
    max_pages: 2,
    max_age_minutes: 0,
  } as const;
  const { coverage, summary } = await demandSuccess(ziroom.searchListings(request));
  demand(coverage.complete || (pages > 2 && coverage.cards_read >= 2 * USUAL_PAGE_SIZE - 1), {
    code: 'doctor_hidden_missed',
    summary,
  });
  return { code: 'doctor_pages_read', pages, count: coverage.cards_read };
}

async function checkEmptyPage({ search }: DoctorContext): Promise<Note> {
  const { has_results } = await demandApplied(search.setRange({ min: 99_001, max: 99_002 }));
  demand(!has_results, { code: 'doctor_empty_missed' });
  return { code: 'doctor_empty_found' };
}

const SORT_CHECKS = SORTS.map((sort): [string, DoctorCheck] => [
  `sort ${sort}`,
  (context) => checkSort(context, sort),
]);

/** In the order in which they run. Each goes on from the filters that the last one left. */
export const LIST_CHECKS: Readonly<Record<string, DoctorCheck>> = {
  schema: checkSchema,
  select: checkSelect,
  keyword: checkKeyword,
  range: checkRange,
  ...Object.fromEntries(SORT_CHECKS),
  paging: checkPaging,
  'empty page': checkEmptyPage,
};
