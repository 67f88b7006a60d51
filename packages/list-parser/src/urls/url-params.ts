// What a list's address says of the search: /z/<token>-<token>/?p=<token>-<token>&cp=…&qwd=…&sort=…

/** One value of one parameter. The token `u14|15` holds two, both with the key `u`. */
export interface UrlParam {
  /** A token in the path, a token inside `?p=`, or a query parameter of its own. */
  readonly place: 'path' | 'packed' | 'query';
  readonly key: string;
  readonly value: string;
}

/** In the order of the address, with none twice. */
export type UrlParams = readonly UrlParam[];

/** The query parameters that stand for a field of ours, and the id of that field. */
const QUERY_FIELDS = new Map([
  ['qwd', 'location'],
  ['cp', 'rent'],
  ['sort', 'sort'],
]);
/** Any type (z0), any rent (r0), a page number (p2), or a long id that changes between visits. */
const STATELESS_TOKEN = /^(z0|r0|p\d+|[qa]\d{15,})$/;
/** What adverts, analytics and chat apps add to a link. None of it says anything of the search. */
const TRACKING_KEYS = [
  'query_session_id|(session|trace|track|request)_?id|_+t?|timestamp',
  'from(_.*|source)?|fr|source|src|channel|ref|referr?er|spm(_.*)?|.*share.*',
  'utm_.*|.*cl[ik]+d|_g[al]|gad_.*|[gw]braid|srsltid|bd_vid|hm(sr|pl|cu|kw|ci)|qz_gdt|gdt_vid',
  'scene|subscene|isappinstalled|clicktime|enterid|nsukey|tdsourcetag|wxwork_userid|appuid|apptime',
];
const TRACKING = new RegExp(`^(${TRACKING_KEYS.join('|')})$`, 'i');

export function isTrackingKey(key: string): boolean {
  return TRACKING.test(key);
}

export function pathTokens(url: URL): string[] {
  return url.pathname.slice('/z/'.length).split(/[-/]/).filter(Boolean);
}

/** Unlike `decodeURIComponent`, this does not throw on a stray `%`. */
function decodeToken(token: string): string {
  const query = new URLSearchParams(`token=${token.replace(/[+&]/g, encodeURIComponent)}`);
  return query.get('token') ?? token;
}

function splitToken(place: UrlParam['place'], token: string): UrlParam[] {
  const key = /^[a-z]*/.exec(token)?.[0] ?? '';
  const values = token.slice(key.length).split(/[|,]/);
  return values.map((value) => ({ place, key, value }));
}

function readQueryPair(key: string, value: string): UrlParam[] {
  if (!value || key === 'isOpen' || isTrackingKey(key)) {
    return [];
  }
  if (key === 'p') {
    return value.split('-').flatMap((token) => splitToken('packed', token));
  }
  return [{ place: 'query', key, value }];
}

export function readUrlParams(address: string): UrlParams {
  const url = new URL(address);
  const inPath = pathTokens(url)
    .filter((token) => !STATELESS_TOKEN.test(token))
    .flatMap((token) => splitToken('path', decodeToken(token)));
  const inQuery = [...url.searchParams].flatMap(([key, value]) => readQueryPair(key, value));
  return uniqueParams([...inPath, ...inQuery]);
}

/** Equal for all values of one parameter, such as two districts. Only for comparing. */
export function paramKind({ place, key }: UrlParam): string {
  return `${place}:${key}`;
}

/** Equal for equal parameters. Only for comparing. */
export function paramId(param: UrlParam): string {
  return `${paramKind(param)}=${param.value}`;
}

export function uniqueParams(params: readonly UrlParam[]): UrlParams {
  const byId = new Map(params.map((param) => [paramId(param), param]));
  return [...byId.values()];
}

export function hasParam(params: UrlParams, { place, key, value }: UrlParam): boolean {
  return params.some(
    (other) => other.place === place && other.key === key && other.value === value,
  );
}

/** Those of `params` that `others` lacks. */
export function paramsNotIn(params: UrlParams, others: UrlParams): UrlParams {
  return params.filter((param) => !hasParam(others, param));
}

export function queryValue(params: UrlParams, key: 'qwd' | 'cp' | 'sort'): string | undefined {
  return params.find((param) => param.place === 'query' && param.key === key)?.value;
}

/** The id of the field that a query parameter sets. Tokens are known only by the page's links. */
export function fieldIdOf({ place, key }: UrlParam): string | undefined {
  return place === 'query' ? QUERY_FIELDS.get(key) : undefined;
}

export function isToken(param: UrlParam): boolean {
  return param.place !== 'query';
}

/** A query parameter that no filter of ours stands for, such as the commute search's `c=…`. */
export function isForeign(param: UrlParam): boolean {
  return !isToken(param) && fieldIdOf(param) === undefined;
}

export function isDefaultSort(param: UrlParam): boolean {
  return fieldIdOf(param) === 'sort' && ['0', '1'].includes(param.value);
}

/** As an address has it: `u14` or `qwd=文三路`. */
export function spellParam(param: UrlParam): string {
  return isToken(param) ? `${param.key}${param.value}` : `${param.key}=${param.value}`;
}
