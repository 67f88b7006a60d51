// The axes of the plot of cost, on the page that is sent and in the web app.
import { type CommuteEntry, longestCommute } from '@ziroom/analysis';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { rounded, type Size } from './geometry.ts';

const MARGIN = { left: 46, right: 16, top: 28, bottom: 40 };
/** About how many units apart the ticks are. */
const TICK_GAP = 64;

interface Plottable {
  readonly area?: number | null;
  readonly commutes?: readonly CommuteEntry[];
}

/** What cost is plotted against. */
export interface Across {
  readonly heading: string;
  readonly name: string;
  readonly unit: string;
  readonly hint: string;
  figureOf(room: Plottable): number | null | undefined;
}

const BY_COMMUTE: Across = {
  heading: '花费与通勤',
  name: '通勤',
  unit: '分钟',
  hint: '越靠左下，越便宜也越近。',
  figureOf: ({ commutes = [] }) => longestCommute(commutes),
};

const BY_LONGEST_COMMUTE: Across = {
  ...BY_COMMUTE,
  hint: `${BY_COMMUTE.hint}通勤取各目的地中最长的。`,
};

const BY_AREA: Across = {
  heading: '花费与面积',
  name: '面积',
  unit: '㎡',
  hint: '越靠右下，越便宜也越大。',
  figureOf: ({ area }) => area,
};

/** The commute or, where no room has one, the area. */
export function acrossFor(rooms: readonly Plottable[]): Across {
  const commutes = rooms.find((room) => BY_COMMUTE.figureOf(room) !== undefined)?.commutes;
  if (!commutes) {
    return BY_AREA;
  }
  return commutes.length > 1 ? BY_LONGEST_COMMUTE : BY_COMMUTE;
}

type Scale = ScaleLinear<number, number>;

export interface PlotScales {
  readonly x: Scale;
  readonly y: Scale;
}

function tickCount([start = 0, end = 0]: readonly number[]): number {
  return Math.max(3, Math.round(Math.abs(end - start) / TICK_GAP));
}

/** It leaves room beyond the outermost values. */
function scaleFor(values: readonly number[], range: readonly number[]): Scale {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const margin = Math.max((most - least) / 16, most / 50, 2);
  return scaleLinear([Math.max(0, least - margin), most + margin], range).nice(
    2 * tickCount(range),
  );
}

/** There must be a point. */
export function plotScalesFor(
  points: readonly { readonly figure: number; readonly cost: number }[],
  { width, height }: Size,
): PlotScales {
  const figures = points.map(({ figure }) => figure);
  const costs = points.map(({ cost }) => cost);
  return {
    x: scaleFor(figures, [MARGIN.left, width - MARGIN.right]),
    y: scaleFor(costs, [height - MARGIN.bottom, MARGIN.top]),
  };
}

function ticksOf(scale: Scale): number[] {
  return scale.ticks(tickCount(scale.range())).filter(Number.isInteger);
}

interface PlotAxesProps {
  readonly scales: PlotScales;
  readonly size: Size;
  readonly across: Across;
  /** Such as 每月实付. */
  readonly costName: string;
}

export function PlotAxes({ scales: { x, y }, size, across, costName }: PlotAxesProps): JSX.Element {
  const right = size.width - MARGIN.right;
  const bottom = size.height - MARGIN.bottom;
  const grid = [
    ...ticksOf(x).map((tick) => `M${rounded(x(tick))} ${MARGIN.top}V${bottom}`),
    ...ticksOf(y).map((tick) => `M${MARGIN.left} ${rounded(y(tick))}H${right}`),
  ];
  return (
    <g>
      <path class="grid" d={grid.join('')} />
      {ticksOf(x).map((tick) => (
        <text key={tick} x={rounded(x(tick))} y={bottom + 16} text-anchor="middle">
          {tick}
        </text>
      ))}
      {ticksOf(y).map((tick) => (
        <text key={tick} x={MARGIN.left - 6} y={rounded(y(tick))} dy=".36em" text-anchor="end">
          {tick}
        </text>
      ))}
      <text y="13">{`${costName}（元）`}</text>
      <text x={size.width} y={size.height - 4} text-anchor="end">
        {`${across.name}（${across.unit}）`}
      </text>
    </g>
  );
}
