// How a detail page is recognised, and what it says of its own address.

import { type Element, one, siteConfig, webUrl } from './html.ts';

export interface OwnAddress {
  readonly host?: string;
  readonly listingId?: string;
}

export function findTitle(root: Element): Element | undefined {
  return one(root, '.Z_name') ?? one(root, '.Z_info_aside h1');
}

export function findPriceBox(root: Element): Element | undefined {
  return one(root, '.Z_price');
}

/** Two of the three parts are enough, so that one renamed class does not lose the page. */
export function isListingPage(root: Element): boolean {
  const parts = [findTitle(root), findPriceBox(root), one(root, '.Z_home_b, .Z_home_o')];
  return parts.filter(Boolean).length >= 2;
}

/** The host and the listing id that a page states. A saved page has no other address. */
export function readOwnAddress(root: Element): OwnAddress {
  const config = siteConfig(root);
  // The base only lends its scheme to `//sh.ziroom.com`. Its host stands for "none stated".
  const noHost = 'unstated.invalid';
  const host = webUrl(String(config.DOMAIN), `https://${noHost}/`)?.hostname;
  return {
    host: host === noHost ? undefined : host,
    listingId: /^\d+$/.exec(String(config.invNo))?.[0],
  };
}
