// How the site words its facts, in 2019-23 and in 2025-26. Cards and detail pages share it.
import { type Item, omitBlanks } from '@ziroom/core';

/** Full-width characters made plain. The cut keeps patterns from crawling over a runaway text. */
export function normaliseFact(text: string): string {
  return text.slice(0, 200).normalize('NFKC');
}

/** `约18㎡`, `9.5平米`. */
const AREA = /(?<![\d.])(?<area>\d+(?:\.\d+)?)\s*(?:m2|平)/i;

export function areaIn(text: string): number | undefined {
  const area = Number(AREA.exec(normaliseFact(text))?.groups?.area);
  return area > 0 ? area : undefined;
}

/** `5/17层`, `5层/共17层`, `地下1/6`, but not a date such as `2026/03/01`. */
const FLOORS =
  /(?<![\d./])(?<basement>-|地下|负|B)?(?<floor>\d{1,3})\s*层?\s*\/\s*共?(?<total>\d{1,3})(?![\d/])/;

export function floorsIn(text: string): Pick<Item, 'floor' | 'total_floors'> {
  const found = FLOORS.exec(normaliseFact(text))?.groups;
  if (!found) {
    return {};
  }
  const floor = Number(found.floor);
  return { floor: found.basement ? -floor : floor, total_floors: Number(found.total) };
}

/** `朝南`, `朝向东南`, `南北向`. */
const ORIENTATION = /(?:朝向?|^)(?<direction>[东南西北]{1,4})向?(?=$|[\s|])/;

export function orientationIn(text: string): string | undefined {
  return ORIENTATION.exec(normaliseFact(text))?.groups?.direction;
}

/** `距13号线武宁路站步行约581米`. */
const WALK_TO_STATION =
  /距离?(?<place>.{1,50}?)站(?:步行)?约?(?<distance>\d+(?:\.\d+)?)(?<unit>米|m|公里|km)/;
/** `13号线`, `4号线大兴线`, `8号线南段`, `磁悬浮`. */
const LINE = /(?:(?:[^()线]{2,}|支)线(?:\([^()]*\))?)+(?:[^()]{1,3}段)?|磁悬浮|[^()]{2,4}城际/;
const LINE_AND_STATION = new RegExp(`^(?<line>${LINE.source})(?<station>.{2,})$`);

export function metroIn(text: string): Item['metro'] {
  const walk = WALK_TO_STATION.exec(normaliseFact(text).replaceAll(' ', ''))?.groups;
  if (!walk?.place) {
    return undefined;
  }
  const named = LINE_AND_STATION.exec(walk.place)?.groups;
  const metresPerUnit = walk.unit === '米' || walk.unit === 'm' ? 1 : 1000;
  return omitBlanks({
    line: named?.line,
    station: named?.station ?? walk.place,
    distance_m: Math.round(Number(walk.distance) * metresPerUnit),
  });
}

const STATUS_BY_CLASS = new Map([
  ['sign', '可签约'],
  ['presign', '可预签'],
  ['book', '可预订'],
  ['release', '待释放'],
  ['turn', '转租'],
]);

const RESERVED = '已预订';

function statusOfClass(name: string): string | undefined {
  return STATUS_BY_CLASS.get(name.replace(/^iconicon_/, '').replace('_', ''));
}

/**
 * The status that a class such as `pre_sign` or `iconicon_book` stands for, or else a tag.
 * The tag 已预订 wins over any class: someone has taken the room, whatever it was offered as.
 */
export function statusOf(classes: readonly string[], tags: readonly string[]): string | undefined {
  if (tags.some((tag) => /^已被?预[订定]/.test(tag))) {
    return RESERVED;
  }
  const fromClass = classes.map(statusOfClass).find(Boolean);
  const fromTag = [...STATUS_BY_CLASS.values()].find(
    (status) => tags.includes(status) || tags.includes(`自如客${status}`),
  );
  return fromClass ?? fromTag;
}

const DISTRICT = /^(?<district>.{1,9}?(?:区|县|(?<=..)市|周边))(?<rest>.*)$/;
/** A 商圈 whose own name starts with 区: 区庄, 区府, 区政府. None has a name of one character. */
const STARTS_WITH_QU = /^区(?:.$|政府|政务|医院|人民|委)/;

/**
 * A breadcrumb runs the district and the 商圈 together. The site puts 区 between them, even after
 * a name that ends in 区, 县 or 市: `静安区曹家渡`, `南山区区前海`.
 */
export function placeInCrumb(crumb: string): { district?: string; areaName: string } {
  const found = DISTRICT.exec(crumb)?.groups;
  if (!found) {
    return { areaName: crumb };
  }
  const rest = found.rest ?? '';
  const areaName = STARTS_WITH_QU.test(rest) ? rest : rest.replace(/^区/, '').trim();
  return { district: found.district, areaName };
}
