// A watch stores the key of each of its site searches. These keep a later check on the same ones.
import {
  type Conditions,
  conditionsKey,
  type FilterPanel,
  respellConditions,
  valuesOf,
  withValues,
} from '@ziroom/core';
import { z } from 'zod';

/** Addresses that showed a site search before, by its key. */
export type StoredSearches = Readonly<Record<string, string>>;

const keySchema = z.array(z.tuple([z.string()], z.string()));

/** The reverse of `conditionsKey`, but that a rent stays text. A damaged key has no conditions. */
export function conditionsInKey(key: string): Conditions {
  try {
    return new Map(keySchema.parse(JSON.parse(key)).map(([id, ...values]) => [id, values]));
  } catch {
    return new Map();
  }
}

function spelledKey(conditions: Conditions, view: FilterPanel): string {
  const spelled = respellConditions(conditions, view);
  return conditionsKey(withValues(spelled, 'rent', valuesOf(conditions, 'rent')));
}

/** A search's key in the spelling of its page, unless it is stored under another spelling. */
export function keyOf(wanted: Conditions, view: FilterPanel, stored: StoredSearches = {}): string {
  if (conditionsKey(wanted) in stored) {
    return conditionsKey(wanted);
  }
  const key = spelledKey(wanted, view);
  return Object.keys(stored).find((old) => spelledKey(conditionsInKey(old), view) === key) ?? key;
}
