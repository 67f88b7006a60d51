// The days of the festivals by which people name a date.
import { addDays } from '../../homes/calendar.ts';

type Moving = '春节' | '清明' | '端午' | '中秋';

/** A table, since the Chinese calendar of `Intl` puts 春节 a day out in 2027 and 2030. */
const MOVING_DAYS: Readonly<Record<number, Readonly<Record<Moving, string>>>> = {
  2025: { 春节: '01-29', 清明: '04-04', 端午: '05-31', 中秋: '10-06' },
  2026: { 春节: '02-17', 清明: '04-05', 端午: '06-19', 中秋: '09-25' },
  2027: { 春节: '02-06', 清明: '04-05', 端午: '06-09', 中秋: '09-15' },
  2028: { 春节: '01-26', 清明: '04-04', 端午: '05-28', 中秋: '10-03' },
  2029: { 春节: '02-13', 清明: '04-04', 端午: '06-16', 中秋: '09-22' },
  2030: { 春节: '02-03', 清明: '04-05', 端午: '06-05', 中秋: '09-12' },
  2031: { 春节: '01-23', 清明: '04-05', 端午: '06-24', 中秋: '10-01' },
  2032: { 春节: '02-11', 清明: '04-04', 端午: '06-12', 中秋: '09-19' },
  2033: { 春节: '01-31', 清明: '04-04', 端午: '06-01', 中秋: '09-08' },
  2034: { 春节: '02-19', 清明: '04-05', 端午: '06-20', 中秋: '09-27' },
  2035: { 春节: '02-08', 清明: '04-05', 端午: '06-10', 中秋: '09-16' },
  2036: { 春节: '01-28', 清明: '04-04', 端午: '05-30', 中秋: '10-04' },
  2037: { 春节: '02-15', 清明: '04-04', 端午: '06-18', 中秋: '09-24' },
  2038: { 春节: '02-04', 清明: '04-05', 端午: '06-07', 中秋: '09-13' },
  2039: { 春节: '01-24', 清明: '04-05', 端午: '05-27', 中秋: '10-02' },
  2040: { 春节: '02-12', 清明: '04-04', 端午: '06-14', 中秋: '09-20' },
  2041: { 春节: '02-01', 清明: '04-04', 端午: '06-03', 中秋: '09-10' },
  2042: { 春节: '01-22', 清明: '04-04', 端午: '06-22', 中秋: '09-28' },
  2043: { 春节: '02-10', 清明: '04-05', 端午: '06-11', 中秋: '09-17' },
  2044: { 春节: '01-30', 清明: '04-04', 端午: '05-31', 中秋: '10-05' },
  2045: { 春节: '02-17', 清明: '04-04', 端午: '06-19', 中秋: '09-25' },
};

/** Each name, with a fixed day or a moving one, and how many days after that it falls. */
const FESTIVALS: readonly (readonly [RegExp, day: string, daysLater?: number])[] = [
  [/^元旦$/, '01-01'],
  [/^劳动节$/, '05-01'],
  [/^国庆节?$/, '10-01'],
  [/^圣诞节?$/, '12-25'],
  [/^(?:春节|过年|农历新年)$/, '春节'],
  [/^(?:除夕|大?年30)$/, '春节', -1],
  [/^元宵节?$/, '春节', 14],
  [/^清明节?$/, '清明'],
  [/^端午节?$/, '端午'],
  [/^中秋节?$/, '中秋'],
];
const FIRST_LUNAR_MONTH = /^(?:农历)?(?:正月初?|大?年初)(?<day>[1-9]|[12]\d)$/;

function dayIn(year: number, day: string, daysLater = 0): string | undefined {
  const monthAndDay = /^\d/.test(day) ? day : MOVING_DAYS[year]?.[day as Moving];
  return monthAndDay && addDays(`${year}-${monthAndDay}`, daysLater);
}

/** `name` has its numerals as digits. Nothing if it is no festival, or the year is not known. */
export function festivalIn(year: number, name: string): string | undefined {
  const lunarDay = FIRST_LUNAR_MONTH.exec(name)?.groups?.day;
  if (lunarDay) {
    return dayIn(year, '春节', Number(lunarDay) - 1);
  }
  const festival = FESTIVALS.find(([pattern]) => pattern.test(name));
  return festival && dayIn(year, festival[1], festival[2]);
}
