// What an argument's name says about its value, where its type does not.
import type { Measure } from './quantities.ts';

const MEASURES: readonly (readonly [RegExp, Measure])[] = [
  [/^(?:min|max|minimum|maximum|budget)$|rent|monthly_total/, 'money'],
  [/_m$/, 'distance'],
  [/bedrooms$/, 'bedrooms'],
  [/area/, 'area'],
  [/months$/, 'months'],
  [/minutes$/, 'minutes'],
  [/seconds$/i, 'seconds'],
];

export function measureOf(name: string): Measure {
  return MEASURES.find(([pattern]) => pattern.test(name))?.[1] ?? 'count';
}

/** Which end of a range the argument is, if either. */
export function endOf(name: string): 'min' | 'max' | undefined {
  if (/^min(?:imum$|_|$)/.test(name)) {
    return 'min';
  }
  return /^max(?:imum$|_|$)|^budget$/.test(name) ? 'max' : undefined;
}

/** An upper bound on the listings, which 0 would leave none of. */
export function isCeiling(name: string): boolean {
  return endOf(name) === 'max' && name !== 'max_pages' && name !== 'max_age_minutes';
}

/** Text that is the user's own, and is kept to the letter. */
export function isFreeText(name: string): boolean {
  return name === 'note';
}
