// Whether a typed word names one label of a page. Each kind of field has its own wordings.
import { withDigits } from './input/numerals.ts';
import { type Measure, readBounds } from './input/quantities.ts';
import { labelMeaning } from './label-meaning.ts';
import { labelKey } from './labels.ts';

/** Reads the typed word once, and gives the test for each of a field's labels. */
export type Matcher = (typed: string) => (label: string) => boolean;

function sameBy(key: (text: string) => string | undefined): Matcher {
  return (typed) => {
    const wanted = key(typed);
    return (label) => wanted !== undefined && wanted === key(label);
  };
}

/** Without the words that people add or leave out: 海淀区, 望京商圈, 西二旗地铁站, 上地附近. */
function placeKey(name: string): string {
  return labelKey(name)
    .replace(/^地铁(?=..)/, '')
    .replace(/(?<=..)(?:附近|一带)$/, '')
    .replace(/(?<=..)(?:新?区|县|商业?圈|站?(?:地铁[站口]?|站))$/, '');
}

/** 地铁十三号线, 13号 and Line 13 all give 13号线. */
function lineKey(name: string): string {
  return labelKey(name)
    .replace(/^(?:地铁|轨道交通|轨交)|(?<=线)(?:地铁|沿线|附近)$/g, '')
    .replace(/^[一二三四五六七八九十]+(?=号|线|$)/, withDigits)
    .replace(/^(?:line)?(s?\d+)(?:号线?|线|$)/, '$1号线');
}

function wholeLineKey(name: string): string {
  return lineKey(name).replace(/[()/-]/g, '');
}

function namesPartOfLine(parts: RegExp): Matcher {
  return (typed) => {
    const wanted = lineKey(typed);
    return (label) => parts.exec(lineKey(label))?.slice(1).includes(wanted) ?? false;
  };
}

/** 1号线 and 八通线 each name 1号线(八通线). */
const namesBracketedLine = namesPartOfLine(/^(.+)\((.+)\)$/);

/** 4号线 and 大兴线 each name 4号线大兴线. */
const namesJoinedLine = namesPartOfLine(/^(.+?线)[/-]?(.{3,})$|^(.+?线)支线$/);

function bedroomsOf(label: string): { count: number; orMore: boolean } | undefined {
  const key = withDigits(labelKey(label))
    .replace(/^整租/, '')
    .replace(/^大?开间$/, '1居');
  const match = /^(\d+)(?:居室?|室|房|$)(?:\d[厅卫厨])*(\+|及?以上)?$/.exec(key);
  return match ? { count: Number(match[1]), orMore: match[2] !== undefined } : undefined;
}

function namesLayout(typed: string, label: string): boolean {
  const wanted = bedroomsOf(typed);
  const offered = bedroomsOf(label);
  if (!wanted || !offered) {
    return false;
  }
  return offered.orMore
    ? wanted.count >= offered.count
    : wanted.count === offered.count && !wanted.orMore;
}

function sameBand(measure: Measure): Matcher {
  return sameBy((label) => {
    const bounds = readBounds(label, measure);
    return bounds && `${bounds.min ?? 0}-${bounds.max}`;
  });
}

const sameSpelling = sameBy(labelKey);
const samePlace = sameBy(placeKey);
const sameMeaning = sameBy((label) => withDigits(labelMeaning(label)));

const OPTION_MATCHERS: ReadonlyMap<string, readonly Matcher[]> = new Map([
  ['area', [samePlace]],
  ['metro', [sameBy(wholeLineKey), namesBracketedLine, namesJoinedLine]],
  ['layout', [(typed) => (label) => namesLayout(typed, label)]],
  ['rent', [sameBand('money')]],
  ['floor_area', [sameBand('area')]],
]);

/** For a field's own options. The closest way to match comes first. */
export function optionMatchers(fieldId: string): Matcher[] {
  return [sameSpelling, ...(OPTION_MATCHERS.get(fieldId) ?? [sameMeaning])];
}

/** For the children of its options. */
export function childMatchers(fieldId: string): Matcher[] {
  return [sameSpelling, fieldId === 'area' || fieldId === 'metro' ? samePlace : sameMeaning];
}
