import type { MetroMap } from '@ziroom/analysis';
import { dotsPath, Labels, Stops, Track, WorkplaceMarks } from '@ziroom/view';
import type { JSX } from 'preact';
import { figuresOf, isMarked, type MapLayout, TAG_MARGIN, type Tag } from './map-layout.ts';
import type { MapWorld } from './map-world.ts';

interface NetworkProps {
  readonly map: MetroMap;
  readonly world: MapWorld;
}

/** In the world's units, so that a pan or a zoom only changes the transform around it. */
export function Network({ map, world: { stations } }: NetworkProps): JSX.Element {
  return (
    <>
      {map.routes.map(({ colour, stops }, index) => (
        <Track key={index} colour={colour} stops={stops.flatMap((stop) => stations[stop] ?? [])} />
      ))}
      <g class="diagrams-stops">
        <Stops spots={stations} />
      </g>
    </>
  );
}

interface StationTagProps {
  readonly tag: Tag;
  readonly isLit?: boolean;
}

export function StationTag({ tag: { station, box }, isLit }: StationTagProps): JSX.Element {
  const [width, height] = [box.width - 2 * TAG_MARGIN, box.height - 2 * TAG_MARGIN];
  const top = box.y - height / 2;
  const { rent, count } = figuresOf(station);
  return (
    <g
      class={isLit ? 'diagrams-tag diagrams-lit' : 'diagrams-tag'}
      data-station={station.name}
      data-chosen={station.isChosen || undefined}
      text-anchor="middle"
    >
      <path d={`M${station.x} ${station.y}L${box.x} ${box.y}`} />
      <circle cx={station.x} cy={station.y} r={isLit ? 7 : 4.5} />
      <rect x={box.x - width / 2} y={top} width={width} height={height} rx="9" />
      <text x={box.x} y={top + 15}>
        {station.name}
      </text>
      <text x={box.x} y={top + 29}>
        <tspan class="diagrams-rent">{rent}</tspan>
        <tspan class="diagrams-count">{count}</tspan>
      </text>
    </g>
  );
}

/** In pixels, so that it is the same size at any zoom. */
export function Overlay({ layout }: { readonly layout: MapLayout }): JSX.Element {
  const marked = layout.stations.filter(isMarked);
  const dots = dotsPath(marked);
  return (
    <>
      <Stops spots={layout.names.map(({ station }) => station)} />
      <path class="diagrams-dots diagrams-dot-rims" d={dots} />
      <path class="diagrams-dots diagrams-with-rooms" d={dots} />
      <path
        class="diagrams-dots diagrams-chosen-dots"
        d={dotsPath(marked.filter(({ isChosen }) => isChosen))}
      />
      <Labels class="diagrams-names" labels={layout.names} />
      {layout.tags.map((tag) => (
        <StationTag key={tag.station.name} tag={tag} />
      ))}
      <WorkplaceMarks {...layout.workplaces} />
    </>
  );
}
