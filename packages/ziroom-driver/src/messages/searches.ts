import type { Messages } from '@ziroom/core';

export type SiteSearchNote = never;

export const SITE_SEARCH_MESSAGES: Messages<SiteSearchNote> = { en: {}, zh: {} };
