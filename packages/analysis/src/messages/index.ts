import type { Messages } from '@ziroom/core';

export type AnalysisNote = never;

export const ANALYSIS_MESSAGES: Messages<AnalysisNote> = { en: {}, zh: {} };
