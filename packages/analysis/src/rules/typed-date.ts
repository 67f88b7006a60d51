// A day as a renter types it.
import { addMonths, dayAfter, isoDate, nextDate, tidy } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';

export type DateProblem = 'ambiguous' | 'impossible' | 'no_day' | 'unreadable';

const NUMERALS = '〇一二三四五六七八九';
const NUMERAL_RUN = /[〇零一二三四五六七八九十]+/g;
const TIME_OF_DAY = /[T ]\d\d?:\d\d.*$/;
/** The words round a date in `最晚2月1日之前入住`. */
const WORDS_AROUND = /^(?:最[晚迟]|在)+|(?:[之以]?前)?(?:可?入住)?。?$/g;
const YEARS_AHEAD: Readonly<Record<string, number>> = { 今: 0, 明: 1, 后: 2 };

const SPELLINGS = [
  /^(?<year>\d{4})[-/.年 ](?<month>\d\d?)[-/.月 ](?<day>\d\d?)[日号]?$/,
  /^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)$/,
  /^(?:(?<year>\d{4}|\d\d|[今明后])年)?(?<month>\d\d?)月(?:(?<day>\d\d?)[日号]?|(?<end>底|末))$/,
  /^(?<month>\d\d?)[-/.](?<day>\d\d?)[日号]?$/,
];
/** `01/02/2027` and `27/2/1`: each country has its own order. */
const UNCLEAR_ORDER = /^\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d?)$/;
const MONTH_ALONE = /^(?:.{1,4}年)?\d\d?月(?:份|初|中|[上中下]旬)?$|^\d{4}[-/.]\d\d?$/;

/** `二〇二七` is 2027, and `二十一` is 21. */
function toDigits(numerals: string): string {
  const digits = numerals
    .replace(/^十/, '一十')
    .replace(/十$/, '〇')
    .replaceAll('十', '')
    .replaceAll('零', '〇');
  return [...digits].map((digit) => NUMERALS.indexOf(digit)).join('');
}

function plainSpelling(typed: string): string {
  return tidy(typed)
    .replace(TIME_OF_DAY, '')
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(WORDS_AROUND, '')
    .replace(/[‐-―−]/g, '-')
    .replaceAll('。', '.')
    .replace(NUMERAL_RUN, toDigits);
}

function yearOf(written: string, today: string): number {
  const ahead = YEARS_AHEAD[written];
  if (ahead !== undefined) {
    return Number(today.slice(0, 4)) + ahead;
  }
  return Number(written.length === 2 ? `20${written}` : written);
}

function dateOf(parts: Partial<Record<string, string>>, today: string): string | undefined {
  const month = Number(parts.month);
  // January has 31 days, so months added to its last day land on the last day of any month.
  if (parts.end && month >= 1 && month <= 12) {
    const thisYear = addMonths(`${yearOf(parts.year ?? '今', today)}-01-31`, month - 1);
    const nextYear = addMonths(`${yearOf('明', today)}-01-31`, month - 1);
    return parts.year || thisYear >= today ? thisYear : nextYear;
  }
  const day = Number(parts.day);
  return parts.year ? isoDate(yearOf(parts.year, today), month, day) : nextDate(month, day, today);
}

/** An ISO date. A day without a year is the next such day, today included. */
export function readTypedDate(typed: string, today: string): Result<string, DateProblem> {
  const text = plainSpelling(typed);
  if (/^(?:今天|现在|立即|马上|随时)$/.test(text)) {
    return ok(today);
  }
  if (text === '明天') {
    return ok(dayAfter(today));
  }
  const parts = SPELLINGS.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  if (parts) {
    const date = dateOf(parts, today);
    return date?.startsWith('20') ? ok(date) : err('impossible');
  }
  if (UNCLEAR_ORDER.test(text)) {
    return err('ambiguous');
  }
  return err(MONTH_ALONE.test(text) ? 'no_day' : 'unreadable');
}
