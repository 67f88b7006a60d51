// The facts in a card's title and in the alt text of its photo.
import { normaliseFact } from '@ziroom/detail-parser';

/** A name, then the last layout in the title: `3居室-02卧`, `3居+·02卧`, `两居`, `2室1厅`, `开间`. */
const BEFORE_LAYOUT = /^(?<name>.+)(?:(?:10|[1-9一二两三四五六七八九十])(?:居|室.厅)|开间)/;
const BEDROOMS = /^.*(?<count>10|[1-9一二两三四五六七八九十])(?:居室?|室)(?<more>\+)?/;
const NUMERALS = '一二三四五六七八九十';
const TRAILING_SEPARATORS = /[\s·•・-]+$/;
/** `合租·`, `自如友家·`. */
const RENTAL_PREFIX = /^(?:自如)?(?:合租|整租|友家)\s*[·•・]\s*/;
/** Another product's prefix, or the start of a name such as `示例·花园`. */
const PREFIX = /^[^·•・]{2,4}[·•・]\s*/;

/** A 2023 title ends in the direction, as in `3居室-南卧`. */
export function orientationInTitle(title: string): string | undefined {
  return /-(?<direction>[东南西北]{1,4})卧?$/.exec(normaliseFact(title))?.groups?.direction;
}

/**
 * The community in a card's title, with and without what may be a prefix.
 * Its name may end in a digit: `首创天禧683居室` is a three-bedroom flat.
 */
export function communitiesInTitle(title: string): string[] {
  const beforeLayout = BEFORE_LAYOUT.exec(normaliseFact(title))?.groups?.name ?? '';
  const name = beforeLayout.replace(TRAILING_SEPARATORS, '').replace(RENTAL_PREFIX, '');
  return [...new Set([name, name.replace(PREFIX, '')])].filter(Boolean);
}

/** The bedrooms of the flat in a title or a layout. `3居+` has more than it says, so gives none. */
export function bedroomsIn(words: string): number | undefined {
  const found = BEDROOMS.exec(normaliseFact(words))?.groups;
  if (!found?.count) {
    return words.includes('开间') ? 1 : undefined;
  }
  if (found.more) {
    return undefined;
  }
  const numeral = found.count.replace('两', '二');
  return Number(numeral) || NUMERALS.indexOf(numeral) + 1;
}

/** A shared flat's title names the room, as in `3居室-02卧`, and since 2025 has no prefix. */
export function isWholeFlatTitle(title: string): boolean {
  return /^(?:自如)?整租/.test(title) || /^(?!(?:自如)?(?:合租|友家)).*\d居室?$/.test(title);
}

/** The list rent follows straight on the community's name: `武汉合租示例花园1430租房户型实景图`. */
export function rentInAlt(alt: string, title: string): number | undefined {
  const upToRent = /^(?<head>.*\d)租房/.exec(normaliseFact(alt))?.groups?.head ?? '';
  const community = communitiesInTitle(title).find((name) => upToRent.includes(name));
  if (!community) {
    return undefined;
  }
  const fewestRentDigits = 2;
  const latestStart = upToRent.length - community.length - fewestRentDigits;
  const start = upToRent.lastIndexOf(community, latestStart);
  const digits = upToRent.slice(start + community.length);
  return /^[1-9]\d{1,4}$/.test(digits) ? Number(digits) : undefined;
}
