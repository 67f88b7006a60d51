// The facts of a comparison's row in a renter's words, as plain text.
import { areaPhrase, joinPresent, occupantPhrase, orientationPhrase } from '@ziroom/detail-parser';
import type { Compared } from './comparison-row.ts';
import { distinct, type Trait, traitsOf } from './differences.ts';

export const TRAIT_NAMES: Readonly<Record<Trait, string>> = {
  daily_rent: '按天计租，不能与月租直接相比',
  top_floor: '在顶层',
  ground_floor: '在一层或地下',
  no_roommates_yet: '还没有室友，以后入住的人性别未知',
};

const UNREAD_CAUSES: Readonly<Record<string, string>> = {
  listing_not_found: '已出租或已下架',
  access_blocked: '被网站拦截，不代表已下架',
  timeout: '没来得及读取',
  invalid_argument: '不是可以读取的房源链接',
  site_unavailable: '自如网站暂时打不开',
  parse_error: '页面无法识别，网站可能改版了',
  browser_unavailable: '浏览器没能启动',
};

/** Why a listing is left out, from the code of its error. */
export function leftOutPhrase(code: string): string {
  return UNREAD_CAUSES[code] ?? '未能读取，不代表已下架';
}

export function traitPhrases(row: Compared): string[] {
  return traitsOf(row).map((trait) => TRAIT_NAMES[trait]);
}

export function distancePhrase(metres: number | undefined): string {
  if (metres === undefined) {
    return '';
  }
  return metres < 1000 ? `${metres} 米` : `${(metres / 1000).toFixed(1)} 公里`;
}

export function roomPhrase(row: Compared): string {
  return joinPresent([
    row.rental_mode,
    row.layout,
    areaPhrase(row.area),
    orientationPhrase(row.orientation),
  ]);
}

/** Such as `女 2，空房 1`. */
export function roommatesPhrase(row: Compared): string {
  if (!row.roommates) {
    return row.rental_mode === '整租' ? '无（整租）' : '';
  }
  const occupants = row.roommates.map(occupantPhrase);
  const countOf = (kind: string): number => occupants.filter((other) => other === kind).length;
  return joinPresent(distinct(occupants).map((kind) => `${kind} ${countOf(kind)}`));
}
