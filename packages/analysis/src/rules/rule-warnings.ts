// Conditions that may not do what the caller meant.
import { type Filters, labelMeaning, nearest } from '@ziroom/core';
import type { RuleNote } from '../messages/rules.ts';
import type { Rules } from './rules-schema.ts';

/** `tagsSeen` holds `tagsShownBy` of every card and detail page that was read. */
export function tagWarnings(rules: Rules | undefined, tagsSeen: Iterable<string>): RuleNote[] {
  const seen = [...new Set(tagsSeen)];
  if (seen.length === 0) {
    return [];
  }
  const keys = new Set(seen.map(labelMeaning));
  return (['required_tags', 'excluded_tags'] as const).flatMap((rule) => {
    const unseen = (rules?.[rule] ?? []).filter((tag) => !keys.has(labelMeaning(tag)));
    return unseen.map(
      (tag): RuleNote => ({ code: 'tag_never_seen', rule, tag, nearest: nearest(tag, seen) }),
    );
  });
}

/** Silent when `rules` already requires every one of the features. */
export function featureWarnings(filters: Filters | undefined, rules?: Rules): RuleNote[] {
  const features = filters?.features ?? [];
  const keys = new Set(features.map(labelMeaning));
  const required = new Set(rules?.required_tags?.map(labelMeaning));
  if (keys.size < 2 || [...keys].every((key) => required.has(key))) {
    return [];
  }
  return [{ code: 'features_mean_any', features }];
}
