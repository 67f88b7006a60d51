// The place that a link from Amap or Baidu Maps holds.
import { unescape as decode } from 'node:querystring';
import { type Coordinates, isInChina, tidy } from '@ziroom/core';
import gcoord from 'gcoord';
import { systemNamed } from './typed-coordinates.ts';

const LONGEST_NAME = 40;
/** It ends at a space, or at the punctuation of the sentence around it. */
const LINK =
  /(?:https?:\/\/|(?<![\w.@-])(?=(?:[\w-]+\.)*(?:amap|gaode|baidu)\.com\/))[^\s"<>“”「」【】，。；！]+/gi;
const AMAP_HOST = /(^|\.)(amap|gaode)\.com$/;
const BAIDU_HOST = /(^|\.)(map|ditu)\.baidu\.com$/;
const AMAP_SHORT_HOST = 'surl.amap.com';
const BAIDU_VIEW =
  /(?:\/(?:poi|search)\/(?<name>[^/]*))?\/@(?<x>\d+(?:\.\d+)?),(?<y>\d+(?:\.\d+)?)/;
/** What a map calls a dropped pin, and what would give the point away. */
const NO_NAME = /^(我的位置|地图上的点|地图选点|位置|标记点?)$|:\/\/|\.com\b|\d\.\d{2}/i;

export interface LinkedPlace {
  readonly coordinates: Coordinates;
  readonly name?: string;
  /** Set if the point is the middle of a view, which may have been dragged off the place. */
  readonly isViewCentre?: boolean;
}

export function isAmapLink({ protocol, hostname, port, username }: URL): boolean {
  return /^https?:$/.test(protocol) && AMAP_HOST.test(hostname) && !port && !username;
}

export function isAmapShortLink(url: URL): boolean {
  return isAmapLink(url) && url.hostname === AMAP_SHORT_HOST;
}

export function isMapLink(url: URL): boolean {
  return isAmapLink(url) || BAIDU_HOST.test(url.hostname);
}

function toUrl(link: string): URL | null {
  const bare = link.replaceAll('&amp;', '&').replace(/[)）'’.,;]+$/, '');
  const url = URL.parse(/^https?:/i.test(bare) ? bare : `https://${bare}`);
  if (url && isAmapShortLink(url)) {
    // Share text may go on without a space.
    url.pathname = /^[\w/-]*/.exec(url.pathname)?.[0] ?? '';
  }
  return url;
}

/** The link in a text: a map's, if there is one. */
export function findLink(text: string): URL | undefined {
  const urls = (text.match(LINK) ?? []).flatMap((link) => toUrl(link) ?? []);
  return urls.find(isMapLink) ?? urls[0];
}

/** A name that came from a map, as one short line. */
export function cleanPlaceName(name: string | null | undefined): string | undefined {
  const text = tidy(name ?? '');
  return text === '' || NO_NAME.test(text) ? undefined : [...text].slice(0, LONGEST_NAME).join('');
}

/** Links differ in which number comes first, and in China only one order is possible. */
function placeFrom(
  numbers: readonly string[],
  system: Coordinates['system'] | undefined,
  name: string | null | undefined,
): LinkedPlace | undefined {
  const [first = Number.NaN, second = Number.NaN] = numbers.map(Number);
  const point = { lng: Math.max(first, second), lat: Math.min(first, second) };
  if (!system || !isInChina(point)) {
    return undefined;
  }
  return { coordinates: { ...point, system }, name: cleanPlaceName(name) };
}

function fieldsOf({ searchParams }: URL, parameter: string): string[] {
  return decode(searchParams.get(parameter) ?? '').split(',');
}

function readAmapLink(url: URL): LinkedPlace | undefined {
  const { searchParams } = url;
  const system = systemNamed(searchParams.get('coordinate') ?? '');
  const name = searchParams.get('name');
  const poi = fieldsOf(url, 'p').slice(1);
  const pin = fieldsOf(url, 'q');
  const apart = [searchParams.get('lng') ?? '', searchParams.get('lat') ?? ''];
  return (
    placeFrom(poi, system, poi[2]) ??
    placeFrom(pin, system, pin[2] ?? name) ??
    placeFrom(fieldsOf(url, 'position'), system, name) ??
    placeFrom(apart, system, name)
  );
}

function fromBaiduMetres([x, y]: readonly string[]): string[] {
  const metres: [number, number] = [Number(x), Number(y)];
  if (!metres.every(Number.isFinite)) {
    return [];
  }
  return gcoord.transform(metres, gcoord.BD09MC, gcoord.BD09).map((value) => value.toFixed(6));
}

function readBaiduLink(url: URL): LinkedPlace | undefined {
  const title = url.searchParams.get('title');
  const type = url.searchParams.get('coord_type') || 'bd09ll';
  const location = fieldsOf(url, url.searchParams.has('latlng') ? 'latlng' : 'location');
  const marker = /^bd09mc$/i.test(type)
    ? placeFrom(
        fromBaiduMetres([...location].sort((a, b) => Number(b) - Number(a))),
        'BD-09',
        title,
      )
    : placeFrom(location, systemNamed(type), title);
  if (marker) {
    return marker;
  }
  const { name, x = '', y = '' } = BAIDU_VIEW.exec(decode(url.pathname))?.groups ?? {};
  const view = placeFrom(fromBaiduMetres([x, y]), 'BD-09', name);
  return view && { ...view, isViewCentre: true };
}

/** Nothing if the link is no map's, or holds no point. */
export function readMapLink(url: URL): LinkedPlace | undefined {
  if (!isMapLink(url)) {
    return undefined;
  }
  return isAmapLink(url) ? readAmapLink(url) : readBaiduLink(url);
}
