// What each home costs, against its commute or, where there is none, its area.
import { Canvas, HEIGHT, roundStep, WIDTH } from './canvas.ts';
import { type Content, html, rounded } from './markup.ts';
import { COMMUTE, COST, isKnown, type Score } from './measures.ts';
import type { NumberedHome } from './page-facts.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [40, WIDTH - 12, 22, HEIGHT - 34];

interface Across {
  readonly heading: string;
  readonly name: string;
  readonly unit: string;
  readonly hint: string;
  readonly valueOf: Score;
}

const BY_COMMUTE: Across = {
  heading: '花费与通勤',
  name: '通勤',
  unit: '分钟',
  hint: '越靠左下，越便宜也越近。',
  valueOf: COMMUTE,
};

const BY_AREA: Across = {
  heading: '花费与面积',
  name: '面积',
  unit: '㎡',
  hint: '越靠右下，越便宜也越大。',
  valueOf: (home) => home.area,
};

interface Axis {
  readonly ticks: readonly number[];
  place(value: number): number;
}

/** It has round ticks, and leaves room beyond the outermost values. */
function axisFor(values: readonly number[], start: number, end: number): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(most - least, most / 10, 4);
  const step = roundStep(span / 2.5);
  const low = Math.max(0, Math.floor((least - span / 10) / step) * step);
  const count = Math.ceil((most + span / 10 - low) / step);
  return {
    ticks: Array.from({ length: count + 1 }, (_, index) => low + index * step),
    place: (value) => rounded(start + ((value - low) / (count * step)) * (end - start)),
  };
}

export function costPlot(homes: readonly NumberedHome[]): Content {
  const across = homes.map(COMMUTE).some(isKnown) ? BY_COMMUTE : BY_AREA;
  const points = homes.flatMap((home) => {
    const [cost, value] = [COST(home), across.valueOf(home)];
    return isKnown(cost) && isKnown(value) ? { home, cost, value } : [];
  });
  if (points.length < 2) {
    return false;
  }
  const xAxis = axisFor(
    points.map(({ value }) => value),
    LEFT,
    RIGHT,
  );
  const yAxis = axisFor(
    points.map(({ cost }) => cost),
    BOTTOM,
    TOP,
  );
  const columns = xAxis.ticks.map((tick) => {
    const x = xAxis.place(tick);
    return html`<path class="grid" d="M${x} ${TOP}V${BOTTOM}"/><text x="${x}" y="${BOTTOM + 14}" text-anchor="middle">${tick}</text>`;
  });
  const rows = yAxis.ticks.map((tick) => {
    const y = yAxis.place(tick);
    return html`<path class="grid" d="M${LEFT} ${y}H${RIGHT}"/><text x="${LEFT - 5}" y="${y}" dy="3.5" text-anchor="end">${tick}</text>`;
  });
  const pins = new Canvas().pins(
    points.map(({ home, cost, value }) => ({
      home,
      says: `：${cost} 元/月，${across.name} ${value} ${across.unit}`,
      x: xAxis.place(value),
      y: yAxis.place(cost),
    })),
  );
  const left = homes.length - points.length;
  const hasSeveral =
    across === BY_COMMUTE && homes.some(({ commutes = [] }) => commutes.length > 1);
  return html`<section class="panel"><div class="heading"><h2>${across.heading}</h2></div>
<figure><svg class="drawing" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="group" aria-label="${across.heading}的散点图">
${columns}${rows}<text y="10">每月实付（元）</text><text x="${RIGHT}" y="${HEIGHT - 4}" text-anchor="end">${across.name}（${across.unit}）</text>${pins}
</svg><figcaption>${across.hint}${hasSeveral && '通勤取各目的地中最长的。'}${left > 0 && `另有 ${left} 套缺少数据，不在图上。`}</figcaption></figure></section>`;
}
