// The grammar of a list's address: /z/<token>-<token>/?p=<token>-<token>&cp=…&qwd=…&sort=…
import { unescape as decode } from 'node:querystring';
import { OPEN_TOP, type Range } from '@ziroom/core';
import type { City } from './cities.ts';

const PAGE_TOKEN = /^p\d+$/;
const STATELESS_TOKEN = /^(z0|r0|p\d+|[qa]\d{15,})$/;
/** What adverts, analytics and chat apps add to a link. None of it says anything of the search. */
const TRACKING_KEYS = [
  'query_session_id|(session|trace|track|request)_?id|_+t?|timestamp',
  'from(_.*|source)?|fr|source|src|channel|ref|referr?er|spm(_.*)?|.*share.*',
  'utm_.*|.*cl[ik]+d|_g[al]|gad_.*|[gw]braid|srsltid|bd_vid|hm(sr|pl|cu|kw|ci)|qz_gdt|gdt_vid',
  'scene|subscene|isappinstalled|clicktime|enterid|nsukey|tdsourcetag|wxwork_userid|appuid|apptime',
];
const TRACKING = new RegExp(`^(${TRACKING_KEYS.join('|')})$`, 'i');

/** What an address says of the search, one `key=value` for each value: `/u=14`, `?g=2`, `qwd=文三路`. */
export type Atoms = ReadonlySet<string>;

function pathTokens(url: URL): string[] {
  return url.pathname.slice('/z/'.length).split(/[-/]/).filter(Boolean);
}

export function atomsOf(address: string): Atoms {
  const url = new URL(address);
  const split = (place: string, token: string): string[] => {
    const [, key = '', values = ''] = /^([a-z]*)(.*)$/s.exec(token) ?? [];
    return values.split(/[|,]/).map((value) => `${place}${key}=${value}`);
  };
  const inPath = pathTokens(url).filter((token) => !STATELESS_TOKEN.test(token));
  const inQuery = [...url.searchParams].filter(([key, value]) => value && key !== 'isOpen' && !TRACKING.test(key));
  return new Set([
    ...inPath.flatMap((token) => split('/', decode(token))),
    ...inQuery.flatMap(([key, value]) =>
      key === 'p' ? value.split('-').flatMap((token) => split('?', token)) : `${key}=${value}`,
    ),
  ]);
}

export function keyOf(atom: string): string {
  return atom.slice(0, atom.indexOf('='));
}

/** The query parameters that no filter of ours stands for, such as the commute search's `c=…`. */
export function foreignParameters(atoms: Atoms): string[] {
  return [...atoms].filter((atom) => !/^([/?]|(qwd|cp|sort)=)/.test(atom));
}

export function valueIn(atoms: Atoms, key: 'qwd' | 'cp' | 'sort'): string | undefined {
  return [...atoms].find((atom) => keyOf(atom) === key)?.slice(key.length + 1);
}

export function isListPath(pathname: string): boolean {
  return /^\/z(\/|$)/.test(pathname);
}

/** Leaves the other parameters exactly as the site spelt them. */
function withQuery(address: string, drop: (key: string) => boolean, added: readonly string[]): string {
  const url = new URL(address);
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !drop(pair.split('=')[0] ?? ''));
  url.search = [...kept, ...added].join('&');
  url.hash = '';
  return url.href;
}

function withTokens(address: string, drop: RegExp, added: readonly string[]): string {
  const url = new URL(address);
  const before = pathTokens(url);
  const tokens = [...before.filter((token) => !drop.test(token)), ...added];
  if (tokens.join() !== before.join() || tokens.length === 0)
    url.pathname = `/z/${tokens.join('-')}${tokens.length > 0 ? '/' : ''}`;
  return url.href;
}

export function cityUrl(city: City): string {
  return `https://${city.host}/z/`;
}

/** `isOpen=1` keeps the folded rows open in the window. */
export function unfolded(address: string): string {
  return withQuery(address, (key) => key === 'isOpen', ['isOpen=1']);
}

export function withPage(address: string, page: number): string {
  return withTokens(address, PAGE_TOKEN, page > 1 ? [`p${page}`] : []);
}

export function withoutTracking(address: string): string {
  return withQuery(address, (key) => TRACKING.test(key), []);
}

export function withKeyword(address: string, keyword: string): string {
  return withQuery(withPage(address, 1), (key) => key === 'qwd', keyword ? [`qwd=${encodeURIComponent(keyword)}`] : []);
}

export function withRent(address: string, { min = 0, max = OPEN_TOP }: Range): string {
  const bandless = pathTokens(new URL(address)).includes('r0') ? address : withTokens(address, /^r\d+$/, ['r0']);
  return withQuery(withPage(bandless, 1), (key) => key === 'cp', [`cp=${min}TO${max}`]);
}
