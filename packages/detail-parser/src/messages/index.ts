import type { Messages } from '@ziroom/core';
import { LISTING_MESSAGES, type ListingNote } from './listings.ts';
import { MARKUP_MESSAGES, type MarkupNote } from './markup.ts';
import { PRICE_MESSAGES, type PriceNote } from './prices.ts';

export type DetailParserNote = ListingNote | MarkupNote | PriceNote;

export const DETAIL_PARSER_MESSAGES: Messages<DetailParserNote> = {
  en: { ...LISTING_MESSAGES.en, ...MARKUP_MESSAGES.en, ...PRICE_MESSAGES.en },
  zh: { ...LISTING_MESSAGES.zh, ...MARKUP_MESSAGES.zh, ...PRICE_MESSAGES.zh },
};
