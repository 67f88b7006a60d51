import type { Messages } from '@ziroom/core';

export type LoadingNote = never;

export const LOADING_MESSAGES: Messages<LoadingNote> = { en: {}, zh: {} };
