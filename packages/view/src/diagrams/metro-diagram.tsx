// The homes, the workplaces and the metro lines around them. It has no streets and no borders.
import { findStation, type Point, type Route, type Station } from '@ziroom/analysis';
import { amapMarkerUrl, MOST_AMAP_MARKERS } from '@ziroom/detail-parser';
import { uniq, uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { OutLink } from '../components/out-link.tsx';
import { LineBadge } from '../components/route.tsx';
import {
  type LocatedWorkplace,
  type NumberedHome,
  nameOf,
  type SharePageFacts,
} from '../page-facts.ts';
import { FreeSpace } from './free-space.ts';
import { isInside, PAGE_DRAWING } from './geometry.ts';
import {
  Labels,
  METRO_CREDIT,
  placeLabel,
  placeWorkplaces,
  ScaleAndNorth,
  Stops,
  scaleAndNorthBoxes,
  Track,
  WorkplaceMarks,
} from './map-parts.tsx';
import { Pins, placePins } from './pins.tsx';
import { type Projection, projectionFor } from './projection.ts';

/** With more stations in view than this, only those that matter are drawn. */
const MOST_STOPS = 60;
/** With no more in view than this, every station is named. */
const MOST_NAMED_STOPS = 14;
const MOST_IN_LEGEND = 12;

interface PlacedHome {
  readonly home: NumberedHome;
  readonly point: Point;
}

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

interface MetroInView {
  /** Those that matter come last, to be drawn on top. */
  readonly routes: readonly Route[];
  readonly stops: readonly Station[];
  readonly named: readonly Station[];
  matters(route: Route): boolean;
}

function metroInView(
  facts: SharePageFacts,
  homes: readonly NumberedHome[],
  { spotOf }: Projection,
): MetroInView {
  const isInView = (station: Station): boolean => isInside(spotOf(station), PAGE_DRAWING);
  const key = keyStations(facts, homes).filter(isInView);
  const ridden = new Set(ridesOf(homes).map(({ line }) => line));
  const matters = ({ line, stops }: Route): boolean =>
    ridden.size > 0 ? ridden.has(line) : stops.some((stop) => key.includes(stop));
  const stations = (facts.network?.stations ?? []).filter(isInView);
  return {
    matters,
    routes: (facts.network?.routes ?? [])
      .filter(({ stops }) => stops.some(isInView))
      .toSorted((a, b) => Number(matters(a)) - Number(matters(b))),
    stops: stations.length > MOST_STOPS ? key : stations,
    named: uniq([...key, ...(stations.length > MOST_NAMED_STOPS ? [] : stations)]),
  };
}

interface DrawingProps {
  readonly facts: SharePageFacts;
  readonly placed: readonly PlacedHome[];
  readonly work: readonly LocatedWorkplace[];
}

function Drawing({ facts, placed, work }: DrawingProps): JSX.Element {
  const homes = placed.map(({ home }) => home);
  const points = [...placed, ...work].map(({ point }) => point);
  const projection = projectionFor([...points, ...keyStations(facts, homes)], PAGE_DRAWING);
  const { spotOf, unitsPerKm } = projection;
  const metro = metroInView(facts, homes, projection);

  const space = new FreeSpace(PAGE_DRAWING);
  for (const box of scaleAndNorthBoxes(PAGE_DRAWING)) {
    space.reserve(box);
  }
  const workplaces = placeWorkplaces(
    space,
    work.map(({ label, point }) => ({ text: label, ...spotOf(point) })),
  );
  const pins = placePins(
    space,
    placed.map(({ home, point }) => ({ home, ...spotOf(point) })),
  );
  const names = metro.named
    .filter(({ name }) => !work.some(({ label }) => label === name))
    .flatMap((station) => placeLabel(space, station.name, spotOf(station), [6, 17, 26]));
  const legend = uniqBy(metro.routes.toReversed(), ({ line }) => line).slice(0, MOST_IN_LEGEND);

  const { width, height } = PAGE_DRAWING;
  return (
    <>
      <svg class="drawing on-page" viewBox={`0 0 ${width} ${height}`} aria-label="房源位置示意图">
        <rect class="ground" width={width} height={height} />
        <svg width={width} height={height} aria-hidden="true">
          {metro.routes.map((route, index) => (
            <Track
              key={index}
              colour={route.colour}
              stops={route.stops.map(spotOf)}
              isFaint={!metro.matters(route)}
            />
          ))}
          <Stops spots={metro.stops.map(spotOf)} />
        </svg>
        <Labels labels={names} />
        <ScaleAndNorth unitsPerKm={unitsPerKm} size={PAGE_DRAWING} />
        <Pins pins={pins} />
        <WorkplaceMarks {...workplaces} />
      </svg>
      <p class="legend">
        {legend.map(({ line, colour }) => (
          <LineBadge key={line} line={line} colour={colour} />
        ))}
      </p>
    </>
  );
}

function AmapLink({ homes }: { readonly homes: readonly NumberedHome[] }): JSX.Element | null {
  const places = homes.flatMap((home) =>
    home.coordinates_gcj02
      ? { ...home.coordinates_gcj02, name: `${home.number} ${nameOf(home)}` }
      : [],
  );
  if (places.length === 0) {
    return null;
  }
  return (
    <OutLink url={amapMarkerUrl(places)} class="button">
      {places.length > MOST_AMAP_MARKERS
        ? `在高德地图看前 ${MOST_AMAP_MARKERS} 套`
        : '在高德地图打开'}
    </OutLink>
  );
}

interface MetroDiagramProps {
  readonly facts: SharePageFacts;
  readonly homes: readonly NumberedHome[];
}

export function MetroDiagram({ facts, homes }: MetroDiagramProps): JSX.Element | null {
  const placed = homes.flatMap((home) => {
    const point = home.coordinates_gcj02 ?? stationNamed(facts, home.metro?.station)[0];
    return point && home.isInCity ? { home, point } : [];
  });
  if (placed.length === 0) {
    return null;
  }
  const work = [...facts.workplaces, ...(facts.near ? [facts.near] : [])].flatMap(
    ({ label, point }) => (point ? { label, point } : []),
  );
  const missing = homes.filter((home) => !placed.some((other) => other.home === home));
  return (
    <section class="panel">
      <div class="heading">
        <h2>位置</h2>
        <AmapLink homes={homes} />
      </div>
      <figure>
        <Drawing facts={facts} placed={placed} work={work} />
        <figcaption>
          示意图，不含街道。
          {work.length > 0 && '◆ 是目的地的大致位置。'}
          {missing.length > 0 &&
            `${missing.map(({ number }) => number).join('、')} 号位置不明或在别的城市，不在图上。`}
          {facts.network ? `${METRO_CREDIT}。` : '没有地铁数据，所以未画线路。'}
        </figcaption>
      </figure>
    </section>
  );
}
