import { setAlerts } from './alerts.ts';
import {
  resetFilter,
  restoreCheckpoint,
  searchLocation,
  selectFilterOption,
  setFilterRange,
  setSort,
} from './changes.ts';
import { COMMUTE_TOOLS } from './commute.ts';
import { compareListings, getListingDetail, searchListings } from './listings.ts';
import { getMarket } from './market.ts';
import { MARK_TOOLS } from './marks.ts';
import { readPagePart, showListings } from './pages.ts';
import { closeSearchSession, createSearchSession, getFilterSchema, getResults } from './session.ts';
import type { Tool } from './tool.ts';
import { checkWatches, createWatch, deleteWatch, listWatches } from './watches.ts';

export const TOOLS: readonly Tool[] = [
  searchListings,
  compareListings,
  getListingDetail,
  createSearchSession,
  getFilterSchema,
  searchLocation,
  selectFilterOption,
  setFilterRange,
  setSort,
  resetFilter,
  restoreCheckpoint,
  getResults,
  closeSearchSession,
  createWatch,
  checkWatches,
  listWatches,
  deleteWatch,
  setAlerts,
  ...MARK_TOOLS,
  ...COMMUTE_TOOLS,
  getMarket,
  showListings,
  readPagePart,
];
