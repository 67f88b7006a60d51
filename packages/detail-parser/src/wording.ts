// How the site words its facts, in 2019-23 and in 2025-26. Cards and detail pages share it.
import { type Item, present } from './schemas.ts';

/** Facts are short; the cut keeps the patterns below from crawling over a runaway text. */
function plain(text: string): string {
  return text.slice(0, 200).normalize('NFKC');
}

export function areaIn(text: string): number | undefined {
  const area = /(?<![\d.])(\d+(?:\.\d+)?)\s*(?:m2|平)/i.exec(plain(text))?.[1];
  return Number(area) || undefined;
}

export function floorsIn(text: string): Pick<Item, 'floor' | 'total_floors'> {
  const match = /(?<![\d./])(-|地下|负|B)?(\d{1,3})\s*层?\s*\/\s*共?(\d{1,3})(?![\d/])/.exec(plain(text));
  return match ? { floor: Number(match[2]) * (match[1] ? -1 : 1), total_floors: Number(match[3]) } : {};
}

export function orientationIn(text: string): string | undefined {
  return /(?:朝向?|^)([东南西北]{1,4})向?(?=$|[\s|])/.exec(plain(text))?.[1];
}

/** A 2023 title ends in the direction, as in `3居室-南卧`. */
export function orientationInTitle(title: string): string | undefined {
  return /-([东南西北]{1,4})卧?$/.exec(plain(title))?.[1];
}

const LINE = /^((?:(?:[^()线]{2,}|支)线(?:\([^()]*\))?)+(?:[^()]{1,3}段)?|磁悬浮|[^()]{2,4}城际)(.{2,})$/;

export function metroIn(text: string): Item['metro'] {
  const match = /距离?(.{1,50}?)站(?:步行)?约?(\d+(?:\.\d+)?)(米|m|公里|km)/.exec(plain(text).replaceAll(' ', ''));
  if (!match) return undefined;
  const [, place = '', distance, unit] = match;
  const [, line, station = place] = LINE.exec(place) ?? [];
  return present({
    line,
    station,
    distance_m: Math.round(Number(distance) * (unit === '米' || unit === 'm' ? 1 : 1000)),
  });
}

const STATUSES = new Map([
  ['sign', '可签约'],
  ['presign', '可预签'],
  ['book', '可预订'],
  ['release', '待释放'],
  ['turn', '转租'],
]);

const RESERVED = '已预订';

/**
 * The status that a class such as `pre_sign` or `iconicon_book` stands for, or else a tag.
 * The tag 已预订 wins over any class: someone has taken the room, whatever it was offered as.
 */
export function statusOf(classes: readonly string[], tags: readonly string[]): string | undefined {
  if (tags.some((tag) => /^已被?预[订定]/.test(tag))) {
    return RESERVED;
  }
  const byClass = classes.map((name) => STATUSES.get(name.replace(/^iconicon_/, '').replace('_', ''))).find(Boolean);
  return byClass ?? [...STATUSES.values()].find((status) => tags.includes(status) || tags.includes(`自如客${status}`));
}

/** A name, then the last layout in the title: `3居室-02卧`, `3居+·02卧`, `两居`, `2室1厅`, `开间`. */
const BEFORE_LAYOUT = /^(.+)(?:(?:10|[1-9一二两三四五六七八九十])(?:居|室.厅)|开间)/;

/**
 * The community in a card's title, with and without what may be a prefix such as `合租·`.
 * Its name may end in a digit: `首创天禧683居室` is a three-bedroom flat.
 */
function communitiesInTitle(title: string): string[] {
  const name = BEFORE_LAYOUT.exec(plain(title))?.[1]?.replace(/[\s·•・-]+$/, '') ?? '';
  return [name, name.replace(/^[^·•・]{2,4}[·•・]\s*/, '')].filter(Boolean);
}

/** The list rent in a photo's alt text, where it follows straight on the community's name. */
export function rentInAlt(alt: string, title: string): number | undefined {
  const head = /^(.*\d)租房/.exec(plain(alt))?.[1] ?? '';
  const community = communitiesInTitle(title).find((name) => head.includes(name));
  if (!community) {
    return undefined;
  }
  const start = head.lastIndexOf(community, head.length - community.length - 2);
  const digits = head.slice(start + community.length);
  return /^[1-9]\d{1,4}$/.test(digits) ? Number(digits) : undefined;
}

const DISTRICT = /^(.{1,9}?(?:区|县|(?<=..)市|周边))(.*)$/;
/** A 商圈 whose own name starts with 区: 区庄, 区府, 区政府. No 商圈 has a name of one character. */
const STARTS_WITH_QU = /^区(?:.$|政府|政务|医院|人民|委)/;

/**
 * A breadcrumb runs the district and the 商圈 together. The site puts 区 between them, even after
 * a name that ends in 区, 县 or 市: `静安区曹家渡`, `南山区区前海`.
 */
export function placeInCrumb(crumb: string): { district?: string; areaName: string } {
  const [, district, rest = crumb] = DISTRICT.exec(crumb) ?? [];
  if (!district || STARTS_WITH_QU.test(rest)) {
    return { district, areaName: rest };
  }
  return { district, areaName: rest.replace(/^区/, '').trim() };
}
