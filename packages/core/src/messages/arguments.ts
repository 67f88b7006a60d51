// What is wrong with a caller's arguments, and how those that were accepted were understood.
import type { Measure } from '../input/quantities.ts';
import { type AnyNote, counted, type Messages } from './catalogue.ts';
import { nameInChinese } from './chinese-names.ts';

/** How input was reinterpreted. */
export type InputNote =
  | {
      readonly code: 'read_as';
      readonly where: string;
      readonly typed: unknown;
      readonly value: unknown;
    }
  | { readonly code: 'read_as_no_limit'; readonly where: string }
  | { readonly code: 'read_as_workplaces'; readonly places: readonly string[] }
  | { readonly code: 'type_implied'; readonly rentalType: string };

interface Bound {
  readonly bound: number;
  readonly isInclusive: boolean;
  /** What is bounded: a `number`, or the length of a `string` or an `array`. */
  readonly of: string;
}

/** What is wrong with one value. It completes a sentence that names the argument. */
export type ValueFault =
  | ({ readonly code: 'value_too_big' | 'value_too_small' } & Bound)
  | { readonly code: 'value_not_among'; readonly values: readonly string[] }
  | { readonly code: 'value_of_wrong_type'; readonly expected: string }
  | { readonly code: 'value_not_an_amount'; readonly measure: Measure }
  | { readonly code: 'value_not_a_range' | 'value_malformed' | 'range_upside_down' }
  | { readonly code: 'field_has_own_key' };

export type ArgumentNote =
  | InputNote
  | ValueFault
  | { readonly code: 'arguments_refused'; readonly faults: readonly AnyNote[] }
  | { readonly code: 'argument_missing'; readonly where: string }
  | { readonly code: 'argument_wrong'; readonly where: string; readonly fault: AnyNote }
  | {
      readonly code: 'arguments_unknown';
      readonly where: string;
      readonly keys: readonly { readonly sent: string; readonly nearest: readonly string[] }[];
    };

const AMOUNTS_EN: Readonly<Record<Measure, string>> = {
  money: '3000, "3k" or "3千5"',
  distance: '800 or "1km"',
  area: '12 or "12平米"',
  months: '6 or "半年"',
  minutes: '45 or "1小时"',
  seconds: '30',
  bedrooms: '3 or "三居"',
  count: '3',
};

const AMOUNTS_ZH: Readonly<Record<Measure, string>> = {
  money: '3000、3k 或 3千5',
  distance: '800 或 1km',
  area: '12 或 12平米',
  months: '6 或 半年',
  minutes: '45 或 1小时',
  seconds: '30',
  bedrooms: '3 或 三居',
  count: '3',
};

const TYPES_EN: Readonly<Record<string, string>> = {
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const TYPES_ZH: Readonly<Record<string, string>> = {
  int: '整数',
  string: '文字',
  boolean: ' true 或 false',
  array: '一个列表',
};

const UNITS_EN: Readonly<Record<string, string>> = { string: 'character', array: 'item' };
const UNITS_ZH: Readonly<Record<string, string>> = { string: ' 个字', array: ' 项' };

function boundInEnglish({ bound, of }: Bound): string {
  const unit = UNITS_EN[of];
  return unit ? counted(bound, unit) : String(bound);
}

export const ARGUMENT_MESSAGES: Messages<ArgumentNote> = {
  en: {
    read_as: ({ where, typed, value }) =>
      `${where} ${JSON.stringify(typed)} was read as ${JSON.stringify(value)}.`,
    read_as_no_limit: ({ where }) => `${where} 0 was read as no limit.`,
    read_as_workplaces: ({ places }) =>
      `commute: ${places.join(' and ')} were read as separate workplaces, with the same limit and mode.`,
    type_implied: ({ rentalType }) =>
      `rental_type was set to ${rentalType}, which the layout implies.`,
    value_too_big: (note) =>
      `expected ${note.isInclusive ? 'at most' : 'less than'} ${boundInEnglish(note)}`,
    value_too_small: (note) =>
      `expected ${note.isInclusive ? 'at least' : 'more than'} ${boundInEnglish(note)}`,
    value_not_among: ({ values }) => `expected one of ${values.join(', ')}`,
    value_of_wrong_type: ({ expected }) => `expected ${TYPES_EN[expected] ?? expected}`,
    value_not_an_amount: ({ measure }) => `expected one number, such as ${AMOUNTS_EN[measure]}`,
    value_not_a_range: () =>
      'expected a range that says which end is meant, such as "2000-3000", "3000以内", "2000以上" or {"max": 3000}',
    value_malformed: () => 'this is not in a form that the argument takes',
    range_upside_down: () => 'the minimum is above the maximum',
    field_has_own_key: () => 'this field has a key of its own, and does not go under other',
    arguments_refused: ({ faults }, say) =>
      `${faults.map(say).join('; ')}. Correct it and call again.`,
    argument_missing: ({ where }) => `${where} is required`,
    argument_wrong: ({ where, fault }, say) => `${where}: ${say(fault)}`,
    arguments_unknown: ({ where, keys }) => {
      const hints = keys.map(
        ({ sent, nearest }) => `${JSON.stringify(sent)} (nearest first: ${nearest.join(', ')})`,
      );
      return `${where ? `${where} has no field` : 'There is no argument'} ${hints.join(', ')}`;
    },
  },
  zh: {
    read_as: ({ where, typed, value }) =>
      `${nameInChinese(where)} ${JSON.stringify(typed)} 已按 ${JSON.stringify(value)} 理解。`,
    read_as_no_limit: ({ where }) => `${nameInChinese(where)}填的是 0，已按“不限”理解。`,
    read_as_workplaces: ({ places }) =>
      `${places.join('、')}已按不同的上班地点理解，通勤时限和方式相同。`,
    type_implied: ({ rentalType }) => `指定了户型，所以按${rentalType}搜索。`,
    value_too_big: ({ isInclusive, bound, of }) =>
      `${isInclusive ? '不能超过' : '必须小于'} ${bound}${UNITS_ZH[of] ?? ''}`,
    value_too_small: ({ isInclusive, bound, of }) =>
      `${isInclusive ? '至少要' : '必须大于'} ${bound}${UNITS_ZH[of] ?? ''}`,
    value_not_among: ({ values }) => `只能是 ${values.join('、')} 之一`,
    value_of_wrong_type: ({ expected }) =>
      TYPES_ZH[expected] ? `应为${TYPES_ZH[expected]}` : '格式不对',
    value_not_an_amount: ({ measure }) => `应为一个数字，例如 ${AMOUNTS_ZH[measure]}`,
    value_not_a_range: () => '应写明是上限还是下限，例如 2000-3000、3000以内 或 2000以上',
    value_malformed: () => '格式不对',
    range_upside_down: () => '最低价比最高价还高',
    field_has_own_key: () => '这一项有专门的参数，不要写在“其他筛选”里',
    arguments_refused: ({ faults }, say) => `${faults.map(say).join('；')}。请改正后重试。`,
    argument_missing: ({ where }) => `缺少${nameInChinese(where)}`,
    argument_wrong: ({ where, fault }, say) => `${nameInChinese(where)}：${say(fault)}`,
    arguments_unknown: ({ keys }) => `没有 ${keys.map(({ sent }) => sent).join('、')} 这个参数`,
  },
};
