import type { Messages } from '@ziroom/core';

export type ShortlistNote = never;

export const SHORTLIST_MESSAGES: Messages<ShortlistNote> = { en: {}, zh: {} };
