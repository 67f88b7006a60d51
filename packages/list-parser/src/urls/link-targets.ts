// What one of Ziroom's links leads to, on the website, the mobile site or in the app.

import { listingIdInPath, listingIdInQuery } from '@ziroom/detail-parser';
import type { LinkProblem } from '../messages/links.ts';
import { type City, findCityByHost, findCityByName, isZiroomHost } from './cities.ts';
import { isListPath, withoutTracking, withPage } from './list-url.ts';
import { pathTokens } from './url-params.ts';

/** Such as /WH/room/1.html. */
const MOBILE_PATH = /^\/(?<city>[a-z]+)(?<path>\/.*)$/i;
export const APARTMENT_HOST = /(^|\.)ziroomapartment\.com$|^apartment\.ziroom\.com$/;
const MOBILE_HOST = /^(m|hot|h5|app)\./;
const MAP_HOST = 'ditu.ziroom.com';
/** Lends a host to a path while it is edited. */
const ANY_SITE = 'https://www.ziroom.com';

/** `city` is absent where the link names none. */
export type LinkTarget =
  | { readonly kind: 'listing'; readonly city?: City; readonly id: string }
  | { readonly kind: 'search'; readonly city?: City; readonly pathAndQuery: string }
  | { readonly kind: 'unusable'; readonly problem: LinkProblem };

function unusable(problem: LinkProblem): LinkTarget {
  return { kind: 'unusable', problem };
}

function firstPageOf(path: string, query: string): URL {
  return new URL(withPage(withoutTracking(`${ANY_SITE}${path}${query}`), 1));
}

function readWebsiteLink(url: URL, city: City): LinkTarget {
  const id = listingIdInPath(url.pathname);
  if (id) {
    return { kind: 'listing', city, id };
  }
  if (isListPath(url.pathname)) {
    const { pathname, search } = firstPageOf(url.pathname, url.search);
    return { kind: 'search', city, pathAndQuery: pathname + search };
  }
  const idInQuery = listingIdInQuery(url);
  if (idInQuery) {
    return { kind: 'listing', city, id: idInQuery };
  }
  return unusable({ code: 'link_of_wrong_kind', found: 'other' });
}

/** Only a keyword is sure to mean the same on the website. Other filters are never dropped. */
function readMobileSearch(path: string, query: string, city?: City): LinkTarget {
  const list = firstPageOf(path, query);
  const hasOtherKeys = [...list.searchParams].some(([key, value]) => value && key !== 'qwd');
  if (hasOtherKeys || pathTokens(list).length > 0) {
    return unusable({ code: 'link_has_mobile_filters' });
  }
  return { kind: 'search', city, pathAndQuery: list.pathname + list.search };
}

function splitMobilePath(pathname: string): { city?: City; path: string } {
  const parts = MOBILE_PATH.exec(pathname)?.groups;
  const city = findCityByName(parts?.city ?? '');
  return city.isOk() && parts?.path ? { city: city.value, path: parts.path } : { path: pathname };
}

function readMobileLink(url: URL): LinkTarget {
  const { city, path } = splitMobilePath(url.pathname);
  // The number in a /room/ path is not the website's id, which such a link holds only as inv_no.
  const id = listingIdInPath(path) ?? listingIdInQuery(url);
  if (id) {
    return { kind: 'listing', city, id };
  }
  return isListPath(path)
    ? readMobileSearch(path, url.search, city)
    : unusable({ code: 'link_is_mobile' });
}

/** The city in a mobile link's path, whatever else the link holds. */
export function cityInMobilePath(url: URL): City | undefined {
  return isZiroomHost(url.hostname) ? splitMobilePath(url.pathname).city : undefined;
}

export function readLinkTarget(url: URL): LinkTarget {
  const { hostname } = url;
  if (APARTMENT_HOST.test(hostname)) {
    return unusable({ code: 'link_to_apartment' });
  }
  if (!isZiroomHost(hostname)) {
    return unusable({ code: 'link_host_foreign', hostname });
  }
  if (hostname === MAP_HOST && !listingIdInQuery(url)) {
    return unusable({ code: 'link_is_map' });
  }
  if (MOBILE_HOST.test(hostname)) {
    return readMobileLink(url);
  }
  const city = findCityByHost(hostname);
  if (city) {
    return readWebsiteLink(url, city);
  }
  const id = listingIdInQuery(url);
  return id ? { kind: 'listing', id } : unusable({ code: 'link_host_no_city', hostname });
}
