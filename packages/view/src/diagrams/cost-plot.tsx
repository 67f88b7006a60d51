// What each home costs, against its commute or, where there is none, its area.
import type { JSX } from 'preact';
import { COST, isKnown } from '../measures.ts';
import type { NumberedHome } from '../page-facts.ts';
import { FreeSpace } from './free-space.ts';
import { PAGE_DRAWING } from './geometry.ts';
import { isMoved, Pins, placePins } from './pins.tsx';
import { acrossFor, PlotAxes, plotScalesFor } from './plot-parts.tsx';

export function CostPlot({
  homes,
}: {
  readonly homes: readonly NumberedHome[];
}): JSX.Element | null {
  const across = acrossFor(homes);
  const plotted = homes.flatMap((home) => {
    const [cost, figure] = [COST(home), across.figureOf(home)];
    return isKnown(cost) && isKnown(figure) ? { home, cost, figure } : [];
  });
  if (plotted.length < 2) {
    return null;
  }
  const scales = plotScalesFor(plotted, PAGE_DRAWING);
  const pins = placePins(
    new FreeSpace(PAGE_DRAWING),
    plotted.map(({ home, cost, figure }) => ({
      home,
      remark: `：${cost} 元/月，${across.name} ${figure} ${across.unit}`,
      x: scales.x(figure),
      y: scales.y(cost),
    })),
  );
  const leftOut = homes.length - plotted.length;
  return (
    <section class="panel">
      <div class="heading">
        <h2>{across.heading}</h2>
      </div>
      <figure>
        <svg
          class="drawing on-page"
          viewBox={`0 0 ${PAGE_DRAWING.width} ${PAGE_DRAWING.height}`}
          aria-label={`${across.heading}的散点图`}
        >
          <PlotAxes scales={scales} size={PAGE_DRAWING} across={across} costName="每月实付" />
          <Pins pins={pins} />
        </svg>
        <figcaption>
          {across.hint}
          {pins.some(isMoved) && '挤在一起的编号已挪开，以细线连着的小点为准。'}
          {leftOut > 0 && `另有 ${leftOut} 套缺少数据，不在图上。`}
        </figcaption>
      </figure>
    </section>
  );
}
