// What each of the doctor's checks saw. A reason follows the check's name, so it has no full stop.
import { type AnyNote, counted, type Messages, nameInChinese } from '@ziroom/core';

export type DoctorNote =
  | { readonly code: 'doctor_blocked' | 'doctor_stopped' | 'doctor_no_business_areas' }
  | { readonly code: 'doctor_out_of_order' | 'doctor_one_page' | 'doctor_no_room' }
  | { readonly code: 'doctor_empty_missed' | 'doctor_empty_found' | 'doctor_no_listing' }
  | { readonly code: 'doctor_step_failed'; readonly error: string; readonly reason: AnyNote }
  /** `summary` and `warnings` are from replies, and so are in words already. */
  | { readonly code: 'doctor_hidden_missed'; readonly summary: string }
  | { readonly code: 'doctor_prices_unread'; readonly count: number; readonly warnings: string }
  | { readonly code: 'doctor_totals_unread'; readonly url?: string }
  | { readonly code: 'doctor_rows_found'; readonly fields: readonly string[] }
  | { readonly code: 'doctor_filters_dropped'; readonly filters: object }
  | { readonly code: 'doctor_list_vague' | 'doctor_in_order'; readonly count: number }
  | { readonly code: 'doctor_prices_read'; readonly count: number }
  | {
      readonly code: 'doctor_list_read' | 'doctor_pages_read';
      readonly count: number;
      readonly pages: number;
    }
  | { readonly code: 'doctor_rows_missing'; readonly fields: readonly string[] }
  | { readonly code: 'doctor_wrong_way'; readonly url?: string; readonly orientation?: string }
  | { readonly code: 'doctor_filters_kept'; readonly area: string }
  | { readonly code: 'doctor_keyword_empty'; readonly keyword: string }
  | {
      readonly code: 'doctor_keyword_found';
      readonly keyword: string;
      readonly total: number | null;
    }
  | ({ readonly code: 'doctor_rent_outside'; readonly url?: string; readonly rent?: Rent } & Range)
  | ({ readonly code: 'doctor_range_empty' } & Range)
  | ({ readonly code: 'doctor_range_held'; readonly count: number } & Range)
  | { readonly code: 'doctor_page_repeats'; readonly count: number; readonly repeated: number }
  | {
      readonly code: 'doctor_count_misfit';
      readonly total: number | null;
      readonly pages: number;
      readonly pageSize: number;
    }
  | { readonly code: 'doctor_rents_differ'; readonly onList?: Rent; readonly onDetail?: Rent }
  | { readonly code: 'doctor_commute_untried' }
  | {
      readonly code: 'doctor_site_commute';
      readonly verdict: keyof typeof COMMUTE_VERDICTS;
      readonly station: string;
      readonly minutes: number;
      readonly pages: number;
      readonly cityPages: number;
    }
  | { readonly code: 'doctor_metro_read'; readonly stations: number; readonly lines: number };

type Rent = number | null;

interface Range {
  readonly min: number;
  readonly max: number;
}

const COMMUTE_VERDICTS = {
  narrows: { en: 'answers to our id', zh: '认我们算出的地点编号' },
  ignored: { en: 'seems to ignore our id', zh: '似乎不认我们算出的地点编号' },
  empty: { en: 'finds nothing for our id', zh: '用我们算出的地点编号查不到房源' },
  unclear: { en: 'may or may not answer to our id', zh: '看不出认不认我们算出的地点编号' },
};

export const DOCTOR_MESSAGES: Messages<DoctorNote> = {
  en: {
    doctor_commute_untried: () => 'not tried: the metro data has no station',
    doctor_site_commute: ({ verdict, station, minutes, pages, cityPages }) =>
      `the site's own commute search ${COMMUTE_VERDICTS[verdict].en}: ${counted(pages, 'page')} within ${minutes} minutes of ${station}, against ${cityPages} for the city. Nothing depends on it`,
    doctor_blocked: () => 'not tried, after the block above',
    doctor_stopped: () => 'not tried: stopped',
    doctor_no_business_areas: () => 'the district shows no business areas',
    doctor_out_of_order: () => 'the page says it is sorted, but its listings are not in that order',
    doctor_one_page: () => 'the search has one page, so paging could not be tried',
    doctor_no_room: () => 'the first page has no room to open',
    doctor_empty_missed: () => 'a search that can match nothing was read as having results',
    doctor_empty_found: () => 'the empty marker was found',
    doctor_no_listing: () => 'no listing was read',
    doctor_step_failed: ({ error, reason }, say) => `${error}: ${say(reason)}`,
    doctor_hidden_missed: ({ summary }) =>
      `the listings that pages 1 and 2 hide could not be found: ${summary}`,
    doctor_prices_unread: ({ count, warnings }) =>
      `${counted(count, 'price')} on the list ${count === 1 ? 'is' : 'are'} unread or in doubt: ${warnings}`,
    doctor_totals_unread: ({ url }) =>
      `a rent or a service fee could not be read in the payment table of ${url}`,
    doctor_filters_dropped: ({ filters }) => `the site dropped ${JSON.stringify(filters)}`,
    doctor_list_vague: ({ count }) =>
      `the area, floor or unit of rent is missing from ${counted(count, 'listing')}`,
    doctor_in_order: ({ count }) => `${counted(count, 'listing')} in order`,
    doctor_prices_read: ({ count }) =>
      `${counted(count, 'rent')} read, and one agrees with its detail page`,
    doctor_list_read: ({ count, pages }) =>
      `${counted(count, 'listing')} on the first of ${counted(pages, 'page')}`,
    doctor_pages_read: ({ count, pages }) => `${pages} pages; ${count} listings on the first two`,
    doctor_rows_found: ({ fields }) => fields.join(' '),
    doctor_rows_missing: ({ fields }) => `no row was found for ${fields.join(', ')}`,
    doctor_wrong_way: ({ url, orientation }) =>
      `with 南 and 东 selected, ${url} faces ${orientation}`,
    doctor_filters_kept: ({ area }) => `a type, a district, ${area} and two directions were kept`,
    doctor_keyword_empty: ({ keyword }) => `nothing was found for ${keyword}`,
    doctor_keyword_found: ({ keyword, total }) =>
      `${keyword} gave ${total === null ? 'many results' : counted(total, 'result')}`,
    doctor_rent_outside: ({ url, rent, min, max }) => `${url} costs ${rent}, outside ${min}-${max}`,
    doctor_range_empty: ({ min, max }) => `nothing was found at ${min}-${max}`,
    doctor_range_held: ({ count, min, max }) => `${counted(count, 'rent')} within ${min}-${max}`,
    doctor_page_repeats: ({ count, repeated }) =>
      `page 2 has ${counted(count, 'listing')}, ${repeated} of them from page 1`,
    doctor_count_misfit: ({ total, pages, pageSize }) =>
      `the site counts ${total}, which does not make ${pages} pages of ${pageSize}`,
    doctor_rents_differ: ({ onList, onDetail }) =>
      `the list page says ${onList}, but the detail page says ${onDetail}`,
    doctor_metro_read: ({ stations, lines }) => `${stations} stations on ${counted(lines, 'line')}`,
  },
  zh: {
    doctor_commute_untried: () => '地铁数据里没有车站，没有试',
    doctor_site_commute: ({ verdict, station, minutes, pages, cityPages }) =>
      `网站自己的通勤找房${COMMUTE_VERDICTS[verdict].zh}：到${station} ${minutes} 分钟内有 ${pages} 页，全城 ${cityPages} 页。不影响任何功能`,
    doctor_blocked: () => '上面被网站拦截了，所以没有试',
    doctor_stopped: () => '已停止，没有试',
    doctor_no_business_areas: () => '这个区下面没有显示商圈',
    doctor_out_of_order: () => '页面说已排序，房源却不是这个顺序',
    doctor_one_page: () => '结果只有一页，没法试翻页',
    doctor_no_room: () => '第一页没有可以打开的房间',
    doctor_empty_missed: () => '不可能有结果的搜索，却读出了结果',
    doctor_empty_found: () => '找到了“无结果”的标记',
    doctor_no_listing: () => '没有读到房源',
    doctor_step_failed: ({ error, reason }, say) => `${error}: ${say(reason)}`,
    doctor_hidden_missed: ({ summary }) => `没能找回第 1、2 页之间被藏起的房源：${summary}`,
    doctor_prices_unread: ({ count, warnings }) =>
      `列表里有 ${count} 个价格读不出或存疑：${warnings}`,
    doctor_totals_unread: ({ url }) => `${url} 的付款方式表里有租金或服务费读不出`,
    doctor_filters_dropped: ({ filters }) => `网站丢掉了这些条件：${JSON.stringify(filters)}`,
    doctor_list_vague: ({ count }) => `${count} 套房源缺少面积、楼层或计价单位`,
    doctor_in_order: ({ count }) => `${count} 套房源顺序正确`,
    doctor_prices_read: ({ count }) => `读出 ${count} 个租金，抽查的一个与详情页一致`,
    doctor_list_read: ({ count, pages }) => `共 ${pages} 页，第一页有 ${count} 套`,
    doctor_pages_read: ({ count, pages }) => `共 ${pages} 页，前两页有 ${count} 套`,
    doctor_rows_found: ({ fields }) => fields.map(nameInChinese).join('、'),
    doctor_rows_missing: ({ fields }) =>
      `找不到这些筛选行：${fields.map(nameInChinese).join('、')}`,
    doctor_wrong_way: ({ url, orientation }) => `选了朝南和朝东，${url} 却朝${orientation}`,
    doctor_filters_kept: ({ area }) => `出租方式、区、${area}和两个朝向都保留住了`,
    doctor_keyword_empty: ({ keyword }) => `搜“${keyword}”没有结果`,
    doctor_keyword_found: ({ keyword, total }) =>
      `搜“${keyword}”得到${total === null ? '很多' : ` ${total} `}套`,
    doctor_rent_outside: ({ url, rent, min, max }) =>
      `${url} 的租金是 ${rent}，不在 ${min}-${max} 之内`,
    doctor_range_empty: ({ min, max }) => `${min}-${max} 之内没有结果`,
    doctor_range_held: ({ count, min, max }) => `${count} 套的租金都在 ${min}-${max} 之内`,
    doctor_page_repeats: ({ count, repeated }) =>
      `第 2 页有 ${count} 套，其中 ${repeated} 套和第 1 页重复`,
    doctor_count_misfit: ({ total, pages, pageSize }) =>
      `网站说有 ${total} 套，按每页 ${pageSize} 套算不出 ${pages} 页`,
    doctor_rents_differ: ({ onList, onDetail }) => `列表页上是 ${onList}，详情页却是 ${onDetail}`,
    doctor_metro_read: ({ stations, lines }) => `${lines} 条线路，${stations} 个车站`,
  },
};
