import type { Messages } from '@ziroom/core';

export type SharePageNote = never;

export const SHARE_PAGE_MESSAGES: Messages<SharePageNote> = { en: {}, zh: {} };
