import type { Messages } from '@ziroom/core';
import { COMMUTE_MESSAGES, type CommuteNote } from './commutes.ts';
import { FAIR_RENT_MESSAGES, type FairRentNote } from './fair-rent.ts';
import { RULE_MESSAGES, type RuleNote } from './rules.ts';

export type AnalysisNote = CommuteNote | FairRentNote | RuleNote;

export const ANALYSIS_MESSAGES: Messages<AnalysisNote> = {
  en: { ...COMMUTE_MESSAGES.en, ...FAIR_RENT_MESSAGES.en, ...RULE_MESSAGES.en },
  zh: { ...COMMUTE_MESSAGES.zh, ...FAIR_RENT_MESSAGES.zh, ...RULE_MESSAGES.zh },
};
