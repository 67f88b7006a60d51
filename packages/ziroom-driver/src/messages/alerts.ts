import type { Messages } from '@ziroom/core';

export type AlertNote = never;

export const ALERT_MESSAGES: Messages<AlertNote> = { en: {}, zh: {} };
