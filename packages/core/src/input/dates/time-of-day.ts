// A time of day as people say it: 8:30, 早上8点, 晚上十一点半, 11pm.
import { labelKey } from '../../labels.ts';
import { withDigits } from '../numerals.ts';

const HOURS_A_DAY = 24;
const CLOCK =
  /^(?<before>\D*)(?<hour>\d\d?)(?::?(?<minute>[0-5]\d)|[点时](?:0?(?<spoken>[0-5]?\d)分?|[整钟])?)?(?<after>[ap]\.?m\.?)?$/;

/** The hours that each part of the day may hold. Past 24 they are the next morning's. */
const PARTS_OF_DAY: readonly (readonly [RegExp, first: number, last: number])[] = [
  [/^am$/, 0, 11],
  [/^pm$/, 12, 23],
  [/^凌晨$/, 0, 6],
  [/^(?:早上?|早晨|清晨|上午)$/, 1, 12],
  [/^中午$/, 11, 14],
  [/^下午$/, 12, 19],
  [/^(?:傍晚|晚上?|晚间|夜里|夜间|深夜|半夜|午夜)$/, 17, 28],
];

function plainTime(typed: string): string {
  const text = labelKey(typed)
    .replace(/^每天/, '')
    .replace(/^(?:中午|正午|noon)$/, '12:00')
    .replace(/^(?:半夜|午夜|midnight)$/, '晚上12点')
    .replace(/点半/, '点30')
    .replace(/点[一1]刻/, '点15')
    .replace(/点[三3]刻/, '点45')
    .replace(/点零(?=.)/, '点');
  return withDigits(text);
}

/** The hour on a clock of 24 or more. Nothing if that part of the day has no such hour. */
function hourIn(part: string, hour: number): number | undefined {
  const [, first = 0, last = -1] = PARTS_OF_DAY.find(([name]) => name.test(part)) ?? [];
  const readings = hour <= 12 ? [hour % 12, (hour % 12) + 12, (hour % 12) + 24] : [hour];
  return readings.find((reading) => reading >= first && reading <= last);
}

/** Minutes since the day's start. 晚上1点 is in the night after it, and so is over 24 hours. */
export function readTimeOfDay(typed: string): number | undefined {
  const { before, hour, minute, spoken, after } = CLOCK.exec(plainTime(typed))?.groups ?? {};
  if (hour === undefined || (before && after)) {
    return undefined;
  }
  const minutes = Number(minute ?? spoken ?? 0);
  const part = before || after?.replaceAll('.', '');
  if (!part) {
    const total = Number(hour) * 60 + minutes;
    return total <= HOURS_A_DAY * 60 ? total : undefined;
  }
  const hours = hourIn(part, Number(hour));
  return hours === undefined ? undefined : hours * 60 + minutes;
}
