// When a home is free, from wordings such as `预计2023-02-12可入住` and `随时入住`.
import { addMonths, isoDate, nextDate } from '@ziroom/core';
import { normaliseFact } from './wording.ts';

const FULL_DATE = /(?<year>20\d\d)\s*[-/.年]\s*(?<month>\d\d?)\s*[-/.月]\s*(?<day>\d\d?)(?!\d)/;
/** `1月15日` or `01-15`, but not a span such as `3-5天`. */
const DAY_OF_YEAR = /(?<![\d\-/.年])(?<month>\d\d?)[-/.月](?<day>\d\d?)(?![\d\-/.天周个])/;
const AT_ONCE = /(?<!不可?)(?:随时|立即|即刻|即可|马上)可?入住|^随时$/;

/** The first date that has its year. */
export function dateIn(words: string): string | undefined {
  const found = FULL_DATE.exec(normaliseFact(words))?.groups;
  return found && isoDate(Number(found.year), Number(found.month), Number(found.day));
}

export function isFreeAtOnce(available: string): boolean {
  return AT_ONCE.test(available) && !/\d/.test(normaliseFact(available));
}

/** Without `today`, only a date with its year can be given. */
export function availableFrom(available: string | undefined, today?: string): string | undefined {
  if (!available) {
    return undefined;
  }
  const stated = dateIn(available);
  if (stated || !today) {
    return stated;
  }
  if (isFreeAtOnce(available)) {
    return today;
  }
  const found = DAY_OF_YEAR.exec(normaliseFact(available))?.groups;
  // An expected day may have just gone by, and does not then mean next year's.
  return found && nextDate(Number(found.month), Number(found.day), addMonths(today, -1));
}

/** The home with `available_from`, if its wording gives a date. */
export function withDateFree<Home extends { available?: string }>(
  home: Home,
  today?: string,
): Home {
  const available_from = availableFrom(home.available, today);
  return available_from ? { ...home, available_from } : home;
}
