import type { Messages } from '@ziroom/core';

export type JourneyNote = never;

export const JOURNEY_MESSAGES: Messages<JourneyNote> = { en: {}, zh: {} };
