// How input was reinterpreted, and the sentences that say so.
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

const EXAMPLES: Readonly<Record<Measure, string>> = {
  money: '3000, "3k" or "3千5"',
  distance: '800 or "1km"',
  area: '12 or "12平米"',
  months: '6 or "半年"',
  minutes: '45 or "1小时"',
  seconds: '30',
  count: '3',
};

export function describeNote(note: InputNote): string {
  switch (note.kind) {
    case 'read_as':
      return `${note.where} ${JSON.stringify(note.typed)} was read as ${JSON.stringify(note.value)}.`;
    case 'no_limit':
      return `${note.where} 0 was read as no limit.`;
    case 'type_implied':
      return `rental_type was set to ${note.rentalType}, which the layout implies.`;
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
  return `expected one number, such as ${EXAMPLES[measureOf(name)]}`;
}

export const RANGE_ADVICE =
  'expected a range that says which end is meant, such as "2000-3000", "3000以内", "2000以上" or {"max": 3000}';
