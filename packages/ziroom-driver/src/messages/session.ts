import type { Messages } from '@ziroom/core';

export type SessionNote = never;

export const SESSION_MESSAGES: Messages<SessionNote> = { en: {}, zh: {} };
