// What the metro diagram is drawn from, on the page that is sent and in the web app.
import { cutToLength } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { boxesBeside, type FreeSpace, textSize } from './free-space.ts';
import { type Box, dotsPath, rounded, type Size, type Spot } from './geometry.ts';

export const METRO_CREDIT = '地铁数据 © OpenStreetMap 贡献者（ODbL）';

/** As in the style sheet. */
export const LABEL_FONT_SIZE = 12;
const LONGEST_WORK_LABEL = 10;
const LONGEST_SCALE_BAR = 80;

export interface Label extends Spot {
  readonly text: string;
}

interface TrackProps {
  readonly colour: string;
  readonly stops: readonly Spot[];
  readonly isFaint?: boolean;
}

export function Track({ colour, stops, isFaint }: TrackProps): JSX.Element {
  const points = stops.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
  return <polyline class={isFaint ? 'track faint' : 'track'} stroke={colour} points={points} />;
}

export function Stops({ spots }: { readonly spots: readonly Spot[] }): JSX.Element {
  const path = dotsPath(spots);
  return (
    <>
      <path class="stop-rims" d={path} />
      <path class="stops" d={path} />
    </>
  );
}

/** Beside its spot, or nowhere if there is no room. */
export function placeLabel(
  space: FreeSpace,
  text: string,
  spot: Spot,
  gaps: readonly number[],
): Label[] {
  const size = textSize(text, LABEL_FONT_SIZE);
  const box = space.takeFirst(gaps.flatMap((gap) => boxesBeside(spot, size, gap)));
  return box ? [{ text, x: box.x, y: box.y }] : [];
}

interface LabelsProps {
  readonly labels: readonly Label[];
  readonly class?: string;
}

export function Labels({ labels, class: className }: LabelsProps): JSX.Element {
  return (
    <g class={className} text-anchor="middle">
      {labels.map(({ text, x, y }, index) => (
        <text key={index} class="label" x={rounded(x)} y={rounded(y)} dy=".36em">
          {text}
        </text>
      ))}
    </g>
  );
}

export interface PlacedWorkplaces {
  readonly spots: readonly Spot[];
  readonly labels: readonly Label[];
}

export function placeWorkplaces(space: FreeSpace, places: readonly Label[]): PlacedWorkplaces {
  for (const { x, y } of places) {
    space.reserve({ x, y, width: 18, height: 18 });
  }
  const labels = places.flatMap((place) =>
    placeLabel(space, cutToLength(place.text, LONGEST_WORK_LABEL), place, [10, 20, 30]),
  );
  return { spots: places, labels };
}

export function WorkplaceMarks({ spots, labels }: PlacedWorkplaces): JSX.Element {
  return (
    <>
      {spots.map(({ x, y }, index) => (
        <path
          key={index}
          class="work-place"
          d={`M${rounded(x)} ${rounded(y - 10)}l10 10l-10 10l-10 -10z`}
        />
      ))}
      <Labels class="work" labels={labels} />
    </>
  );
}

/** The largest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no more than `limit`. */
function roundLength(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((factor) => factor * power <= limit) ?? 1);
}

/** The corners that `ScaleAndNorth` draws in. */
export function scaleAndNorthBoxes({ height }: Size): Box[] {
  return [
    { x: 50, y: height - 18, width: 96, height: 32 },
    { x: 24, y: 16, width: 44, height: 24 },
  ];
}

interface ScaleProps {
  readonly unitsPerKm: number;
  readonly size: Size;
}

export function ScaleAndNorth({ unitsPerKm, size: { height } }: ScaleProps): JSX.Element {
  const km = roundLength(LONGEST_SCALE_BAR / unitsPerKm);
  return (
    <>
      <path class="thin" d={`M10 ${height - 14}v4h${rounded(km * unitsPerKm)}v-4`} />
      <text class="label" x="13" y={height - 17}>
        {km < 1 ? `${Math.round(km * 1000)} 米` : `${km} 公里`}
      </text>
      <text class="label" x="10" y="20">
        北 ↑
      </text>
    </>
  );
}
