// What a market's figures are limited to. Without it, an empty place would seem to have no rooms.
import type { COMMUTE_MODES } from '@ziroom/analysis';
import { type Filters, nameInChinese, toConditions, type Value, withoutFields } from '@ziroom/core';
import type { JSX } from 'preact';
import { type Workplace, workplacePhrase } from '../page-facts.ts';

type CommuteMode = (typeof COMMUTE_MODES)[number];

const WAYS: Record<CommuteMode, string> = {
  metro: '坐地铁',
  bike_metro: '骑车加地铁',
  bike: '骑车',
  walk: '步行',
};

export interface MarketTermsFacts {
  readonly rentalType: string;
  readonly filters?: Filters;
  readonly workplaces?: readonly (Workplace & { readonly max_minutes?: number })[];
  readonly commuteModes?: readonly CommuteMode[];
}

type Term = readonly [name: string, words: string];

function valuePhrase(value: Value): string {
  if (typeof value === 'string') {
    return value;
  }
  const { min, max } = value;
  if (max === undefined) {
    return `${min} 元以上`;
  }
  return min ? `${min}–${max} 元` : `${max} 元以内`;
}

function filterTerms({ filters = {} }: MarketTermsFacts): Term[] {
  const conditions = withoutFields(toConditions(filters), ['rental_type', 'sort']);
  return [...conditions].map(([id, values]) => [
    nameInChinese(id),
    values.map(valuePhrase).join('、'),
  ]);
}

function commuteTerms({ workplaces = [], commuteModes = [] }: MarketTermsFacts): Term[] {
  return workplaces.map((workplace, index) => {
    const way = WAYS[commuteModes[index] ?? 'metro'];
    const limit = workplace.max_minutes ? ` ${workplace.max_minutes} 分钟以内` : '，不限时间';
    return ['通勤', `${workplacePhrase(workplace)}，${way}${limit}`];
  });
}

export function MarketTerms({ facts }: { readonly facts: MarketTermsFacts }): JSX.Element {
  const limits = [...filterTerms(facts), ...commuteTerms(facts)];
  const terms: Term[] = [['出租方式', facts.rentalType], ...limits];
  return (
    <section class="panel">
      <div class="heading">
        <h2>统计条件</h2>
        {limits.length > 0 && <p class="quiet">下面只统计符合这些条件的房源。</p>}
      </div>
      <dl class="market-terms">
        {terms.map(([name, words], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
