// How input was reinterpreted, and the sentences that say so.

import { bilingual } from '../bilingual.ts';
import { nameInChinese } from '../chinese-names.ts';
import { measureOf } from './argument-names.ts';
import type { Measure } from './quantities.ts';

export type InputNote =
  | {
      readonly kind: 'read_as';
      readonly where: string;
      readonly typed: unknown;
      readonly value: unknown;
    }
  | { readonly kind: 'no_limit'; readonly where: string }
  | { readonly kind: 'type_implied'; readonly rentalType: string };

const EXAMPLES: Readonly<Record<Measure, readonly [english: string, chinese: string]>> = {
  money: ['3000, "3k" or "3千5"', '3000、3k 或 3千5'],
  distance: ['800 or "1km"', '800 或 1km'],
  area: ['12 or "12平米"', '12 或 12平米'],
  months: ['6 or "半年"', '6 或 半年'],
  minutes: ['45 or "1小时"', '45 或 1小时'],
  seconds: ['30', '30'],
  count: ['3', '3'],
};

export function describeNote(note: InputNote): string {
  switch (note.kind) {
    case 'read_as':
      return bilingual(
        `${note.where} ${JSON.stringify(note.typed)} was read as ${JSON.stringify(note.value)}.`,
        `${nameInChinese(note.where)} ${JSON.stringify(note.typed)} 已按 ${JSON.stringify(note.value)} 理解。`,
      );
    case 'no_limit':
      return bilingual(
        `${note.where} 0 was read as no limit.`,
        `${nameInChinese(note.where)}填的是 0，已按“不限”理解。`,
      );
    case 'type_implied':
      return bilingual(
        `rental_type was set to ${note.rentalType}, which the layout implies.`,
        `指定了户型，所以按${note.rentalType}搜索。`,
      );
  }
}

/** Adds the notes to the reply itself, which keeps its identity. */
export function withNotes<T extends object>(reply: T, notes: readonly InputNote[]): T {
  if (notes.length === 0) {
    return reply;
  }
  const { warnings = [] } = reply as { warnings?: string[] };
  const all = new Set([...notes.map(describeNote), ...warnings]);
  return Object.assign(reply, { warnings: [...all] });
}

export function amountAdvice(name: string): string {
  const [english, chinese] = EXAMPLES[measureOf(name)];
  return bilingual(`expected one number, such as ${english}`, `应为一个数字，例如 ${chinese}`);
}

export const RANGE_ADVICE = bilingual(
  'expected a range that says which end is meant, such as "2000-3000", "3000以内", "2000以上" or {"max": 3000}',
  '应写明是上限还是下限，例如 2000-3000、3000以内 或 2000以上',
);
