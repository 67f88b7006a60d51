// Addresses on our own server, for an image or a link, which can send no header.
import { currentKeys } from './keys.ts';

const PHOTO_WIDTHS = { card: 640, large: 1280 } as const;

function linkTo(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams({ ...query, key: currentKeys().linkKey })}`;
}

/** A photo or floor plan of the site. If it cannot be had, the image fails to load. */
export function photoUrl(siteUrl: string, size: keyof typeof PHOTO_WIDTHS = 'card'): string {
  return linkTo('/files/photo', { url: siteUrl, width: String(PHOTO_WIDTHS[size]) });
}

/** A page that `makePage` made, to be opened in a new tab. */
export function pageUrl(pageId: string): string {
  return linkTo('/files/page', { id: pageId });
}
