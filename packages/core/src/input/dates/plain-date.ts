// One spelling for the many in which a date is typed: in Chinese, with digits and no spaces.
import { tidy } from '../../labels.ts';

const NUMERALS = '〇一二三四五六七八九';
const NUMERAL_RUN = /[〇零一二两三四五六七八九十]+/g;

const WEEKDAYS = ['mon', 'tues', 'wednes', 'thurs', 'fri', 'satur', 'sun'];
const FROM_ENGLISH: readonly (readonly [RegExp, string])[] = [
  [/\b(?:by|before|since|on|the)\b/g, ''],
  [/\b(?:today|now|asap)\b/, '今天'],
  [/\bday after tomorrow\b/, '后天'],
  [/\btomorrow\b/, '明天'],
  [/\byesterday\b/, '昨天'],
  [/\bend of (.+)/, '$1底'],
  [/\b(?:start|beginning) of (.+)/, '$1初'],
  [/\bin (.+)/, '$1后'],
  [/\bago\b/, '前'],
  [/\b(?:an?|one)\b/, '1'],
  [/\bnext year\b/, '明年'],
  [/\bnext\b/, '下'],
  [/\blast\b/, '上'],
  [/\bthis\b/, '本'],
  [/\bweekend\b/, '周末'],
  ...WEEKDAYS.map((day, index) => [new RegExp(`\\b${day}day\\b`), `周${index + 1}`] as const),
  [/\bminutes?\b/, '分钟'],
  [/\bhours?\b/, '小时'],
  [/\bdays?\b/, '天'],
  [/\bweeks?\b/, '周'],
  [/^\s*month(?=[底初])/, '月'],
  [/\bmonths?\b/, '个月'],
  [/\byears?\b/, '年'],
];

/** `二〇二七` is 2027, and `二十一` is 21. */
function toDigits(numerals: string): string {
  const digits = numerals
    .replace(/^十/, '一十')
    .replace(/十$/, '〇')
    .replaceAll('十', '')
    .replaceAll('零', '〇')
    .replaceAll('两', '二');
  return [...digits].map((digit) => NUMERALS.indexOf(digit)).join('');
}

export function plainDate(typed: string): string {
  let text = tidy(typed).toLowerCase();
  for (const [english, chinese] of FROM_ENGLISH) {
    text = text.replace(english, chinese);
  }
  return text
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/。$/, '')
    .replaceAll('。', '.')
    .replace(/星期|礼拜/g, '周')
    .replace(/周[日天]/, '周7')
    .replace(/五一(?:劳动节|节)?/, '劳动节')
    .replace(/(?<=^|[年在晚迟])十一(?:国庆节?)?(?=$|[之以]?[前后]|假期|长假|入住)/, '国庆')
    .replace(NUMERAL_RUN, toDigits)
    .replace(/(?<=[上下这本])1?个?(?=[周月])/, '');
}
