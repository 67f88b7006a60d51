// What a price is for: a month, a day, or something that we cannot set beside those.
import type { Item } from './schemas.ts';

export type RentUnit =
  | { readonly kind: 'known'; readonly unit: NonNullable<Item['rent_unit']> }
  | { readonly kind: 'unknown'; readonly written: string }
  | { readonly kind: 'missing' };

const DATE_OR_FLOOR = /\d{4}\/\d\d?\/\d\d?|\d+\/\d+层/g;
/** `/月`, `每周`, `/床`. A note may follow a known period with no gap, as in `/天需租满67天`. */
const AFTER_SLASH = /[/每](个?月|天|日|晚|季|半年|年|[^/每(),·]{1,8})起?/;
/** The second half of `/月/人` or `/天·床`. */
const FURTHER_DIVISOR = /^(?:\/[^/(),]{1,4}|[每·](?:人|床|天|月|m2|平))/;
/** A period with no slash: `周租`, `年租金`, `服务费(年)`. */
const BARE_PERIOD = /(?:^|[(¥元])(半?月|周|季|半?年|天|日)度?(?:$|\))|(?<![\d个])(半月|周|季|半?年|日)度?租/;

const RENT_UNITS = new Map<string, 'month' | 'day'>([
  ['月', 'month'],
  ['天', 'day'],
  ['日', 'day'],
  ['晚', 'day'],
]);

/** What the words round a price say that it is for, such as `月`, `半年` or `床/天`. */
export function periodIn(words: string): string | undefined {
  const text = words.slice(0, 200).normalize('NFKC').replace(DATE_OR_FLOOR, '').replace(/\s/g, '');
  const slashed = AFTER_SLASH.exec(text);
  if (!slashed) {
    const bare = BARE_PERIOD.exec(text);
    return bare?.[1] ?? bare?.[2];
  }
  const [whole, period = ''] = slashed;
  const further = FURTHER_DIVISOR.exec(text.slice(slashed.index + whole.length))?.[0] ?? '';
  return period.replace(/^个月$/, '月') + further;
}

/** The unit in the first of `wordings` that names one. */
export function rentUnitIn(...wordings: readonly string[]): RentUnit {
  const written = wordings.map(periodIn).find(Boolean);
  if (written === undefined) {
    return { kind: 'missing' };
  }
  const unit = RENT_UNITS.get(written);
  return unit ? { kind: 'known', unit } : { kind: 'unknown', written };
}

export function knownUnit(unit: RentUnit): Item['rent_unit'] {
  return unit.kind === 'known' ? unit.unit : undefined;
}
