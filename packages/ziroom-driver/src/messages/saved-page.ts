import type { Messages } from '@ziroom/core';

export type SavedPageNote = never;

export const SAVED_PAGE_MESSAGES: Messages<SavedPageNote> = { en: {}, zh: {} };
