// Everything that the library can say, with the catalogues of the packages below it.

import { ANALYSIS_MESSAGES, type AnalysisNote } from '@ziroom/analysis';
import {
  CORE_MESSAGES,
  type CoreNote,
  type Language,
  type Messages,
  type Say as SayNote,
  sayWith,
} from '@ziroom/core';
import { DETAIL_PARSER_MESSAGES, type DetailParserNote } from '@ziroom/detail-parser';
import { LIST_PARSER_MESSAGES, type ListParserNote } from '@ziroom/list-parser';
import { ALERT_MESSAGES, type AlertNote } from './alerts.ts';
import { BROWSER_MESSAGES, type BrowserNote } from './browser.ts';
import { BROWSING_MESSAGES, type BrowsingNote } from './browsing.ts';
import { CALL_MESSAGES, type CallNote } from './calls.ts';
import { DOCTOR_MESSAGES, type DoctorNote } from './doctor.ts';
import { INVENTORY_MESSAGES, type InventoryNote } from './inventory.ts';
import { JOURNEY_MESSAGES, type JourneyNote } from './journeys.ts';
import { LOADING_MESSAGES, type LoadingNote } from './loading.ts';
import { MARKET_MESSAGES, type MarketNote } from './market.ts';
import { MARK_MESSAGES, type MarkNote } from './marks.ts';
import { METRO_MESSAGES, type MetroNote } from './metro.ts';
import { RECENT_MESSAGES, type RecentNote } from './recent.ts';
import { SAVED_PAGE_MESSAGES, type SavedPageNote } from './saved-page.ts';
import { SITE_SEARCH_MESSAGES, type SiteSearchNote } from './searches.ts';
import { SESSION_MESSAGES, type SessionNote } from './session.ts';
import { SHARE_PAGE_MESSAGES, type SharePageNote } from './share-page.ts';
import { SHORTLIST_MESSAGES, type ShortlistNote } from './shortlist.ts';
import { STORE_MESSAGES, type StoreNote } from './store.ts';
import { WATCH_MESSAGES, type WatchNote } from './watch.ts';

export type Note =
  | CoreNote
  | DetailParserNote
  | ListParserNote
  | AnalysisNote
  | AlertNote
  | BrowserNote
  | BrowsingNote
  | CallNote
  | JourneyNote
  | DoctorNote
  | InventoryNote
  | RecentNote
  | SavedPageNote
  | LoadingNote
  | MarketNote
  | MarkNote
  | MetroNote
  | SiteSearchNote
  | SessionNote
  | SharePageNote
  | ShortlistNote
  | StoreNote
  | WatchNote;

export type Say = SayNote<Note>;

export const MESSAGES: Messages<Note> = {
  en: {
    ...CORE_MESSAGES.en,
    ...DETAIL_PARSER_MESSAGES.en,
    ...LIST_PARSER_MESSAGES.en,
    ...ANALYSIS_MESSAGES.en,
    ...ALERT_MESSAGES.en,
    ...BROWSER_MESSAGES.en,
    ...BROWSING_MESSAGES.en,
    ...CALL_MESSAGES.en,
    ...JOURNEY_MESSAGES.en,
    ...DOCTOR_MESSAGES.en,
    ...INVENTORY_MESSAGES.en,
    ...RECENT_MESSAGES.en,
    ...SAVED_PAGE_MESSAGES.en,
    ...LOADING_MESSAGES.en,
    ...MARKET_MESSAGES.en,
    ...MARK_MESSAGES.en,
    ...METRO_MESSAGES.en,
    ...SITE_SEARCH_MESSAGES.en,
    ...SESSION_MESSAGES.en,
    ...SHARE_PAGE_MESSAGES.en,
    ...SHORTLIST_MESSAGES.en,
    ...STORE_MESSAGES.en,
    ...WATCH_MESSAGES.en,
  },
  zh: {
    ...CORE_MESSAGES.zh,
    ...DETAIL_PARSER_MESSAGES.zh,
    ...LIST_PARSER_MESSAGES.zh,
    ...ANALYSIS_MESSAGES.zh,
    ...ALERT_MESSAGES.zh,
    ...BROWSER_MESSAGES.zh,
    ...BROWSING_MESSAGES.zh,
    ...CALL_MESSAGES.zh,
    ...JOURNEY_MESSAGES.zh,
    ...DOCTOR_MESSAGES.zh,
    ...INVENTORY_MESSAGES.zh,
    ...RECENT_MESSAGES.zh,
    ...SAVED_PAGE_MESSAGES.zh,
    ...LOADING_MESSAGES.zh,
    ...MARKET_MESSAGES.zh,
    ...MARK_MESSAGES.zh,
    ...METRO_MESSAGES.zh,
    ...SITE_SEARCH_MESSAGES.zh,
    ...SESSION_MESSAGES.zh,
    ...SHARE_PAGE_MESSAGES.zh,
    ...SHORTLIST_MESSAGES.zh,
    ...STORE_MESSAGES.zh,
    ...WATCH_MESSAGES.zh,
  },
};

export function sayIn(language: Language): Say {
  return sayWith<Note>(MESSAGES[language]);
}
