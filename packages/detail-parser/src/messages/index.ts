import type { Messages } from '@ziroom/core';

export type DetailParserNote = never;

export const DETAIL_PARSER_MESSAGES: Messages<DetailParserNote> = { en: {}, zh: {} };
