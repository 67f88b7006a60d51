import { distance } from 'fastest-levenshtein';

/** The page's "any" option. Selecting it resets a field, so it is never a value. */
export const ANY = '不限';

/** The source of a pattern for the city that people put before a place. */
export const CITY_PREFIX = '(?:北京|上海|深圳|杭州|南京|成都|武汉|广州|天津|苏州)市?';

/** Typed text without full-width forms, invisible characters or stray spaces. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Cs}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Most labels are their own keys, and a search by commute compares hundreds with each other. */
const PLAIN_LABEL = /^[\d/\u4e00-\u9fa5]*$/;

/** Equal for all spellings of one label: `４０～６０ m²` and `40-60㎡`. */
export function labelKey(label: string): string {
  if (PLAIN_LABEL.test(label) && !label.includes('米')) {
    return label;
  }
  return tidy(label)
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/[~〜‐-―−]/g, '-')
    .replaceAll('≤', '<=')
    .replace(/平方米|平米/g, 'm2');
}

export function sameLabel(a: string, b: string): boolean {
  return a === b || labelKey(a) === labelKey(b);
}

/**
 * The candidates most like `wanted`, best first. A `parent/child` candidate also counts by its
 * child.
 */
export function nearest(wanted: string, candidates: readonly string[], most = 5): string[] {
  const key = labelKey(wanted);
  const overlaps = (other: string): boolean =>
    other.includes(key) || (key.includes(other) && !key.includes('/'));
  const gap = (other: string): number =>
    distance(key, other) / Math.max(key.length, other.length, 1) - (overlaps(other) ? 0.3 : 0);
  return candidates
    .map((candidate) => {
      const other = labelKey(candidate);
      return {
        candidate,
        gap: Math.min(gap(other), gap(other.slice(other.indexOf('/') + 1)) + 0.01),
      };
    })
    .sort((a, b) => a.gap - b.gap)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

export function isChildOf(value: string, parent: string): boolean {
  return labelKey(value).startsWith(`${labelKey(parent)}/`);
}
