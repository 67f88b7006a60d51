// Links to Amap, which need no key. Points are in GCJ-02.

export const MOST_AMAP_MARKERS = 10;
const LONGEST_NAME = 30;
/** `callnative=1` would try the phone's app, which fails inside WeChat. */
const COMMON = 'src=ziroom-mcp&callnative=0';

interface NamedPoint {
  readonly lng: number;
  readonly lat: number;
  readonly name: string;
}

/** Amap parts its values at `,` and `|`, even when they are encoded. */
function encodeName({ name }: NamedPoint): string {
  const words = [...name.replace(/[,|]|\p{Cs}/gu, ' ')].slice(0, LONGEST_NAME).join('');
  return encodeURIComponent(words.trim());
}

function position({ lng, lat }: NamedPoint): string {
  return `${Number(lng.toFixed(6))},${Number(lat.toFixed(6))}`;
}

function namedPosition(point: NamedPoint): string {
  return `${position(point)},${encodeName(point)}`;
}

/** Of more than ten, the first ten. */
export function amapMarkerUrl(points: readonly NamedPoint[]): string {
  const [first] = points;
  const query =
    first && points.length === 1
      ? `position=${position(first)}&name=${encodeName(first)}&coordinate=gaode`
      : `markers=${points.slice(0, MOST_AMAP_MARKERS).map(namedPosition).join('|')}`;
  return `https://uri.amap.com/marker?${query}&${COMMON}`;
}

/** To Amap, `bus` is all public transport, and `ride` a bicycle. */
export function amapRouteUrl(
  from: NamedPoint,
  to: NamedPoint,
  way: 'bus' | 'ride' | 'walk' = 'bus',
): string {
  const ends = `from=${namedPosition(from)}&to=${namedPosition(to)}`;
  return `https://uri.amap.com/navigation?${ends}&mode=${way}&policy=0&${COMMON}`;
}
