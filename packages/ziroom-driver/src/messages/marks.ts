import type { Messages } from '@ziroom/core';

export type MarkNote = never;

export const MARK_MESSAGES: Messages<MarkNote> = { en: {}, zh: {} };
