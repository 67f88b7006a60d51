import type { Messages } from '@ziroom/core';

export type StoreNote = never;

export const STORE_MESSAGES: Messages<StoreNote> = { en: {}, zh: {} };
