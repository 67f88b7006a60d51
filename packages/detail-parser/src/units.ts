// What a price is for: a month, a day, or something that we cannot set beside those.
import type { Item } from '@ziroom/core';
import { normaliseFact } from './wording.ts';

export type RentUnit =
  | { readonly kind: 'known'; readonly unit: NonNullable<Item['rent_unit']> }
  | { readonly kind: 'unknown'; readonly written: string }
  | { readonly kind: 'missing' };

/** `2026/03/01` and `5/17层`, whose slashes name no period. */
const DATE_OR_FLOOR = /\d{4}\/\d\d?\/\d\d?|\d+\/\d+层/g;
/** `/月`, `每周`, `/床`. A note may follow a known period with no gap, as in `/天需租满67天`. */
const AFTER_SLASH = /[/每](?<period>个?月|天|日|晚|季|半年|年|[^/每(),·]{1,8})起?/;
/** The second half of `/月/人` or `/天·床`. */
const FURTHER_DIVISOR = /^(?:\/[^/(),]{1,4}|[每·](?:人|床|天|月|m2|平))/;
/** A period with no slash: `周租`, `年租金`, `服务费(年)`. */
const BARE_PERIOD =
  /(?:^|[(¥元])(?<alone>半?月|周|季|半?年|天|日)度?(?:$|\))|(?<![\d个])(?<beforeRent>半月|周|季|半?年|日)度?租/;

const RENT_UNITS = new Map<string, 'month' | 'day'>([
  ['月', 'month'],
  ['天', 'day'],
  ['日', 'day'],
  ['晚', 'day'],
]);

/** What the words round a price say that it is for, such as `月`, `半年` or `床/天`. */
export function periodIn(words: string): string | undefined {
  const text = normaliseFact(words).replace(DATE_OR_FLOOR, '').replace(/\s/g, '');
  const afterSlash = AFTER_SLASH.exec(text);
  if (!afterSlash) {
    const bare = BARE_PERIOD.exec(text)?.groups;
    return bare?.alone ?? bare?.beforeRent;
  }
  const period = afterSlash.groups?.period ?? '';
  const rest = text.slice(afterSlash.index + afterSlash[0].length);
  const furtherDivisor = FURTHER_DIVISOR.exec(rest)?.[0] ?? '';
  return (period === '个月' ? '月' : period) + furtherDivisor;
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
