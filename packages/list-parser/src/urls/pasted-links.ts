// Links as people paste them: over http, with no scheme, with tracking, or inside share text.

import { createFailure, type ZiroomError } from '@ziroom/core';
import { listingIdInPath, listingUrl } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import { type City, findCityByHost, findCityByName, isZiroomHost } from './cities.ts';
import { describeLinkProblem, type LinkKind, type LinkProblem } from './link-messages.ts';
import { cityUrl, isListPath, withoutTracking, withPage } from './list-url.ts';

const MAX_LENGTH = 4000;
/** A host with any scheme, port and path, such as wh.ziroom.com/x/1.html. */
const LINK = /(?<![\w.@:%/-])(?:[a-z]+:\/\/|\/\/)?[\w.@:%-]+\.[a-z]{2,}(?::\d+)?(?:[/?#\\]\S*)?/gi;
/** Punctuation that ends a link, and the colon after a Chinese word, as in 链接:wh.ziroom.com. */
const SEPARATORS = /[，。；！、【】《》「」“”"<>]|(?<=\p{sc=Han})[:：]/gu;
/** Such as /WH/room/1.html. */
const MOBILE_PATH = /^\/(?<city>[a-z]+)(?<path>\/.*)$/i;
const APARTMENT_HOST = /(^|\.)ziroomapartment\.com$|^apartment\.ziroom\.com$/;
const MOBILE_HOST = /^(m|hot|h5|app)\./;

export interface SiteAddress {
  readonly city: City;
  readonly url: string;
}

export interface ListingAddress extends SiteAddress {
  readonly id: string;
}

function toError(problem: LinkProblem, wanted: LinkKind): ZiroomError {
  return createFailure('invalid_argument', describeLinkProblem(problem, wanted));
}

function parseWebLink(link: string): URL | undefined {
  // A closing bracket is the sentence's, unless the link opened one.
  const trailingPunctuation = link.includes('(') ? /[.,;!\]]+$/ : /[.,;!)\]]+$/;
  const trimmed = link.replace(trailingPunctuation, '');
  const hasScheme = /^[a-z]+:\/\//i.test(trimmed);
  const url = URL.parse(hasScheme ? trimmed : `https://${trimmed.replace(/^\/\//, '')}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.port) {
    return undefined;
  }
  return url;
}

function findLinks(pasted: string): URL[] {
  const text = pasted
    .replace(SEPARATORS, ' ')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('&amp;', '&')
    // A link may follow straight on a word or on another link. One in a query is part of it.
    .replace(/(?<![=/])https?:\/\//gi, ' $&');
  const links = text.match(LINK) ?? [];
  return links.flatMap((link) => parseWebLink(link) ?? []);
}

function toListingAddress(
  city: City | undefined,
  id: string | undefined,
): ListingAddress | undefined {
  return city && id ? { city, id, url: listingUrl(city.host, id) } : undefined;
}

function readMobileListingLink(url: URL): ListingAddress | undefined {
  const parts = MOBILE_PATH.exec(url.pathname)?.groups;
  if (!parts?.city || !parts.path) {
    return undefined;
  }
  // The number in a /room/ path is not the website's id, which such a link holds only as inv_no.
  const idInQuery = /[?&]inv_?no=(?<id>\d+)/i.exec(url.search)?.groups?.id;
  const city = findCityByName(parts.city).unwrapOr(undefined);
  return toListingAddress(city, listingIdInPath(parts.path) ?? idInQuery);
}

function readListingLink(url: URL): ListingAddress | undefined {
  if (url.hostname === 'm.ziroom.com') {
    return readMobileListingLink(url);
  }
  return toListingAddress(findCityByHost(url.hostname), listingIdInPath(url.pathname));
}

function readSearchLink(url: URL): SiteAddress | undefined {
  const city = findCityByHost(url.hostname);
  if (!city || !isListPath(url.pathname)) {
    return undefined;
  }
  const address = withoutTracking(`https://${city.host}${url.pathname}${url.search}`);
  return { city, url: withPage(address, 1) };
}

/** What is wrong with the likeliest of `links`, when none is of the kind wanted. */
function findProblem(links: readonly URL[]): LinkProblem {
  const url = links.find((link) => link.hostname.includes('ziroom')) ?? links[0];
  if (!url) {
    return { kind: 'no_link' };
  }
  const { hostname } = url;
  if (APARTMENT_HOST.test(hostname)) {
    return { kind: 'apartment' };
  }
  if (!isZiroomHost(hostname)) {
    return { kind: 'foreign_host', hostname };
  }
  if (MOBILE_HOST.test(hostname)) {
    return { kind: 'mobile' };
  }
  if (!findCityByHost(hostname)) {
    return { kind: 'unknown_city_host', hostname };
  }
  if (readListingLink(url)) {
    return { kind: 'wrong_kind', found: 'listing' };
  }
  return { kind: 'wrong_kind', found: isListPath(url.pathname) ? 'search' : 'other' };
}

/** The one link in `pasted` that `readLink` accepts. It may be there more than once. */
function findOnlyLink<T extends SiteAddress>(
  pasted: string,
  readLink: (url: URL) => T | undefined,
): Result<T, LinkProblem> {
  if (pasted.length > MAX_LENGTH) {
    return err({ kind: 'too_long', limit: MAX_LENGTH });
  }
  const links = findLinks(pasted);
  const accepted = links.flatMap((url) => readLink(url) ?? []);
  const first = accepted[0];
  if (!first) {
    return err(findProblem(links));
  }
  if (accepted.some(({ url }) => url !== first.url)) {
    return err({ kind: 'several_links' });
  }
  return ok(first);
}

export function parseListingLink(pasted: string): Result<ListingAddress, ZiroomError> {
  return findOnlyLink(pasted, readListingLink).mapErr((problem) => toError(problem, 'listing'));
}

/** Where a search starts: a city's bare list, or the first page of a pasted search. */
export function resolveSearchStart({
  city,
  url,
}: {
  city?: string;
  url?: string;
}): Result<SiteAddress, ZiroomError> {
  if (!url?.trim()) {
    if (!city) {
      return err(toError({ kind: 'no_city_or_url' }, 'search'));
    }
    return findCityByName(city).map((found) => ({ city: found, url: cityUrl(found) }));
  }
  const place = findOnlyLink(url, readSearchLink);
  if (place.isErr()) {
    return err(toError(place.error, 'search'));
  }
  const linkCity = place.value.city;
  if (city?.trim() && findCityByName(city).unwrapOr(undefined) !== linkCity) {
    return err(
      toError({ kind: 'city_differs', linkCity: linkCity.name, typedCity: city }, 'search'),
    );
  }
  return ok(place.value);
}

/** Whether the text is meant as a search's link, and not as a listing's. */
export function holdsSearchLink(pasted: string): boolean {
  return /ziroom\.com\/z\b/i.test(pasted.normalize('NFKC'));
}
