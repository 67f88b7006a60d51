// What a search says of its picks and its relaxations.
import { type AnyNote, counted, type Messages } from '@ziroom/core';

export type AdviceNote =
  | { readonly code: 'picks_come_first'; readonly count: number }
  | { readonly code: 'picks_from_cheapest_part'; readonly upTo: number }
  | { readonly code: 'few_picks_beat_the_rest' | 'trying_relaxations' | 'no_relaxation_helps' }
  | { readonly code: 'relaxations_offered'; readonly count: number }
  | { readonly code: 'relaxations_not_all_tried'; readonly cause?: AnyNote };

export const ADVICE_MESSAGES: Messages<AdviceNote> = {
  en: {
    picks_come_first: ({ count }) =>
      `Look first at the ${counted(count, 'room')} in picks, and tell the user why of each.`,
    picks_from_cheapest_part: ({ upTo }) =>
      `The search is wide, so the picks are from the rooms up to ${upTo} yuan. Give a budget or a place for picks from all.`,
    few_picks_beat_the_rest: () =>
      'There are fewer than three picks: every other match has a grave drawback, or is no cheaper, nearer or larger.',
    trying_relaxations: () => 'Looking for the smallest change that would give more rooms',
    no_relaxation_helps: () => 'No small change to one or two conditions would give more.',
    relaxations_offered: ({ count }) =>
      `relaxations has ${counted(count, 'change')} that would give more: ask the user before you send one.`,
    relaxations_not_all_tried: ({ cause }, say) =>
      `Not every looser condition could be tried, so others may help too.${cause ? ` ${say(cause)}` : ''}`,
  },
  zh: {
    picks_come_first: ({ count }) => `建议先看挑出来的 ${count} 套。`,
    picks_from_cheapest_part: ({ upTo }) =>
      `范围太大，推荐的房源是从 ${upTo} 元以内的里挑的。想从全部房源里挑，请写明预算或地点。`,
    few_picks_beat_the_rest: () =>
      '推荐不到三套：其余的要么有明显的缺点，要么价格、通勤和面积都不占优。',
    trying_relaxations: () => '正在看放宽哪个条件能多找到几套',
    no_relaxation_helps: () => '稍微放宽一两个条件，也不会有更多房源。',
    relaxations_offered: ({ count }) => `有 ${count} 种放宽的办法能多找到几套。`,
    relaxations_not_all_tried: ({ cause }, say) =>
      `有些放宽的办法没来得及试，也可能有用。${cause ? say(cause) : ''}`,
  },
};
