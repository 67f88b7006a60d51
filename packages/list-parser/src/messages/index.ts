import type { Messages } from '@ziroom/core';

export type ListParserNote = never;

export const LIST_PARSER_MESSAGES: Messages<ListParserNote> = { en: {}, zh: {} };
