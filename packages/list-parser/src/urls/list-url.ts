// Builds and edits a list's address. url-params.ts reads one.
import { OPEN_TOP, type Range } from '@ziroom/core';
import type { City } from './cities.ts';
import {
  fieldIdOf,
  isDefaultSort,
  isTrackingKey,
  pathTokens,
  readUrlParams,
  type UrlParam,
  type UrlParams,
  uniqueParams,
} from './url-params.ts';

const PAGE_TOKEN = /^p\d+$/;
const RENT_BAND_TOKEN = /^r\d+$/;
const NO_RENT_BAND = 'r0';

export function isListPath(pathname: string): boolean {
  return pathname === '/z' || pathname.startsWith('/z/');
}

/** Leaves the other parameters exactly as the site spelt them. */
function editQuery(
  address: string,
  shouldDrop: (key: string) => boolean,
  added: readonly string[],
): string {
  const url = new URL(address);
  const pairs = url.search.slice(1).split('&');
  const kept = pairs.filter((pair) => pair && !shouldDrop(pair.split('=')[0] ?? ''));
  url.search = [...kept, ...added].join('&');
  url.hash = '';
  return url.href;
}

/** Leaves the path as the site spelt it if its tokens do not change. */
function editPathTokens(address: string, dropped: RegExp, added: readonly string[]): string {
  const url = new URL(address);
  const before = pathTokens(url);
  const after = [...before.filter((token) => !dropped.test(token)), ...added];
  if (after.length === 0) {
    url.pathname = '/z/';
  } else if (after.join() !== before.join()) {
    url.pathname = `/z/${after.join('-')}/`;
  }
  return url.href;
}

export function cityUrl(city: City): string {
  return `https://${city.host}/z/`;
}

/** One token for each key, such as `g2|1`, in the order in which the keys first come. */
function spellTokens(params: UrlParams, place: UrlParam['place']): string {
  const valuesByKey = new Map<string, string[]>();
  for (const { key, value } of uniqueParams(params).filter((param) => param.place === place)) {
    valuesByKey.set(key, [...(valuesByKey.get(key) ?? []), encodeURIComponent(value)]);
  }
  return [...valuesByKey]
    .map(([key, values]) => encodeURIComponent(key) + values.join('|'))
    .join('-');
}

/** The address of a city's list with these parameters. */
export function listUrl(city: City, params: UrlParams): string {
  const path = spellTokens(params, 'path');
  const packed = spellTokens(params, 'packed');
  const pairs = uniqueParams(params)
    .filter(({ place }) => place === 'query')
    .map(({ key, value }) => `${encodeURIComponent(key)}=${encodeURIComponent(value)}`);
  const address = path ? `${cityUrl(city)}${path}/` : cityUrl(city);
  return editQuery(address, () => false, packed ? [`p=${packed}`, ...pairs] : pairs);
}

export function withSortCode(address: string, code: string): string {
  return editQuery(address, (key) => key === 'sort', [`sort=${encodeURIComponent(code)}`]);
}

/** Whether an address asks for an order other than the site's own. */
export function namesSort(address: string): boolean {
  return readUrlParams(address).some(
    (param) => fieldIdOf(param) === 'sort' && !isDefaultSort(param),
  );
}

/** Whether an address asks for nothing but a city's whole list. */
export function isWholeList(address: string): boolean {
  return readUrlParams(address).length === 0;
}

/** Whether an address has a range or a band of rents. */
export function namesRent(address: string): boolean {
  const url = new URL(address);
  return (
    Boolean(url.searchParams.get('cp')) ||
    pathTokens(url).some((token) => RENT_BAND_TOKEN.test(token) && token !== NO_RENT_BAND)
  );
}

/** `isOpen=1` keeps the folded rows open in the window. */
export function withRowsOpen(address: string): string {
  return editQuery(address, (key) => key === 'isOpen', ['isOpen=1']);
}

export function withPage(address: string, page: number): string {
  return editPathTokens(address, PAGE_TOKEN, page > 1 ? [`p${page}`] : []);
}

export function withoutTracking(address: string): string {
  return editQuery(address, isTrackingKey, []);
}

export function withKeyword(address: string, keyword: string): string {
  const added = keyword ? [`qwd=${encodeURIComponent(keyword)}`] : [];
  return editQuery(withPage(address, 1), (key) => key === 'qwd', added);
}

function withoutRentBand(address: string): string {
  if (pathTokens(new URL(address)).includes(NO_RENT_BAND)) {
    return address;
  }
  return editPathTokens(address, RENT_BAND_TOKEN, [NO_RENT_BAND]);
}

export function withRent(address: string, { min = 0, max = OPEN_TOP }: Range): string {
  const firstPage = withPage(withoutRentBand(address), 1);
  return editQuery(firstPage, (key) => key === 'cp', [`cp=${min}TO${max}`]);
}

/** The search of an address, without its rent, order and page. */
export function withoutRentOrSort(address: string): string {
  const firstPage = withPage(editPathTokens(address, RENT_BAND_TOKEN, []), 1);
  return editQuery(firstPage, (key) => ['cp', 'sort', 'isOpen'].includes(key), []);
}
