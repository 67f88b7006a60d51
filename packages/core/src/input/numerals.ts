// Numbers as people write them: 3,500, 3.5k, 3千5 and 三千五.
import nzh from 'nzh/cn';

const CHINESE_NUMBER = /[零一二两三四五六七八九十]+/g;
const NEXT_PLACE: Readonly<Record<string, string>> = { 万: '千', 千: '百', 百: '十' };

const DECIMAL = String.raw`(\d+(?:\.\d+)?)`;
const BY_PLACES = new RegExp(`^(?:${DECIMAL}[万w])?(?:${DECIMAL}[千k])?(?:${DECIMAL}百)?(\\d+)?$`);
const PLACES = [10_000, 1000, 100];

function readChinese(text: string): number | undefined {
  // In speech the last place goes unsaid: 三千五 is 三千五百.
  const full = text
    .replaceAll('两', '二')
    .replace(/([万千百])[一二三四五六七八九]$/, (end, place) => end + NEXT_PLACE[place]);
  const value = Number(nzh.decodeS(full));
  // The library makes some number of any text, such as 34000 of 三四千.
  return nzh.encodeS(value) === full ? value : undefined;
}

function readByPlaces(text: string): number | undefined {
  const match = BY_PLACES.exec(text);
  const counts = match?.slice(1, 4) ?? [];
  const lastPlace = PLACES.findLast((_, index) => counts[index] !== undefined);
  if (!match || lastPlace === undefined) {
    return undefined;
  }
  const sum = PLACES.reduce((total, place, index) => total + Number(counts[index] ?? 0) * place, 0);
  const rest = match[4] ?? '';
  const lastDigitIsNextPlace = rest.length === 1;
  return sum + Number(rest) * (lastDigitIsNextPlace ? lastPlace / 10 : 1);
}

/** `text` is in lower case, with no spaces and no unit. */
export function readNumber(text: string): number | undefined {
  if (/^-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?$/.test(text)) {
    return Number(text.replaceAll(',', ''));
  }
  return /^[零一二两三四五六七八九十百千万点]+$/.test(text)
    ? readChinese(text)
    : readByPlaces(text);
}

/** 十三号线 becomes 13号线. */
export function withDigits(text: string): string {
  return text.replace(CHINESE_NUMBER, (numeral) => String(readChinese(numeral) ?? numeral));
}
