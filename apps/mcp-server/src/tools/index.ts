import {
  resetFilter,
  restoreCheckpoint,
  searchLocation,
  selectFilterOption,
  setFilterRange,
  setSort,
} from './changes.ts';
import { getListingDetail } from './listings.ts';
import { closeSearchSession, createSearchSession, getFilterSchema, getResults } from './session.ts';
import type { Tool } from './tool.ts';

export const TOOLS: readonly Tool[] = [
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
];
