// The facts in a card's title and in the alt text of its photo.
import { normaliseFact } from '@ziroom/detail-parser';

/** A name, then the last layout in the title: `3居室-02卧`, `3居+·02卧`, `两居`, `2室1厅`, `开间`. */
const BEFORE_LAYOUT = /^(?<name>.+)(?:(?:10|[1-9一二两三四五六七八九十])(?:居|室.厅)|开间)/;
const TRAILING_SEPARATORS = /[\s·•・-]+$/;
/** `合租·`, `自如友家·`. */
const PREFIX = /^[^·•・]{2,4}[·•・]\s*/;

/** A 2023 title ends in the direction, as in `3居室-南卧`. */
export function orientationInTitle(title: string): string | undefined {
  return /-(?<direction>[东南西北]{1,4})卧?$/.exec(normaliseFact(title))?.groups?.direction;
}

/**
 * The community in a card's title, with and without what may be a prefix.
 * Its name may end in a digit: `首创天禧683居室` is a three-bedroom flat.
 */
function communitiesInTitle(title: string): string[] {
  const beforeLayout = BEFORE_LAYOUT.exec(normaliseFact(title))?.groups?.name ?? '';
  const name = beforeLayout.replace(TRAILING_SEPARATORS, '');
  return [name, name.replace(PREFIX, '')].filter(Boolean);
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
