// Amounts with their units, and ranges of them.
import { labelKey } from '../labels.ts';
import { readNumber } from './numerals.ts';

export type Measure =
  'money' | 'distance' | 'area' | 'months' | 'minutes' | 'seconds' | 'bedrooms' | 'count';

/** For each measure, the endings that it may have, and what one of each is worth. */
const UNITS: Readonly<Record<Measure, readonly (readonly [RegExp, number])[]>> = {
  money: [[/(?:元|块钱?|rmb|yuan|cny)?(?:[/每](?:月|m2|平|month)|一个月){0,2}$/, 1]],
  distance: [
    [/(?:km|公里|千米)$/, 1000],
    [/(?:m|米)$/, 1],
  ],
  area: [[/(?:m2|平方?|sqm|米)$/, 1]],
  months: [
    [/(?:年|years?)$/, 12],
    [/(?:个?月|months?)$/, 1],
  ],
  minutes: [
    [/(?:个?小时|个?钟头|h|hours?)$/, 60],
    [/(?:天|day)$/, 24 * 60],
    [/刻钟$/, 15],
    [/(?:分钟?|m|mins?|minutes?)$/, 1],
  ],
  seconds: [[/(?:秒钟?|s)$/, 1]],
  bedrooms: [
    [
      /(?:(?:居室?|室|房)(?:.厅)?(?:.卫)?|户人?(?:合租)?|[个间]?(?:卧室|房间)|间房?|(?:bed)?rooms?|br)$/,
      1,
    ],
  ],
  count: [[/[个间套页条次]$/, 1]],
};

const LONGEST_AMOUNT = 60;
const AT_MOST =
  /^(?:<=?|不超过|不高于|不大于|不多于|至多|最多|最高|低于|小于|under)(.+)$|^(.+?)(?:及?以内|及?以下|之内|内|封顶)$/;
const AT_LEAST =
  /^(?:>=?|≥|不低于|不少于|至少|最少|最低|高于|大于|over)(.+)$|^(.+?)(?:及?以上|起|\+)$/;
const FEWER_THAN = /^(?:<(?!=)|小于|少于|低于|不到|under)(.+)$/;
const BETWEEN = /^(.+?)(?:-+|到|至|to)(.+?)(?:之间)?$/;

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** 一年半, 一个半小时, 半年 and 1小时20分, each as one number and one unit. */
function withOneUnit(text: string): string {
  const half = /^(.*?)(?:个?半个?(年|小时|钟头)|个?(年|小时)半)$/.exec(text);
  const whole = half && readNumber(half[1] || '0');
  if (half && typeof whole === 'number') {
    return `${whole + 0.5}${half[2] ?? half[3]}`;
  }
  return text.replace(
    /^(\d+)(?:个?小时|h)(\d+)(?:分钟?|min)?$/,
    (_, hours, minutes) => `${Number(hours) * 60 + Number(minutes)}分`,
  );
}

/** 每小时, 两小时一次 and 40分钟左右, each as a plain length of time. */
function plainDuration(text: string): string {
  return text
    .replace(/^(?:每隔?|every|大?约|大概|about)|(?:一次|左右)$/g, '')
    .replace(/^halfanhour$/, '30')
    .replace(/^(?:个?小时|个?钟头|(?:an)?hour|hourly)$/, '1h')
    .replace(/^(?:天|day|daily)$/, '1天');
}

function amountOf(text: string, measure: Measure): number | undefined {
  const amount = withOneUnit(measure === 'minutes' ? plainDuration(text) : text.replace(/^¥/, ''));
  const [unit, worth] = UNITS[measure].find(([ending]) => ending.test(amount)) ?? [/$/, 1];
  const count = readNumber(amount.replace(unit, ''));
  // Rounded, since 1.1 * 1000 is 1100.0000000000002.
  return count === undefined ? undefined : Number((count * worth).toFixed(6));
}

/** In yuan, metres, square metres, months, minutes or seconds. */
export function readAmount(text: string, measure: Measure): number | undefined {
  return text.length > LONGEST_AMOUNT ? undefined : amountOf(labelKey(text), measure);
}

function readBetween(low: string, high: string, measure: Measure): Bounds | undefined {
  // In 2-3k, the k goes with both numbers.
  const place = /^[^千k万w]+([千k万w])/.exec(high)?.[1] ?? '';
  const sharesPlace = (readNumber(low) ?? Infinity) < 10;
  const min = amountOf(sharesPlace ? low + place : low, measure);
  const max = amountOf(high, measure);
  return min === undefined || max === undefined ? undefined : { min, max };
}

/** A yuan more or less is no matter, but fewer than 3 bedrooms is at most 2. */
function withInclusiveBound(key: string, measure: Measure): string {
  const [, fewerThan = ''] = FEWER_THAN.exec(key) ?? [];
  const tooMany = measure === 'bedrooms' ? amountOf(fewerThan, measure) : undefined;
  if (tooMany === undefined) {
    return key;
  }
  // A bound of 0 would be taken for no limit.
  return tooMany > 1 ? `<=${tooMany - 1}` : '';
}

/** Such as 2000-3000, 3k以内 or 至少15平. An amount alone says neither which end it is. */
export function readBounds(text: string, measure: Measure): Bounds | undefined {
  if (text.length > LONGEST_AMOUNT) {
    return undefined;
  }
  const key = withInclusiveBound(labelKey(text).replace(/^(?:预算|月租|租金)/, ''), measure);
  const [, low, high] = BETWEEN.exec(key.replace(/(?:以内|之内)$/, '')) ?? [];
  if (low && high) {
    return readBetween(low, high, measure);
  }
  for (const [end, pattern] of [
    ['max', AT_MOST],
    ['min', AT_LEAST],
  ] as const) {
    const [, after, before] = pattern.exec(key) ?? [];
    const amount = amountOf(after ?? before ?? '', measure);
    if (amount !== undefined) {
      return { [end]: amount };
    }
  }
  return undefined;
}
