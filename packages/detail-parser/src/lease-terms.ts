// The leases on offer, from 签约时长 and from tags such as `可短签2-4个月` and `最多签至2026/03/01`.

import { addMonths, dayAfter, type Listing } from '@ziroom/core';
import { dateIn } from './availability.ts';
import { normaliseFact } from './wording.ts';

export const USUAL_LEASE_MONTHS = 12;

/** A card has only the tags and the date. */
export type LeaseFacts = Pick<Listing, 'tags' | 'lease' | 'rent_note' | 'available_from'>;

export interface MonthSpan {
  readonly min: number;
  readonly max: number;
}

export interface LeaseTerms {
  /** The lengths that are stated. */
  readonly spans: readonly MonthSpan[];
  /** 可短签 with no length beside it. */
  readonly hasUnstatedShortTerm: boolean;
  /** No lease can run past this day. */
  readonly lastDay?: string;
  /** From `需租满67天`. */
  readonly fewestDays?: number;
}

const ABOUT_LEASE = /短签|短租|长租|签至|签约至|租期/;
const MONTH_RANGE = /(?<min>\d+)(?:个月)?[-~–—至到](?<max>\d+)个月/;
const MONTH_BOUND =
  /(?<before><=?|≤|最[多长短少])?[可租签]*(?<count>\d+)个月(?<after>以[上下内]|起|内)?/;
const YEARS = /(?<!\d)(?<count>[1-9一两二三四五])年(?<after>及?以上|起|以[下内])?/g;
const YEAR_COUNTS: Readonly<Record<string, number>> = { 一: 1, 两: 2, 二: 2, 三: 3, 四: 4, 五: 5 };
const LAST_DAY = /(?<limit>最[多长晚迟])?可?(?:签约?|租期?)[至到]:?(?<date>[\d\-/.年月]+)/;

function monthSpanIn(words: string): MonthSpan | undefined {
  const range = MONTH_RANGE.exec(words)?.groups;
  if (range) {
    return { min: Number(range.min), max: Number(range.max) };
  }
  const bound = MONTH_BOUND.exec(words)?.groups;
  if (!bound) {
    return undefined;
  }
  const count = Number(bound.count);
  const qualifier = `${bound.before ?? ''}${bound.after ?? ''}`;
  if (/以上|起|最[短少]/.test(qualifier)) {
    return { min: count, max: Math.max(count, USUAL_LEASE_MONTHS) };
  }
  return { min: qualifier ? 1 : count, max: count };
}

/** A long lease runs from a year up. In `长租1年以上 长租2年` the last words are the exact ones. */
function yearSpanIn(words: string): MonthSpan | undefined {
  const found = [...words.matchAll(YEARS)].at(-1)?.groups;
  if (!found?.count) {
    return undefined;
  }
  const months = (YEAR_COUNTS[found.count] ?? Number(found.count)) * 12;
  if (found.after === undefined) {
    return { min: USUAL_LEASE_MONTHS, max: months };
  }
  if (/以上|起/.test(found.after)) {
    return { min: USUAL_LEASE_MONTHS, max: Infinity };
  }
  return { min: months > USUAL_LEASE_MONTHS ? USUAL_LEASE_MONTHS : 1, max: months - 1 };
}

/** Whether a lease of `months` that starts on `start` is over by the end of `lastDay`. */
export function endsInTime(start: string, months: number, lastDay: string): boolean {
  return addMonths(start, months) <= dayAfter(lastDay);
}

/**
 * `可长租1年 | 可签约至2023-08-27` only spells out when a year's lease signed that day would end.
 * Such a date is a limit only if it cuts the stated term short by over a month. One that is
 * already past comes from an old copy of the page.
 */
function onlyRestatesTerm(date: string, words: string, start: string | undefined): boolean {
  const term = yearSpanIn(words);
  if (!term || term.max === Infinity) {
    return false;
  }
  return start === undefined || date < start || endsInTime(start, term.max - 1, date);
}

function lastDayIn(words: string, start: string | undefined): string | undefined {
  const found = LAST_DAY.exec(words)?.groups;
  const date = dateIn(found?.date ?? '');
  if (!date || (!found?.limit && onlyRestatesTerm(date, words, start))) {
    return undefined;
  }
  return date;
}

export function leaseTermsOf(facts: LeaseFacts): LeaseTerms {
  const wordings = [facts.lease ?? '', ...facts.tags.filter((tag) => ABOUT_LEASE.test(tag))].map(
    (words) => normaliseFact(words).replaceAll(' ', ''),
  );
  const shortSpans = wordings.flatMap((words) => monthSpanIn(words) ?? []);
  const lastDays = wordings.flatMap((words) => lastDayIn(words, facts.available_from) ?? []);
  const fewestDays = /租满(?<days>\d+)天/.exec(facts.rent_note ?? '')?.groups?.days;
  return {
    spans: [...shortSpans, ...wordings.flatMap((words) => yearSpanIn(words) ?? [])],
    hasUnstatedShortTerm:
      shortSpans.length === 0 && wordings.some((words) => /(?<!不可?|不支持)短[签租]/.test(words)),
    lastDay: lastDays.toSorted().at(0),
    fewestDays: fewestDays === undefined ? undefined : Number(fewestDays),
  };
}
