// What the commute times of a report or a page rest on.
import { sayWith } from '@ziroom/core';
import { modeNotes } from '../commute/planner.ts';
import type { CommuteMode } from '../commute/time-model.ts';
import { COMMUTE_NOTE_IN_CHINESE, METRO_CREDIT_IN_CHINESE } from '../messages/commutes.ts';
import { RULE_MESSAGES, type RuleNote } from '../messages/rules.ts';

/** One mode for each destination. A missing one is the default. */
export function commuteRemark(modes: readonly (CommuteMode | undefined)[] = []): string {
  if (modes.every((mode = 'metro') => mode === 'metro')) {
    return COMMUTE_NOTE_IN_CHINESE;
  }
  const assumptions = modeNotes(modes.map((mode) => ({ to: '', mode }))).map(
    sayWith<RuleNote>(RULE_MESSAGES.zh),
  );
  return ['通勤时间是估算的，不含公交。', ...assumptions, METRO_CREDIT_IN_CHINESE].join('');
}
