// Days as ISO dates such as 2027-02-01, which compare as text. There is no clock here.
import { range, sum } from 'es-toolkit';

const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** The longest wait for a 29 February. */
const YEARS_TO_LEAP_DAY = 8;

function daysInMonth(year: number, month: number): number {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return month === 2 && isLeapYear ? 29 : (DAYS_IN_MONTH[month - 1] ?? 0);
}

function formatDate(year: number, month: number, day: number): string {
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

function partsOf(date: string): { year: number; month: number; day: number } {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return { year, month, day };
}

/** Nothing for a day that the calendar lacks. */
export function isoDate(year: number, month: number, day: number): string | undefined {
  return day >= 1 && day <= daysInMonth(year, month) ? formatDate(year, month, day) : undefined;
}

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const from = partsOf(date);
  const monthsSinceYearZero = from.year * 12 + from.month - 1 + months;
  const year = Math.floor(monthsSinceYearZero / 12);
  const month = (monthsSinceYearZero % 12) + 1;
  return formatDate(year, month, Math.min(from.day, daysInMonth(year, month)));
}

export function dayAfter(date: string): string {
  const { year, month, day } = partsOf(date);
  return isoDate(year, month, day + 1) ?? addMonths(formatDate(year, month, 1), 1);
}

/** The first such day on or after `from`. Nothing if no year has it. */
export function nextDate(month: number, day: number, from: string): string | undefined {
  const { year } = partsOf(from);
  for (let ahead = 0; ahead <= YEARS_TO_LEAP_DAY; ahead++) {
    const date = isoDate(year + ahead, month, day);
    if (date && date >= from) {
      return date;
    }
  }
  return undefined;
}

function daysSinceYearZero(date: string): number {
  const { year, month, day } = partsOf(date);
  const leapDays = Math.ceil(year / 4) - Math.ceil(year / 100) + Math.ceil(year / 400);
  const monthsBefore = range(1, month).map((earlier) => daysInMonth(year, earlier));
  return year * 365 + leapDays + sum(monthsBefore) + day;
}

export function daysBetween(from: string, to: string): number {
  return daysSinceYearZero(to) - daysSinceYearZero(from);
}

/** The last day of the month that `date` is in. */
export function endOfMonth(date: string): string {
  const { year, month } = partsOf(date);
  return formatDate(year, month, daysInMonth(year, month));
}

/** `days` may be negative. */
export function addDays(date: string, days: number): string {
  let month = `${date.slice(0, 8)}01`;
  let day = partsOf(date).day + days;
  while (day < 1) {
    month = addMonths(month, -1);
    day += partsOf(endOfMonth(month)).day;
  }
  while (day > partsOf(endOfMonth(month)).day) {
    day -= partsOf(endOfMonth(month)).day;
    month = addMonths(month, 1);
  }
  return formatDate(partsOf(month).year, partsOf(month).month, day);
}

/** The Monday on or before `date`, since China's weeks start on Monday. */
export function startOfWeek(date: string): string {
  const someMonday = '0001-01-01';
  return addDays(date, -(daysBetween(someMonday, date) % 7));
}
