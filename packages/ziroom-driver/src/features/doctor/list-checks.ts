// Each thing that we assume about the site's list, as a check that can fail.
import { USUAL_PAGE_SIZE } from '@ziroom/analysis';
import { bilingual, inChinese, SORTS, type Sort } from '@ziroom/core';
import { fitsOrder } from '@ziroom/list-parser';
import type { Search } from '../../api/session.ts';
import type { Ziroom } from '../../api/ziroom.ts';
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
  demand(
    vague.length <= items.length / 2,
    bilingual(
      `${vague.length} cards lack their area, floor or unit`,
      `${vague.length} 张卡片缺少面积、楼层或计价单位`,
    ),
  );
  return { ziroom, search, firstResults };
}

async function optionsOf(search: Search, field: string): Promise<string[]> {
  const { fields } = await demandSuccess(search.schema({ field }));
  return fields[0]?.options ?? [];
}

async function checkSchema({ search }: DoctorContext): Promise<string> {
  const { fields } = await demandSuccess(search.schema());
  const ids = fields.map((field) => field.field_id);
  const absent = MAIN_FIELDS.filter((id) => !ids.includes(id));
  demand(
    absent.length === 0,
    bilingual(
      `no row was found for ${absent.join(', ')}`,
      `找不到这些筛选行：${absent.join(', ')}`,
    ),
  );
  return ids.join(' ');
}

async function checkSelect({ search }: DoctorContext): Promise<string> {
  await demandApplied(search.select('rental_type', '合租'));
  const [district = ''] = await optionsOf(search, 'area');
  await demandApplied(search.select('area', district));
  const child = (await optionsOf(search, 'area')).find((option) => option.includes('/'));
  demand(child, bilingual('the district shows no business areas', '这个区下面没有显示商圈'));
  const { checkpoint = '' } = await demandApplied(search.select('area', child));
  await demandApplied(search.select('orientation', '南'));
  await demandApplied(search.select('orientation', '东'));
  const { items } = await demandSuccess(search.results());
  await demandApplied(search.restore(checkpoint));
  const wrong = items.find(({ orientation }) => orientation && !/南|东/.test(orientation));
  demand(
    !wrong,
    bilingual(
      `with 南 and 东 selected, ${wrong?.url} faces ${wrong?.orientation}`,
      `选了朝南和朝东，${wrong?.url} 却朝${wrong?.orientation}`,
    ),
  );
  return bilingual(
    `a type, a district, ${child} and two directions were kept`,
    `出租方式、区、${child}和两个朝向都保留住了`,
  );
}

async function checkKeyword({ search, firstResults }: DoctorContext): Promise<string> {
  const nearMetro = monthlyRooms(firstResults).find((item) => item.metro);
  const keyword = nearMetro?.metro?.station ?? search.city;
  const withoutArea = await demandSuccess(search.reset('area'));
  const found = await demandApplied(search.locate(keyword));
  await demandApplied(search.restore(withoutArea.checkpoint ?? found.checkpoint ?? ''));
  demand(
    found.has_results,
    bilingual(`nothing was found for ${keyword}`, `搜“${keyword}”没有结果`),
  );
  return bilingual(
    `${keyword} gave ${found.total ?? 'many'} results`,
    `搜“${keyword}”得到 ${found.total ?? '很多'} 套`,
  );
}

async function checkRange({ search }: DoctorContext): Promise<string> {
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
  demand(
    !wrong,
    bilingual(
      `${wrong?.url} costs ${wrong?.rent}, outside ${min}-${max}`,
      `${wrong?.url} 的租金是 ${wrong?.rent}，不在 ${min}-${max} 之内`,
    ),
  );
  demand(
    found.length > 0,
    bilingual(`nothing was found at ${min}-${max}`, `${min}-${max} 之内没有结果`),
  );
  return bilingual(
    `${found.length} rents within ${min}-${max}`,
    `${found.length} 套的租金都在 ${min}-${max} 之内`,
  );
}

async function checkSort({ search }: DoctorContext, sort: Sort): Promise<string> {
  await demandApplied(search.sort(sort));
  const { items } = await demandSuccess(search.results());
  const isInOrder = items.length > 1 && fitsOrder(items, sort);
  demand(
    isInOrder,
    bilingual(
      'the page says so, but its cards are not in that order',
      '页面说已排序，卡片却不是这个顺序',
    ),
  );
  return bilingual(`${items.length} cards in order`, `${items.length} 张卡片顺序正确`);
}

async function checkPaging({ ziroom, search }: DoctorContext): Promise<string> {
  const first = await demandSuccess(search.results({ limit: 100 }));
  const { total, total_pages: pages } = first;
  demand(
    pages > 1,
    bilingual('the search has one page, so paging could not be tried', '结果只有一页，没法试翻页'),
  );
  const { items } = await demandSuccess(search.results({ limit: 100, page: 2 }));
  const repeated = items.filter((item) => first.items.some(({ url }) => url === item.url));
  demand(
    items.length > 0 && repeated.length === 0,
    bilingual(
      `page 2 has ${items.length} cards, ${repeated.length} of them from page 1`,
      `第 2 页有 ${items.length} 张卡片，其中 ${repeated.length} 张和第 1 页重复`,
    ),
  );
  demand(
    total === null || first.capped || Math.abs(pages - Math.ceil(total / USUAL_PAGE_SIZE)) <= 1,
    bilingual(
      `the site counts ${total}, which does not make ${pages} pages of ${USUAL_PAGE_SIZE}`,
      `网站说有 ${total} 套，按每页 ${USUAL_PAGE_SIZE} 套算不出 ${pages} 页`,
    ),
  );
  const request = {
    url: first.current_url,
    rank_by: 'rent',
    limit: 300,
    max_pages: 2,
    max_age_minutes: 0,
  } as const;
  const { coverage, summary } = await demandSuccess(ziroom.searchListings(request));
  demand(
    coverage.complete || (pages > 2 && coverage.cards_read >= 2 * USUAL_PAGE_SIZE - 1),
    bilingual(
      `the listings that pages 1 and 2 hide could not be found: ${summary}`,
      `没能找回第 1、2 页之间被藏起的房源：${inChinese(summary)}`,
    ),
  );
  return bilingual(
    `${pages} pages; ${coverage.cards_read} listings on the first two`,
    `共 ${pages} 页，前两页有 ${coverage.cards_read} 套`,
  );
}

async function checkEmptyPage({ search }: DoctorContext): Promise<string> {
  const { has_results } = await demandApplied(search.setRange({ min: 99_001, max: 99_002 }));
  demand(
    !has_results,
    bilingual(
      'a search that can match nothing was read as having results',
      '不可能有结果的搜索，却读出了结果',
    ),
  );
  return bilingual('the empty marker was found', '找到了“无结果”的标记');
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
