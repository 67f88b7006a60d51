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
import { appraiseHome } from './present-home.ts';
import { getRecent } from './recent.ts';
import { closeSearchSession, createSearchSession, getFilterSchema, getResults } from './session.ts';
import type { Tool } from './tool.ts';
import type { ToolSetName } from './tool-sets.ts';
import { checkWatches, createWatch, deleteWatch, listWatches } from './watches.ts';

const STEP_TOOLS: readonly Tool[] = [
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
];

export const TOOLS: readonly Tool[] = [
  searchListings,
  compareListings,
  getListingDetail,
  ...STEP_TOOLS,
  createWatch,
  checkWatches,
  listWatches,
  deleteWatch,
  setAlerts,
  ...MARK_TOOLS,
  ...COMMUTE_TOOLS,
  getMarket,
  appraiseHome,
  getRecent,
  showListings,
  readPagePart,
];

export const TOOL_SETS: Readonly<Record<ToolSetName, readonly Tool[]>> = {
  all: TOOLS,
  renter: TOOLS.filter((tool) => !STEP_TOOLS.includes(tool)),
  original: [...STEP_TOOLS, getListingDetail],
};
