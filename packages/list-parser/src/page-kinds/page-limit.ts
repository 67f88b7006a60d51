import { MAX_PAGE_BYTES, PAGE_TOO_LARGE, type ParseProblem } from '@ziroom/detail-parser/html';

/** The largest page that is read, and what is said of a larger one. */
export const PAGE_LIMIT: { readonly bytes: number; readonly exceeded: ParseProblem } = {
  bytes: MAX_PAGE_BYTES,
  exceeded: PAGE_TOO_LARGE,
};
