import type { Messages } from '@ziroom/core';

export type WatchNote = never;

export const WATCH_MESSAGES: Messages<WatchNote> = { en: {}, zh: {} };
