// The sliders. Those for rent and commute reach beyond what the search has read.
import { type Refined, type Refinement, spansOf } from '@ziroom/analysis';
import type { RoomSet } from '@ziroom/driver';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { previewRefinement, refinement, request } from '../state/search.ts';
import { workplaceName } from './phrases.ts';
import { Slider } from './slider.tsx';
import { WiderOffer } from './wider-offer.tsx';

const YUAN_STEP = 50;
const WALK_STEP = 100;
const WIDEST_BUDGET = 1.5;
const MORE_MINUTES = 20;
const FEWEST_MINUTES = 5;
const MOST_MINUTES = 300;

type Span = { readonly min: number; readonly max: number } | undefined;

interface SlidersProps {
  readonly set: RoomSet;
  readonly refined: Refined;
}

function move(change: Refinement): void {
  previewRefinement({ ...refinement.value, ...change });
}

function upTo(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

function RentSlider({ set, refined, span }: SlidersProps & { readonly span: Span }): JSX.Element {
  const budget = set.rent.max;
  const chosen = refinement.value.max_rent ?? budget;
  const max = upTo(budget ? budget * WIDEST_BUDGET : (span?.max ?? 0) + 1, YUAN_STEP);
  const released = budget ?? max;
  return (
    <Slider
      name="rent"
      label="租金"
      min={upTo(Math.max(set.rent.min ?? 0, span?.min ?? budget ?? 0), YUAN_STEP)}
      max={max}
      step={YUAN_STEP}
      value={chosen ?? max}
      text={chosen === undefined ? '不限' : `${chosen} 元以内`}
      left={refined.matches.length}
      without={refined.counts.without.rent}
      onMove={(to) => move({ max_rent: to === released ? undefined : to })}
    />
  );
}

function CommuteSlider(
  props: SlidersProps & { readonly index: number; readonly span: Span },
): JSX.Element {
  const { set, refined, index, span } = props;
  const workplace = request.value?.commute?.[index] ?? set.workplaces[index];
  const limit = set.workplaces[index]?.max_minutes;
  const all = set.workplaces.map((_, each) => refinement.value.max_minutes?.[each] ?? null);
  const chosen = all[index] ?? limit;
  const max = Math.min(MOST_MINUTES, limit ? limit + MORE_MINUTES : (span?.max ?? 0) + 1);
  function onMove(to: number): void {
    const next = all.with(index, to === (limit ?? max) ? null : to);
    move({ max_minutes: next.some(Boolean) ? next : undefined });
  }
  return (
    <Slider
      name={`minutes_${index}`}
      label={`到${workplace ? workplaceName(workplace) : '公司'}`}
      min={Math.min(FEWEST_MINUTES, limit ?? max)}
      max={max}
      step={1}
      value={chosen ?? max}
      text={chosen === undefined ? '不限' : `${chosen} 分钟内`}
      left={refined.matches.length}
      without={refined.counts.without[`minutes_${index}`] ?? 0}
      onMove={onMove}
    />
  );
}

export function Sliders({ set, refined }: SlidersProps): JSX.Element {
  const spans = useMemo(() => spansOf(set), [set]);
  const { min_area: area, max_metro_distance_m: walk } = refinement.value;
  const left = refined.matches.length;
  const smallest = Math.floor(spans.area?.min ?? 0);
  const furthest = upTo((spans.walk?.max ?? 0) + 1, WALK_STEP);
  return (
    <>
      <RentSlider set={set} refined={refined} span={spans.rent} />
      {set.workplaces.map((_, index) => (
        <CommuteSlider
          key={index}
          set={set}
          refined={refined}
          index={index}
          span={spans.minutes[index]}
        />
      ))}
      <WiderOffer />
      <Slider
        name="area"
        label="面积"
        min={smallest}
        max={Math.floor(spans.area?.max ?? 0)}
        step={1}
        value={area ?? smallest}
        text={area === undefined ? '不限' : `${area}㎡ 以上`}
        left={left}
        without={refined.counts.without.min_area}
        onMove={(to) => move({ min_area: to === smallest ? undefined : to })}
      />
      <Slider
        name="walk"
        label="走到地铁"
        min={WALK_STEP}
        max={furthest}
        step={WALK_STEP}
        value={walk ?? furthest}
        text={walk === undefined ? '不限' : `${walk} 米以内`}
        left={left}
        without={refined.counts.without.max_metro_distance_m}
        onMove={(to) => move({ max_metro_distance_m: to === furthest ? undefined : to })}
      />
    </>
  );
}
