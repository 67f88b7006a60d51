// Why a one-call search that ran to its end has no room to show.
import type { Judgement } from '@ziroom/analysis';
import { counted, type Messages, nameInChinese } from '@ziroom/core';

/** A rule, or whatever else leaves a room out. */
export type Remover = (Judgement & { readonly kind: 'fail' | 'unknown' })['rule'];

export type EmptyNote =
  | { readonly code: 'no_room_matches' | 'no_room_known_to_match' | 'nothing_was_relaxed' }
  | {
      readonly code: 'site_filter_left_none';
      readonly field: string;
      readonly values: readonly string[];
    }
  | {
      readonly code: 'rooms_left_out';
      readonly count: number;
      readonly by: Remover;
      readonly values: readonly string[];
    };

/** Each takes the values that were asked for. */
type Reasons = Readonly<Record<Remover, (asked: string) => string>>;

/** Each completes "We left out 3 rooms …". */
const REASONS_IN_ENGLISH: Reasons = {
  min_area: (area) => `smaller than ${area} ㎡ (min_area)`,
  max_rent_per_sqm: (rent) => `costing more than ${rent} yuan per ㎡ (max_rent_per_sqm)`,
  max_metro_distance_m: (walk) => `more than ${walk} m from the metro (max_metro_distance_m)`,
  exclude_top_floor: () => 'on the top floor (exclude_top_floor)',
  exclude_ground_floor: () => 'on or below the ground floor (exclude_ground_floor)',
  max_bedrooms: (most) => `in a flat of more than ${most} bedrooms (max_bedrooms)`,
  facing: (sides) => `not facing ${sides} (facing)`,
  short_lease: () =>
    'whose lease must end within three months (give lease_months to see those that would do)',
  same_flat: () => 'already given among the other_rooms of an item',
  required_tags: (tags) => `lacking a tag that you require (required_tags: ${tags})`,
  excluded_tags: (tags) => `with a tag that you exclude (excluded_tags: ${tags})`,
  roommate_gender: (gender) => `where not every roommate is ${gender} (roommate_gender)`,
  max_monthly_total: (total) =>
    `costing more than ${total} yuan a month with the service fee (max_monthly_total)`,
  move_in_by: (date) => `that you could not move into by ${date} (move_in_by)`,
  lease_months: (months) => `not offered on a ${months}-month lease (lease_months)`,
  min_vacant_rooms: (rooms) =>
    `where fewer than ${rooms} rooms are vacant and within the budget (min_vacant_rooms)`,
  community: (names) => `outside the communities that you named (community: ${names})`,
  excluded_communities: (names) =>
    `in a community that you exclude (excluded_communities: ${names})`,
  commute: () => 'from which the commute takes too long (max_minutes)',
  kinds: (kinds) => `of another kind than you asked for (kinds: ${kinds})`,
  rejected: () => 'that you marked as rejected',
  reserved: () => 'that someone has already reserved (已预订)',
  gone: () => 'that the site has since let or taken down',
  daily_rent: (range) =>
    `let by the day, whose rent for 30 days is outside the range of ${range} yuan`,
};

/** Each completes "有 3 套…". */
const REASONS_IN_CHINESE: Reasons = {
  min_area: (area) => `面积不到 ${area} ㎡`,
  max_rent_per_sqm: (rent) => `每平米租金超过 ${rent} 元`,
  max_metro_distance_m: (walk) => `离地铁超过 ${walk} 米`,
  exclude_top_floor: () => '在顶层',
  exclude_ground_floor: () => '在一层或地下',
  max_bedrooms: (most) => `所在的房子超过 ${most} 居室`,
  facing: (sides) => `不朝${sides}`,
  short_lease: () => '的租约三个月内就到期（想短租的话，请写明租期月数）',
  same_flat: () => '已经作为同屋的空房列出',
  required_tags: (tags) => `缺少你要求的标签（${tags}）`,
  excluded_tags: (tags) => `带有你不要的标签（${tags}）`,
  roommate_gender: () => '的室友性别不合要求',
  max_monthly_total: (total) => `加上服务费每月超过 ${total} 元`,
  move_in_by: (date) => `到 ${date} 还不能入住`,
  lease_months: (months) => `不能签 ${months} 个月`,
  min_vacant_rooms: (rooms) => `所在的房子里，预算内的空房不到 ${rooms} 间`,
  community: (names) => `不在你指定的小区（${names}）`,
  excluded_communities: (names) => `在你不要的小区（${names}）`,
  commute: () => '通勤时间超过时限',
  kinds: () => '不是你要找的房源种类',
  rejected: () => '是你排除过的',
  reserved: () => '已被别人预订',
  gone: () => '已经租出或下架',
  daily_rent: (range) => `按天计租，按 30 天算不在 ${range} 元的范围内`,
};

export const EMPTY_MESSAGES: Messages<EmptyNote> = {
  en: {
    no_room_matches: () => 'No room matches.',
    no_room_known_to_match: () => 'No room is known to match.',
    nothing_was_relaxed: () => 'The search ran to its end, and no condition was relaxed.',
    site_filter_left_none: ({ field, values }) =>
      `The site has nothing left once ${field} is set to ${values.join(', ')}.`,
    rooms_left_out: ({ count, by, values }) =>
      `We left out ${counted(count, 'room')} ${REASONS_IN_ENGLISH[by](values.join(', '))}.`,
  },
  zh: {
    no_room_matches: () => '没有符合条件的房源。',
    no_room_known_to_match: () => '没有能确定符合条件的房源。',
    nothing_was_relaxed: () => '搜索已正常完成，没有替你放宽任何条件。',
    site_filter_left_none: ({ field, values }) =>
      `加上“${nameInChinese(field)}：${values.join('、')}”这个条件后，网站上就没有房源了。`,
    rooms_left_out: ({ count, by, values }) =>
      `有 ${count} 套${REASONS_IN_CHINESE[by](values.join('、'))}，没有列入。`,
  },
};
