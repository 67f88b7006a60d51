// Links as people paste them: over http, with no scheme, with tracking, or inside a line of share text.
import { failure, type ZiroomError } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { CITIES, type City, cityAt, cityNamed } from './cities.ts';
import { cityUrl, isListPath, withoutTracking, withPage } from './list-url.ts';

const MAX_LENGTH = 4000;
const EXAMPLE = 'https://wh.ziroom.com/x/123456.html';
const LINK = /(?<![\w.@:%/-])(?:[a-z]+:\/\/|\/\/)?[\w.@:%-]+\.[a-z]{2,}(?::\d+)?(?:[/?#\\]\S*)?/gi;

export interface Place {
  readonly city: City;
  readonly url: string;
}

export interface ListingAddress extends Place {
  readonly id: string;
}

function refuse(message: string): Result<never, ZiroomError> {
  return err(failure('invalid_argument', message));
}

function linksIn(pasted: string): URL[] {
  const text = pasted
    .replace(/[，。；！、【】《》「」“”"<>]|(?<=\p{sc=Han})[:：]/gu, ' ')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('&amp;', '&')
    // A link may follow straight on a word or on another link, but one in a query belongs to that query.
    .replace(/(?<![=/])https?:\/\//gi, ' $&');
  return [...text.matchAll(LINK)].flatMap(([link]) => {
    const bare = link.replace(link.includes('(') ? /[.,;!\]]+$/ : /[.,;!)\]]+$/, '');
    const url = URL.parse(/^[a-z]+:\/\//i.test(bare) ? bare : `https://${bare.replace(/^\/\//, '')}`);
    return url && /^https?:$/.test(url.protocol) && !url.username && !url.port ? [url] : [];
  });
}

function listingAt(url: URL): ListingAddress | undefined {
  const mobile = url.hostname === 'm.ziroom.com' ? /^\/([a-z]+)(\/.*)$/i.exec(url.pathname) : null;
  const city = mobile ? cityNamed(mobile[1] ?? '').unwrapOr(undefined) : cityAt(url.hostname);
  // The number in a mobile /room/ path is another id than the website's, which such a link holds only as inv_no.
  const stated = mobile && /[?&]inv_?no=(\d+)/i.exec(url.search)?.[1];
  const id = /^\/x\/(\d+)\.html(?!\w)/i.exec(mobile?.[2] ?? url.pathname)?.[1] ?? stated;
  return city && id ? { city, id, url: `https://${city.host}/x/${id}.html` } : undefined;
}

function whyNot(url: URL | undefined, wanted: string): string {
  if (!url) return `No web link was found in the text. Give ${wanted}.`;
  if (/(^|\.)ziroomapartment\.com$|^apartment\.ziroom\.com$/.test(url.hostname)) {
    return 'This is a 自如寓 (apartment) link, whose pages are built differently and are not read. Open it in a browser.';
  }
  if (!/(^|\.)ziroom\.com$/.test(url.hostname)) return `${url.hostname} is not a Ziroom host. Give ${wanted}.`;
  if (/^(m|hot|h5|app)\./.test(url.hostname)) {
    return `This is a mobile link, whose ids differ from the website's, so it cannot be mapped. Search for the community by keyword, or give ${wanted}.`;
  }
  if (!cityAt(url.hostname))
    return `${url.hostname} is none of the city sites (${CITIES.map(({ host }) => host).join(', ')}).`;
  return `This Ziroom link is ${listingAt(url) ? 'a listing' : isListPath(url.pathname) ? 'a search' : 'of another kind'}. Give ${wanted}.`;
}

function theOne<T extends Place>(
  pasted: string,
  wanted: string,
  read: (url: URL) => T | undefined,
): Result<T, ZiroomError> {
  if (pasted.length > MAX_LENGTH)
    return refuse(`The text is over the limit of ${MAX_LENGTH} characters. Give just ${wanted}.`);
  const links = linksIn(pasted);
  const [found, ...more] = links.flatMap((url) => read(url) ?? []);
  if (!found) return refuse(whyNot(links.find((url) => url.hostname.includes('ziroom')) ?? links[0], wanted));
  return more.some(({ url }) => url !== found.url)
    ? refuse('The text holds several different links. Give one at a time.')
    : ok(found);
}

export function listingAddress(pasted: string): Result<ListingAddress, ZiroomError> {
  return theOne(pasted, `a listing's link, such as ${EXAMPLE}`, listingAt);
}

/** Where a search starts: a city's bare list, or the first page of a pasted search. */
export function searchStart({ city, url }: { city?: string; url?: string }): Result<Place, ZiroomError> {
  if (!url?.trim()) {
    return city
      ? cityNamed(city).map((found) => ({ city: found, url: cityUrl(found) }))
      : refuse('Give either city or url.');
  }
  return theOne(url, "a search's link, such as https://wh.ziroom.com/z/z2/", (link) => {
    const at = cityAt(link.hostname);
    if (!at || !isListPath(link.pathname)) return undefined;
    return { city: at, url: withPage(withoutTracking(`https://${at.host}${link.pathname}${link.search}`), 1) };
  }).andThen((place) =>
    !city?.trim() || cityNamed(city).unwrapOr(undefined) === place.city
      ? ok(place)
      : refuse(
          `The url is a search in ${place.city.name}, but city is ${JSON.stringify(city)}. Give only one of them.`,
        ),
  );
}
