// The answer of a one-call search: which rooms these are, and out of how many.
import { counted, type Messages, nameInChinese } from '@ziroom/core';

/** For each ranking, the word for its best rooms in English and in Chinese. */
const BEST = {
  rent: ['cheapest', '最便宜'],
  price_asc: ['cheapest', '最便宜'],
  price_desc: ['most expensive', '最贵'],
  area: ['largest', '面积最大'],
  area_desc: ['largest', '面积最大'],
  area_asc: ['smallest', '面积最小'],
  rent_per_sqm: ['cheapest per ㎡', '每平米租金最低'],
  metro_distance: ['nearest to the metro', '离地铁最近'],
  commute: ['nearest to work', '通勤时间最短'],
  value: ['best in value', '性价比最高'],
} as const;

export type Order = keyof typeof BEST;

/** The rooms that match: all of them, counted or not, or only those that were found so far. */
export type Matches =
  { readonly kind: 'all' | 'so_far'; readonly count: number } | { readonly kind: 'uncounted' };

interface Shown {
  readonly count: number;
  readonly matches: Matches;
}

export type SummaryNote =
  | ({ readonly code: 'best_matches_shown'; readonly order: Order } & Shown)
  /** `order` is absent if none of the rooms could be ranked. */
  | ({ readonly code: 'some_matches_shown' | 'every_match_shown'; readonly order?: Order } & Shown)
  | { readonly code: 'no_match_so_far'; readonly read: number }
  | { readonly code: 'search_not_as_asked'; readonly fields: readonly string[] }
  | { readonly code: 'rooms_lack_facts' | 'rest_is_no_better'; readonly count: number }
  | { readonly code: 'one_place_served'; readonly field: string }
  | { readonly code: 'unranked_come_last' | 'searched_stations_in_reach' }
  | { readonly code: 'ranking_of_all'; readonly order: Order }
  | { readonly code: 'ranking_of_read'; readonly order: Order; readonly read: number }
  | { readonly code: 'ranking_not_begun' };

function matchesInEnglish(matches: Matches): string {
  switch (matches.kind) {
    case 'all':
      return `${matches.count === 2 ? 'the' : 'all'} ${matches.count} rooms that match`;
    case 'so_far':
      return `the ${matches.count} matching rooms found so far`;
    case 'uncounted':
      return 'all the rooms on the site that match';
  }
}

function matchesInChinese(matches: Matches): string {
  switch (matches.kind) {
    case 'all':
      return `符合条件的房源共 ${matches.count} 套，这是其中`;
    case 'so_far':
      return `目前找到 ${matches.count} 套符合条件的房源，这是其中`;
    case 'uncounted':
      return '这是网站上所有符合条件的房源中';
  }
}

function orderInEnglish({ count, order }: { count: number; order?: Order }): string {
  return order && count > 1 ? `, ${BEST[order][0]} first` : '';
}

function orderInChinese({ count, order }: { count: number; order?: Order }): string {
  return order && count > 1 ? `，${BEST[order][1]}的排在前面` : '';
}

export const SUMMARY_MESSAGES: Messages<SummaryNote> = {
  en: {
    best_matches_shown: ({ count, order, matches }) =>
      `${count === 1 ? 'This is the' : `These are the ${count}`} ${BEST[order][0]} of ${matchesInEnglish(matches)}.`,
    some_matches_shown: (note) =>
      `${note.count === 1 ? 'This is one' : `These are ${note.count}`} of ${matchesInEnglish(note.matches)}${orderInEnglish(note)}.`,
    every_match_shown: (note) => {
      if (note.count > 1) {
        return `These are ${matchesInEnglish(note.matches)}${orderInEnglish(note)}.`;
      }
      return note.matches.kind === 'so_far'
        ? 'This is the only matching room found so far.'
        : 'This is the only room that matches.';
    },
    no_match_so_far: ({ read }) =>
      `No match has been found in the ${counted(read, 'room')} read so far.`,
    search_not_as_asked: ({ fields }) =>
      `The search as asked could not be made, which is not the same as no results: see unapplied. partial_matches ignores ${fields.join(', ')}.`,
    rooms_lack_facts: ({ count }) =>
      `We left out ${counted(count, 'room')} for which we could not tell whether every condition is met.`,
    one_place_served: ({ field }) =>
      `Of the places given, the results are from filters.${field} alone.`,
    rest_is_no_better: ({ count }) =>
      `We did not check every other room, since none can beat ${count === 1 ? 'it' : 'these'}.`,
    unranked_come_last: () =>
      'Daily lets, and rooms that lack the figure to rank by, count as last.',
    searched_stations_in_reach: () => 'We searched the metro stations within reach of the commute.',
    ranking_of_all: ({ order }) => `${order}: best of all`,
    ranking_of_read: ({ order, read }) => `${order}: best of ${read} read`,
    ranking_not_begun: () => 'none yet',
  },
  zh: {
    best_matches_shown: ({ count, order, matches }) =>
      `${matchesInChinese(matches)}${BEST[order][1]}的 ${count} 套。`,
    some_matches_shown: (note) =>
      `${matchesInChinese(note.matches)}的 ${note.count} 套${orderInChinese(note)}。`,
    every_match_shown: (note) =>
      note.matches.kind === 'so_far'
        ? `目前只找到这 ${note.count} 套符合条件的房源${orderInChinese(note)}。`
        : `符合条件的房源一共就这 ${note.count} 套${orderInChinese(note)}。`,
    no_match_so_far: ({ read }) => `已经看过 ${read} 套，还没有找到符合条件的。`,
    search_not_as_asked: ({ fields }) =>
      `没能按你的条件搜索，这不等于没有结果。没设上的是：${fields.map(nameInChinese).join('、')}。`,
    rooms_lack_facts: ({ count }) => `有 ${count} 套因为信息不全，判断不了是否符合条件，没有列入。`,
    one_place_served: ({ field }) => `你给的几种地点里，结果只来自${nameInChinese(field)}。`,
    rest_is_no_better: () => '其余房源不可能排得更靠前，所以没有全部看完。',
    unranked_come_last: () => '按天计租的和缺少排名所需信息的房源排在最后。',
    searched_stations_in_reach: () => '搜索范围是通勤可达的地铁站。',
    ranking_of_all: ({ order }) => `全部房源里${BEST[order][1]}的`,
    ranking_of_read: ({ order, read }) => `已看过的 ${read} 套里${BEST[order][1]}的`,
    ranking_not_begun: () => '还没有排名',
  },
};
