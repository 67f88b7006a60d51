// The day that a plainly spelt date names, as seen from today.
import { err, ok, type Result } from 'neverthrow';
import { addDays, addMonths, endOfMonth, isoDate, startOfWeek } from '../../homes/calendar.ts';
import type { DateFault } from '../../messages/dates.ts';
import { festivalIn } from './festivals.ts';

/**
 * A day to move in by is looked for `ahead`, and a day to report since is looked for `back`. That
 * decides which 15号 is meant, and which end of a span such as 中旬.
 */
export interface Outlook {
  readonly today: string;
  readonly looks: 'ahead' | 'back';
}

type Parts = Partial<Record<string, string>>;
/** Gives nothing for a day that the calendar lacks. */
type Reader = (parts: Parts, outlook: Outlook) => string | undefined;

const DAYS_FROM_TODAY: Readonly<Record<string, number>> = {
  大前: -3,
  前: -2,
  昨: -1,
  今: 0,
  明: 1,
  后: 2,
  大后: 3,
};
const YEARS_FROM_NOW: Readonly<Record<string, number>> = { 去: -1, 今: 0, 明: 1, 后: 2 };
const STEPS: Readonly<Record<string, number>> = { 上上: -2, 上: -1, 本: 0, 这: 0, 下: 1, 下下: 2 };
/** The longest wait for a 29 February. */
const YEARS_TO_LEAP_DAY = 8;

/** The day of the month that each part stands for. 31 is the last, however long the month. */
const PARTS_OF_MONTH: Readonly<Record<string, Readonly<Record<Outlook['looks'], number>>>> = {
  初: { ahead: 1, back: 1 },
  中: { ahead: 15, back: 15 },
  底: { ahead: 31, back: 31 },
  末: { ahead: 31, back: 31 },
  内: { ahead: 31, back: 1 },
  上旬: { ahead: 10, back: 1 },
  中旬: { ahead: 20, back: 11 },
  下旬: { ahead: 31, back: 21 },
};
/** On the 3rd it is still 月初, and on the 17th still 月中. */
const DAYS_OF_GRACE = 5;

const YEAR = String.raw`(?:(?<year>\d{4}|\d\d|[去今明后])年)?`;
const STEP = '(?<step>上上|上|本|这|下下|下)';
const PART = '(?<part>[上中下]旬|[初中底末内])';
const DAY_OR_PART = String.raw`(?:(?<day>\d\d?)[日号]?|${PART})`;

function yearOf(written: string, today: string): number {
  const offset = YEARS_FROM_NOW[written];
  if (offset !== undefined) {
    return Number(today.slice(0, 4)) + offset;
  }
  return Number(written.length === 2 ? `20${written}` : written);
}

/** The nearest day that `dayAt` gives, today included, in steps away from today. */
function nearestDay(
  dayAt: (steps: number) => string | undefined,
  { today, looks }: Outlook,
): string | undefined {
  for (let distance = 0; distance <= YEARS_TO_LEAP_DAY; distance++) {
    const date = dayAt(looks === 'ahead' ? distance : -distance);
    if (date && (looks === 'ahead' ? date >= today : date <= today)) {
      return date;
    }
  }
  return undefined;
}

function inYear(
  written: string | undefined,
  dayIn: (year: number) => string | undefined,
  outlook: Outlook,
): string | undefined {
  const year = yearOf(written ?? '今', outlook.today);
  return written ? dayIn(year) : nearestDay((steps) => dayIn(year + steps), outlook);
}

function inMonth(year: number, month: number, parts: Parts, outlook: Outlook): string | undefined {
  const dayOfPart = PARTS_OF_MONTH[parts.part ?? '']?.[outlook.looks];
  if (dayOfPart === undefined) {
    return isoDate(year, month, Number(parts.day));
  }
  const first = isoDate(year, month, 1);
  const date = first && (isoDate(year, month, dayOfPart) ?? endOfMonth(first));
  const { today, looks } = outlook;
  const lasts = looks === 'ahead' && (parts.part === '初' || parts.part === '中');
  return date && lasts && date < today && today < addDays(date, DAYS_OF_GRACE) ? today : date;
}

const dayOfNamedMonth: Reader = (parts, outlook) =>
  inYear(parts.year, (year) => inMonth(year, Number(parts.month), parts, outlook), outlook);

const dayOfNearMonth: Reader = (parts, outlook) => {
  const dayAt = (months: number): string | undefined => {
    const [year = 0, month = 0] = addMonths(outlook.today, months).split('-').map(Number);
    return inMonth(year, month, parts, outlook);
  };
  return parts.step ? dayAt(STEPS[parts.step] ?? 0) : nearestDay(dayAt, outlook);
};

const partOfYear: Reader = ({ year, part }, outlook) => {
  const month = part === '初' ? '1' : '12';
  return dayOfNamedMonth({ year, month, part }, outlook);
};

const dayOfWeek: Reader = ({ step, weekday }, outlook) => {
  const isAhead = outlook.looks === 'ahead';
  const ofSpan = { 末: isAhead ? 7 : 6, 内: isAhead ? 7 : 1 }[weekday ?? ''];
  const dayAt = (weeks: number): string =>
    addDays(startOfWeek(outlook.today), weeks * 7 + (ofSpan ?? Number(weekday)) - 1);
  return step ? dayAt(STEPS[step] ?? 0) : nearestDay(dayAt, outlook);
};

const afterSpan: Reader = ({ count = '0', half, unit, side }, { today, looks }) => {
  const isPast = side === '前' || (side !== '后' && looks === 'back');
  const sign = isPast ? -1 : 1;
  const halves = half ? 1 : 0;
  if (unit === '年') {
    return addMonths(today, sign * (Number(count) * 12 + halves * 6));
  }
  if (unit === '月') {
    return addDays(addMonths(today, sign * Number(count)), sign * halves * 15);
  }
  return addDays(today, sign * Number(count) * (unit === '周' ? 7 : 1));
};

const nearDay: Reader = ({ near = '今' }, { today }) => addDays(today, DAYS_FROM_TODAY[near] ?? 0);

/** A count of months needs its 个, since `2月前` is about February. */
const SPAN = String.raw`(?=[\d半])(?<count>\d{1,3})?个?(?<half>半(?=个?[月年]))?个?(?<unit>天|周|(?<=[个半])月|(?<!\d\d)年)`;

const FORMS: readonly (readonly [string, Reader])[] = [
  [String.raw`(?<year>\d{4})[-/.年 ](?<month>\d\d?)[-/.月 ](?<day>\d\d?)[日号]?`, dayOfNamedMonth],
  [String.raw`(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)`, dayOfNamedMonth],
  [String.raw`${YEAR}(?<month>\d\d?)月份?${DAY_OR_PART}`, dayOfNamedMonth],
  [String.raw`(?<month>\d\d?)[-/.](?<day>\d\d?)[日号]?`, dayOfNamedMonth],
  [`${STEP}?月(?:的|月)?${DAY_OR_PART}`, dayOfNearMonth],
  [String.raw`(?<day>\d\d?)[日号]`, dayOfNearMonth],
  [`${YEAR}年?(?<=年)(?<part>[初底末])`, partOfYear],
  [`${STEP}?周?周(?<weekday>[1-7末内])`, dayOfWeek],
  ['(?<near>大前|前|昨|今|明|后|大后)[天日]|现在|立即|立刻|马上|随时|尽快', nearDay],
  [`${SPAN}[之以]?(?<side>[前后内])`, afterSpan],
  [`(?:最?近|过去)${SPAN}`, afterSpan],
];
const PATTERNS = FORMS.map(([form, read]) => [new RegExp(`^(?:${form})$`), read] as const);
const FESTIVAL = new RegExp(`^${YEAR}的?(?<name>.+)$`);

/** Why a text names no one day, in the order in which they are tried. */
const FAULTS: readonly (readonly [RegExp, DateFault['code']])[] = [
  [/^\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d?)$/, 'date_order_unclear'],
  [/^(?:新?年|年[前后]|过完年|节[前后])$/, 'date_calendar_unclear'],
  [/农历|阴历|腊月|正月/, 'date_is_lunar'],
  [/[天日号周月节旦庆年底初中\d][之以过]?后$/, 'date_open_ended'],
  [/^(?:.{1,4}年)?\d\d?月份?$|^\d{4}[-/.]\d\d?$|^[上下本这]+[周月]$|^.{1,4}年$/, 'date_has_no_day'],
];

/** An ISO date. `text` is as `plainDate` spells it. */
export function dayNamed(text: string, outlook: Outlook): Result<string, DateFault> {
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(text);
    if (match) {
      const date = read(match.groups ?? {}, outlook);
      return date?.startsWith('20') ? ok(date) : err({ code: 'date_impossible' });
    }
  }
  const { year, name = '' } = FESTIVAL.exec(text)?.groups ?? {};
  const festival = inYear(year, (candidate) => festivalIn(candidate, name), outlook);
  if (festival) {
    return ok(festival);
  }
  return err({ code: FAULTS.find(([pattern]) => pattern.test(text))?.[1] ?? 'date_unreadable' });
}
