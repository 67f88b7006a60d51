// Days and moments as a renter types them. All are by China's calendar and clock.
import { err, ok, type Result } from 'neverthrow';
import { addDays, isoDate } from '../../homes/calendar.ts';
import { tidy } from '../../labels.ts';
import type { DateFault } from '../../messages/dates.ts';
import { readAmount } from '../quantities.ts';
import { dayNamed } from './days.ts';
import { plainDate } from './plain-date.ts';
import { readTimeOfDay } from './time-of-day.ts';

const MINUTES_A_DAY = 24 * 60;
const CHINA_OFFSET_MINUTES = 8 * 60;
const LONGEST_DATE = 100;

const WITH_ZONE =
  /^(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d)(?::[\d.]+)? ?(?:Z|([+-])(\d\d):?(\d\d)?)$/i;
/** The time in `2027-02-01 08:00`, `明天下午3点` and `yesterday 8pm`. */
const TIME_AT_END =
  /(?:(?<=\d)T|\bat )?((?:凌晨|早[上晨]?|[上中下]午|傍?晚上?|夜里|半夜) ?)?(\d\d?:\d\d|(?:\d\d?|十[一二]?|二十[一二三四]?|[零一二两三四五六七八九]) ?点.*?|\d\d?(?= ?[ap]m))(?::\d\d(?:\.\d+)?)?( ?[ap]m)?$/i;
const PART_OF_DAY_AT_END = /(?<=.)(?:凌晨|早[上晨]|[上中下]午|晚上)$/;

/** The day and the minute of it, where `minutes` may lie outside `date`. */
function carried(date: string, minutes: number): { date: string; minutes: number } {
  const days = Math.floor(minutes / MINUTES_A_DAY);
  return { date: addDays(date, days), minutes: minutes - days * MINUTES_A_DAY };
}

/** A program sends midnight in China as 16:00 UTC of the day before. */
function dayInChina(text: string): string | undefined {
  const [, year, month, day, hour, minute, sign, zoneHours = 0, zoneMinutes = 0] =
    WITH_ZONE.exec(text) ?? [];
  const date = isoDate(Number(year), Number(month), Number(day));
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const minutes = Number(hour) * 60 + Number(minute) - zone + CHINA_OFFSET_MINUTES;
  return date && carried(date, minutes).date;
}

function splitTime(text: string): { day: string; time?: string } {
  const match = TIME_AT_END.exec(text);
  return match ? { day: text.slice(0, match.index), time: match.slice(1).join('') } : { day: text };
}

/** The ISO date of a deadline. A day without its year, month or week is the next such day. */
export function readTypedDate(typed: string, today: string): Result<string, DateFault> {
  if (typed.length > LONGEST_DATE) {
    return err({ code: 'date_unreadable' });
  }
  const text = tidy(typed);
  const { day } = splitTime(dayInChina(text) ?? text.replace(/(?<=:\d\d)(?:Z|[+-][\d:]+)$/i, ''));
  const plain = plainDate(day)
    .replace(/^(?:最[晚迟]|在|到)+/, '')
    .replace(/(?:[之以]?前)?(?:能|可以?|要)?(?:入住|搬家|搬进去|搬)?$/, '')
    .replace(/(?:假期|长假|左右)$/, '')
    .replace(PART_OF_DAY_AT_END, '');
  return dayNamed(plain, { today, looks: 'ahead' });
}

function momentInChina(day: string, minutesIntoDay: number): string {
  const { date, minutes } = carried(day, minutesIntoDay);
  const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => `${part}`.padStart(2, '0'));
  return `${date}T${clock.join(':')}+08:00`;
}

/** The minutes in `2小时前` or `最近半小时`. */
function minutesAgo(plain: string): number | undefined {
  const [, span] =
    /^(?=最?近|过去|.*[前内]$)(?:最?近|过去)?(.*(?:小时|钟头|分钟)半?)/.exec(plain) ?? [];
  const minutes = span ? readAmount(span, 'minutes') : undefined;
  const mostMinutes = 1000 * MINUTES_A_DAY;
  return minutes && minutes > 0 && minutes <= mostMinutes ? Math.round(minutes) : undefined;
}

/**
 * A moment that is past, such as 2026-12-24T20:00+08:00. A day, week or month stands for its start.
 * `now` is such as 2026-12-25 08:00.
 */
export function readTypedMoment(typed: string, now: string): Result<string, DateFault> {
  if (typed.length > LONGEST_DATE) {
    return err({ code: 'date_unreadable' });
  }
  const [today = '', clock = ''] = now.split(' ');
  const minutesNow = readTimeOfDay(clock) ?? 0;
  const text = tidy(typed)
    .replace(/^(?:自从?|从)|(?:以来|开始|起|(?<![天周月时钟])[之以]后)$/g, '')
    .replace(/^([今昨前])([早晚])上?/, '$1天$2上');
  const ago = minutesAgo(plainDate(text));
  if (ago !== undefined) {
    return ok(momentInChina(today, minutesNow - ago));
  }
  const { day, time } = splitTime(text);
  const minutes = time === undefined ? 0 : readTimeOfDay(time);
  if (minutes === undefined) {
    return err({ code: 'date_unreadable' });
  }
  const latestDay = minutes <= minutesNow ? '今天' : '昨天';
  const plain = plainDate(time && !day.trim() ? latestDay : day)
    .replace(PART_OF_DAY_AT_END, '')
    .replace(/^(?:[上本这]+[周月]|(?:.{1,4}年)?\d\d?月)$/, '$&内');
  return dayNamed(plain, { today, looks: 'back' }).andThen((date) =>
    date > today ? err({ code: 'date_in_future' } as const) : ok(momentInChina(date, minutes)),
  );
}
