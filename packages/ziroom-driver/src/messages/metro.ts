import type { Messages } from '@ziroom/core';

export type MetroNote = never;

export const METRO_MESSAGES: Messages<MetroNote> = { en: {}, zh: {} };
