// The homes, the workplaces and the metro lines around them. It has no streets and no borders.
import { cutToLength, findStation, type Point, type Route, type Station } from '@ziroom/analysis';
import { amapMarkerUrl, MOST_AMAP_MARKERS } from '@ziroom/detail-parser';
import { uniq, uniqBy } from 'es-toolkit';
import { Canvas, HEIGHT, isInside, roundStep, WIDTH } from './canvas.ts';
import { type Content, html, type Markup, outLink, rounded } from './markup.ts';
import {
  type LocatedWorkplace,
  type NumberedHome,
  nameOf,
  type SharePageFacts,
} from './page-facts.ts';
import { type Projection, projectionFor } from './projection.ts';
import { lineBadge } from './route.ts';

/** With more stations in view than this, only those that matter are drawn. */
const MOST_STOPS = 60;
/** With no more in view than this, every station is named. */
const MOST_NAMED_STOPS = 14;
const MOST_IN_LEGEND = 12;
const LONGEST_LABEL = 10;

type PlacedHome = { readonly home: NumberedHome; readonly point: Point };

function stationNamed({ network }: SharePageFacts, name: string | undefined): Station[] {
  const station = network && name ? findStation(network, name) : undefined;
  return station ? [station] : [];
}

function ridesOf(homes: readonly NumberedHome[]): { line: string; from: string; to: string }[] {
  return homes
    .flatMap(({ journeys }) => journeys)
    .flatMap((journey) => (journey.kind === 'journey' ? journey.legs : []))
    .filter((leg) => leg.kind === 'ride');
}

/** Where the homes' commutes board and change, and each home's own station. */
function keyStations(facts: SharePageFacts, homes: readonly NumberedHome[]): Station[] {
  const names = [
    ...homes.map(({ metro }) => metro?.station),
    ...ridesOf(homes).flatMap(({ from, to }) => [from, to]),
  ];
  return uniq(names.flatMap((name) => stationNamed(facts, name)));
}

function track(route: Route, isRidden: boolean, { spotOf }: Projection): Markup {
  const points = route.stops.map(spotOf).map(({ x, y }) => `${rounded(x)},${rounded(y)}`);
  return html`<polyline class="track${isRidden && ' ridden'}" stroke="${route.colour}" points="${points.join(' ')}"/>`;
}

function scaleBar({ unitsPerKm }: Projection, canvas: Canvas): Markup {
  const km = roundStep(80 / unitsPerKm);
  const length = rounded(km * unitsPerKm);
  canvas.reserve({ x: 50, y: HEIGHT - 16, width: 90, height: 26 });
  canvas.reserve({ x: WIDTH - 18, y: 14, width: 30, height: 20 });
  const words = km < 1 ? `${Math.round(km * 1000)} 米` : `${km} 公里`;
  return html`<path class="thin" d="M10 ${HEIGHT - 14}v4h${length}v-4"/><text class="label" x="13" y="${HEIGHT - 16}">${words}</text>
<text class="label" x="${WIDTH - 8}" y="17" text-anchor="end">北 ↑</text>`;
}

function workMarks(
  places: readonly LocatedWorkplace[],
  { spotOf }: Projection,
  canvas: Canvas,
): Markup {
  const spots = places.map(({ label, point }) => ({ label, ...spotOf(point) }));
  const diamonds = spots.map(({ x, y }) => {
    canvas.reserve({ x, y, width: 14, height: 14 });
    return html`<path class="work work-place" d="M${rounded(x)} ${rounded(y - 8)}l8 8l-8 8l-8 -8z"/>`;
  });
  const labels = spots.map((at) => canvas.label(cutToLength(at.label, LONGEST_LABEL), at, 'work'));
  return html`${diamonds}${labels}`;
}

function drawMetro(
  facts: SharePageFacts,
  homes: readonly NumberedHome[],
  projection: Projection,
): { markup: Markup; toName: Station[]; legend: Route[] } {
  const isInView = (station: Station): boolean => isInside(projection.spotOf(station));
  const key = keyStations(facts, homes).filter(isInView);
  const ridden = new Set(ridesOf(homes).map(({ line }) => line));
  const matters = ({ line, stops }: Route): boolean =>
    ridden.size > 0 ? ridden.has(line) : stops.some((stop) => key.includes(stop));
  const routes = (facts.network?.routes ?? [])
    .filter(({ stops }) => stops.some(isInView))
    .toSorted((a, b) => Number(matters(a)) - Number(matters(b)));
  const stations = (facts.network?.stations ?? []).filter(isInView);
  const stops = (stations.length > MOST_STOPS ? key : stations)
    .map(projection.spotOf)
    .map(({ x, y }) => html`<circle class="stop" cx="${rounded(x)}" cy="${rounded(y)}" r="2.2"/>`);
  return {
    markup: html`${routes.map((route) => track(route, matters(route), projection))}${stops}`,
    toName: uniq([...key, ...(stations.length > MOST_NAMED_STOPS ? [] : stations)]),
    legend: uniqBy(routes.toReversed(), ({ line }) => line).slice(0, MOST_IN_LEGEND),
  };
}

function drawing(
  facts: SharePageFacts,
  placed: readonly PlacedHome[],
  work: readonly LocatedWorkplace[],
): Markup {
  const homes = placed.map(({ home }) => home);
  const points = [...placed, ...work].map(({ point }) => point);
  const projection = projectionFor([...points, ...keyStations(facts, homes)]);
  const canvas = new Canvas();
  const metro = drawMetro(facts, homes, projection);
  const scale = scaleBar(projection, canvas);
  const workplaces = workMarks(work, projection, canvas);
  const pins = canvas.pins(
    placed.map(({ home, point }) => ({ home, says: '', ...projection.spotOf(point) })),
  );
  const names = metro.toName
    .filter(({ name }) => !work.some(({ label }) => label === name))
    .map((station) => canvas.label(station.name, projection.spotOf(station)));
  return html`<svg class="drawing" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="group" aria-label="房源位置示意图">
<rect class="ground" width="${WIDTH}" height="${HEIGHT}"/><svg width="${WIDTH}" height="${HEIGHT}">${metro.markup}</svg>${names}${scale}${pins}${workplaces}
</svg>
<p class="legend">${metro.legend.map(lineBadge)}</p>`;
}

function amapLink(homes: readonly NumberedHome[]): Content {
  const places = homes.flatMap((home) =>
    home.coordinates_gcj02
      ? { ...home.coordinates_gcj02, name: `${home.number} ${nameOf(home)}` }
      : [],
  );
  const label =
    places.length > MOST_AMAP_MARKERS ? `在高德地图看前 ${MOST_AMAP_MARKERS} 套` : '在高德地图打开';
  return places.length > 0 && outLink(label, amapMarkerUrl(places), 'button');
}

export function metroDiagram(facts: SharePageFacts, homes: readonly NumberedHome[]): Content {
  const placed = homes.flatMap((home) => {
    const point = home.coordinates_gcj02 ?? stationNamed(facts, home.metro?.station)[0];
    return point && home.isInCity ? { home, point } : [];
  });
  if (placed.length === 0) {
    return false;
  }
  const work = [...facts.workplaces, ...(facts.near ? [facts.near] : [])].flatMap(
    ({ label, point }) => (point ? { label, point } : []),
  );
  const missing = homes.filter((home) => !placed.some((other) => other.home === home));
  const sentences = [
    work.length > 0 && '◆ 是目的地的大致位置。',
    missing.length > 0 &&
      `${missing.map(({ number }) => number).join('、')} 号位置不明或在别的城市，不在图上。`,
    facts.network ? '地铁数据 © OpenStreetMap 贡献者（ODbL）。' : '没有地铁数据，所以未画线路。',
  ];
  return html`<section class="panel"><div class="heading"><h2>位置</h2>${amapLink(homes)}</div>
<figure>${drawing(facts, placed, work)}<figcaption>示意图，不含街道。${sentences}</figcaption></figure></section>`;
}
