// The city's metro, with the workplaces and the rooms at each station.
import type {
  BrowsedRoom,
  MetroMap as MetroMapData,
  Point,
  StationSummary,
} from '@ziroom/analysis';
import { nearestTo, ScaleAndNorth, type Spot } from '@ziroom/view';
import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { runKey, spotOfEvent } from './input.ts';
import { MapCaption, type MapPurpose, StationReadout } from './map-caption.tsx';
import { Network, Overlay, StationTag } from './map-layers.tsx';
import { isMarked, layOutMap, type ShownStation, stationAt, tagOnTop } from './map-layout.ts';
import { onScreen, worldOf } from './map-world.ts';
import { useMapView } from './use-map-view.ts';
import { useSize } from './use-size.ts';
import { ZoomButtons } from './zoom-buttons.tsx';
import './diagrams.css';

/** In pixels. Short enough that the middle of the view can stop at each station. */
const KEY_STEP = 24;
/** In a further view than this, the stations' dots would hide the lines. */
const LEAST_PIXELS_PER_KM_FOR_STOPS = 14;
const NONE: readonly never[] = [];

export interface MetroMapProps {
  readonly map: MetroMapData;
  readonly workplaces?: readonly {
    readonly label?: string;
    readonly name?: string;
    readonly point?: Point;
  }[];
  /** Of the rooms that would match at any station, so that those not chosen keep their figures. */
  readonly stations?: readonly StationSummary[];
  readonly chosenStations?: readonly string[];
  readonly highlighted?: Pick<BrowsedRoom, 'station'>;
  /** To filter, only a station that has rooms or is chosen can be picked. */
  readonly purpose?: MapPurpose;
  readonly onPickStation: (name: string) => void;
}

export function MetroMap({
  map,
  workplaces = NONE,
  stations: summaries = NONE,
  chosenStations = NONE,
  highlighted,
  purpose = 'filter',
  onPickStation,
}: MetroMapProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const keysId = useId();
  const [pointedName, setPointedName] = useState<string>();
  const [isByKeys, setIsByKeys] = useState(false);

  const world = useMemo(() => worldOf(map), [map]);
  const network = useMemo(() => <Network map={map} world={world} />, [map, world]);
  const stations = useMemo(() => {
    const summaryAt = new Map(summaries.map((summary) => [summary.station, summary]));
    return world.stations.map((station) => ({
      ...station,
      summary: summaryAt.get(station.name),
      isChosen: chosenStations.includes(station.name),
    }));
  }, [world, summaries, chosenStations]);
  const work = useMemo(
    () =>
      workplaces.flatMap(({ label, name, point }) =>
        point ? { text: label ?? name ?? '', ...world.spotOf(point) } : [],
      ),
    [world, workplaces],
  );
  const subjects = useMemo(
    () => (purpose === 'filter' ? [...work, ...stations.filter(isMarked)] : []),
    [purpose, work, stations],
  );
  const topic = purpose === 'filter' ? JSON.stringify(work) : '';
  const view = useMapView(surface, world, size, { topic, subjects });
  const { transform } = view;
  const layout = useMemo(
    () =>
      layOutMap(
        stations.map((station) => onScreen(station, transform)),
        work.map((place) => onScreen(place, transform)),
        size,
      ),
    [stations, work, transform, size],
  );
  const overlay = useMemo(() => <Overlay layout={layout} />, [layout]);

  const canPick = (station: ShownStation): boolean => purpose === 'workplace' || isMarked(station);
  const pick = (station: ShownStation | undefined): void => {
    if (station && canPick(station)) {
      onPickStation(station.name);
    }
  };
  const inView = (name: string | undefined): ShownStation | undefined =>
    layout.stations.find((station) => station.name === name);
  const middle: Spot = { x: size.width / 2, y: size.height / 2 };
  const pointed = isByKeys
    ? nearestTo(middle, layout.stations.filter(canPick), Infinity)
    : inView(pointedName);
  const lit = pointed ?? inView(highlighted?.station);
  const pixelsPerKm = world.unitsPerKm * transform.k;

  const point = (event: MouseEvent): ShownStation | undefined => {
    const station = stationAt(layout, spotOfEvent(event));
    setIsByKeys(false);
    setPointedName(station?.name);
    return station;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = event.shiftKey ? 4 * KEY_STEP : KEY_STEP;
    setIsByKeys(true);
    runKey(event, {
      ArrowLeft: () => view.panBy(-step, 0),
      ArrowRight: () => view.panBy(step, 0),
      ArrowUp: () => view.panBy(0, -step),
      ArrowDown: () => view.panBy(0, step),
      '+': view.zoomIn,
      '=': view.zoomIn,
      '-': view.zoomOut,
      '0': view.reset,
      Enter: () => pick(pointed),
      ' ': () => pick(pointed),
    });
  };

  return (
    <figure class="diagrams-figure diagrams-map">
      <div class="diagrams-frame">
        <div
          ref={surface}
          class="diagrams-surface"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked by the keys.
          tabIndex={0}
          aria-label={`${map.city}地铁图`}
          aria-describedby={keysId}
          data-can-pick={(pointed && canPick(pointed)) || undefined}
          data-far={pixelsPerKm < LEAST_PIXELS_PER_KM_FOR_STOPS || undefined}
          onPointerMove={point}
          onPointerLeave={(event) => event.pointerType === 'mouse' && setPointedName(undefined)}
          onClick={(event) => pick(point(event))}
          onKeyDown={onKeyDown}
          onFocus={(event) => setIsByKeys(event.currentTarget.matches(':focus-visible'))}
          onBlur={() => {
            setIsByKeys(false);
            setPointedName(undefined);
          }}
        >
          <svg class="drawing" aria-hidden="true">
            <g class="diagrams-network" transform={transform.toString()}>
              {network}
            </g>
            {overlay}
            <ScaleAndNorth unitsPerKm={pixelsPerKm} size={size} />
            {lit && (
              <StationTag
                isLit
                tag={layout.tags.find(({ station }) => station === lit) ?? tagOnTop(lit, size)}
              />
            )}
            {isByKeys && (
              <path class="diagrams-sight" d={`M${middle.x - 8} ${middle.y}h16m-8 -8v16`} />
            )}
          </svg>
        </div>
        <ZoomButtons zoom={view} subject="地铁图" onReset={view.reset} />
      </div>
      <p id={keysId} class="diagrams-keys">
        方向键移动（按住 Shift 更快），+ 和 - 缩放，0 复位，回车选择离中心最近的车站。
      </p>
      <StationReadout station={pointed} purpose={purpose} />
      <MapCaption map={map} summaries={summaries} hasWorkplaces={work.length > 0} />
    </figure>
  );
}
