import type { Messages } from '@ziroom/core';

export type MarketNote = never;

export const MARKET_MESSAGES: Messages<MarketNote> = { en: {}, zh: {} };
