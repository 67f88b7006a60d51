import { type Element, MAX_PAGE_BYTES, PAGE_TOO_LARGE, toHtml } from '@ziroom/detail-parser/html';

/** The largest page that is read, and what is said of a larger one. */
export const PAGE_LIMIT: { readonly bytes: number; readonly exceeded: string } = {
  bytes: MAX_PAGE_BYTES,
  exceeded: PAGE_TOO_LARGE,
};

/** A parsed page as markup, which reads the same when it is parsed again. */
export function serialisePage(root: Element): string {
  return toHtml(root);
}
