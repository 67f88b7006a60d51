// The errors and warnings of a market survey.
import { type AnyNote, counted, type Messages, nameInChinese } from '@ziroom/core';

export type MarketNote =
  | { readonly code: 'market_needs_city' | 'market_types_pooled' | 'market_commute_by_station' }
  | { readonly code: 'market_several_searches' | 'market_without_places' | 'market_not_sorted' }
  | { readonly code: 'market_shared_by_default' | 'market_estimated' | 'market_needs_narrowing' }
  | { readonly code: 'market_fee_needs_budget' | 'market_fee_unknown' | 'market_reading_fee' }
  | { readonly code: 'market_fee_estimated'; readonly listings: number }
  | { readonly code: 'market_reading_place'; readonly name: string }
  | { readonly code: 'market_places_unread'; readonly places: number; readonly loads: number }
  | { readonly code: 'market_place_misfit'; readonly field: string; readonly groupBy: string }
  | { readonly code: 'market_place_not_in_menu'; readonly field: string }
  | {
      readonly code: 'market_filter_not_set';
      readonly field: string;
      readonly value: string;
      readonly reason: AnyNote;
      readonly options: readonly string[];
    }
  | {
      readonly code: 'market_part_listed';
      readonly first: number;
      readonly last: number;
      readonly total: number;
    }
  | { readonly code: 'market_rest_at_offset'; readonly next: number }
  | { readonly code: 'market_rest_when_finished' };

const GROUPS_ZH: Readonly<Record<string, string>> = {
  district: '城区',
  area: '商圈',
  line: '线路',
  station: '车站',
};

export const MARKET_MESSAGES: Messages<MarketNote> = {
  en: {
    market_needs_city: () => 'Give a city, such as 北京.',
    market_types_pooled: () =>
      'The market is of one rental_type at a time, 合租 or 整租, since their rents cannot be pooled.',
    market_commute_by_station: () =>
      'With commute, the groups are the stations in reach. Leave out group_by, area and metro.',
    market_several_searches: () =>
      'The site holds one status, style or kind of lease at a time. Name one of each.',
    market_without_places: () => "The site's menu offers no places of that kind.",
    market_not_sorted: () =>
      'The site did not sort the results by rent, so no figure can be read from its pages.',
    market_shared_by_default: () => 'No rental_type was given, so these are shared rooms (合租).',
    market_estimated: () =>
      'Where exact is false, the figures come from some of the pages or rents. A null figure is unknown.',
    market_needs_narrowing: () =>
      'Name fewer places, shorten the commute, or group by district or line.',
    market_fee_needs_budget: () => 'Give a budget to hold the rent and the service fee against.',
    market_fee_unknown: () =>
      'No detail page gave a service fee, so within_budget goes by the rent alone.',
    market_fee_estimated: ({ listings }) =>
      `The service fee in within_budget is an estimate, from ${counted(listings, 'detail page')}.`,
    market_reading_fee: () => "Reading a listing's service fee",
    market_reading_place: ({ name }) => `Reading ${name}`,
    market_places_unread: ({ places, loads }) =>
      `Not finished: ${counted(places, 'place is', 'places are')} unread, which will take about ${counted(loads, 'page load')}. Call again with cursor to go on.`,
    market_place_misfit: ({ field, groupBy }) =>
      `filters.${field} cannot be grouped by ${groupBy}. area goes with district or area, and metro with line or station; a keyword goes with none.`,
    market_place_not_in_menu: ({ field }) =>
      `The site's menu lacks a name in filters.${field}. Give it as parent/child, such as 海淀/西二旗.`,
    market_filter_not_set: ({ field, value, reason, options }, say) =>
      `${field} ${value} could not be set. ${say(reason)} Options: ${options.join(', ')}.`,
    market_part_listed: ({ first, last, total }) =>
      `Of ${total} places, cheapest first, this reply lists numbers ${first} to ${last}.`,
    market_rest_at_offset: ({ next }) => `For the rest, repeat the call with offset ${next}.`,
    market_rest_when_finished: () => 'The rest can be listed once every place has been read.',
  },
  zh: {
    market_needs_city: () => '请指定城市，例如 北京。',
    market_types_pooled: () => '合租和整租的租金不能混在一起算，请一次只选一种。',
    market_commute_by_station: () =>
      '指定通勤后，会按可达的车站分组。请不要再指定分组方式、区域和地铁。',
    market_several_searches: () => '网站一次只能选一种状态、装修风格或租期，请各只填一个。',
    market_without_places: () => '网站的菜单里没有这类地点。',
    market_not_sorted: () => '网站没有按租金排序，所以算不出行情。',
    market_shared_by_default: () => '没有指定出租方式，以下是合租的行情。',
    market_estimated: () => '部分数字是根据一部分页面或租金估算的；算不出的留空。',
    market_needs_narrowing: () => '请少选几个地点、缩短通勤时间，或改为按区或线路分组。',
    market_fee_needs_budget: () => '要把服务费算进预算，请先给出预算。',
    market_fee_unknown: () => '没有读到服务费，预算只按租金算。',
    market_fee_estimated: ({ listings }) =>
      `服务费是根据 ${listings} 套房源估算的，请以各房源的页面为准。`,
    market_reading_fee: () => '正在读取一套房源的服务费',
    market_reading_place: ({ name }) => `正在读取${name}`,
    market_places_unread: ({ places, loads }) =>
      `还没有读完：还有 ${places} 个地点没有读到，大约还要打开 ${loads} 个页面。`,
    market_place_misfit: ({ field, groupBy }) =>
      `指定了${nameInChinese(field)}，就不能按${GROUPS_ZH[groupBy]}分组。区域可以按城区（district）或商圈（area）分组，地铁可以按线路（line）或车站（station）分组，关键词不能分组。`,
    market_place_not_in_menu: ({ field }) =>
      `网站的${nameInChinese(field)}菜单里找不到其中一个名字。请写成“上级/下级”，例如 海淀/西二旗。`,
    market_filter_not_set: ({ field, value, reason, options }, say) =>
      `没能设置${nameInChinese(field)}“${value}”。${say(reason)}可选：${options.join('、')}。`,
    market_part_listed: ({ first, last, total }) =>
      `共 ${total} 个地点，按租金从低到高，这里列出的是第 ${first} 到第 ${last} 个。`,
    market_rest_at_offset: ({ next }) => `把 offset 设为 ${next} 再查一次，可以接着看。`,
    market_rest_when_finished: () => '所有地点都读完之后，才能列出其余的。',
  },
};
