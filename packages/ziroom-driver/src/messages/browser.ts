import type { Messages } from '@ziroom/core';

export type BrowserNote = never;

export const BROWSER_MESSAGES: Messages<BrowserNote> = { en: {}, zh: {} };
