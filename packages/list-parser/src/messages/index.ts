import type { Messages } from '@ziroom/core';
import { LINK_MESSAGES, type LinkNote } from './links.ts';
import { LIST_PAGE_MESSAGES, type ListPageNote } from './list-pages.ts';
import { PAGE_SIGN_MESSAGES, type PageSign } from './page-signs.ts';

export type ListParserNote = LinkNote | ListPageNote | PageSign;

export const LIST_PARSER_MESSAGES: Messages<ListParserNote> = {
  en: { ...LINK_MESSAGES.en, ...LIST_PAGE_MESSAGES.en, ...PAGE_SIGN_MESSAGES.en },
  zh: { ...LINK_MESSAGES.zh, ...LIST_PAGE_MESSAGES.zh, ...PAGE_SIGN_MESSAGES.zh },
};
