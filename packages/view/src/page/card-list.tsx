// The cards of a page, and the buttons that sort them.
import type { VNode } from 'preact';
import {
  AREA,
  bestOf,
  COMMUTE,
  COST,
  isKnown,
  RENT_SHARE,
  type Score,
  sortedBy,
  valueScoreFor,
} from '../measures.ts';
import type { NumberedHome, Workplace } from '../page-facts.ts';
import { HomeCard } from './home-card.tsx';

interface Ordering {
  readonly label: string;
  /** For the card of the home that comes first. */
  readonly honour: string;
  readonly score: Score;
}

function orderingsFor(homes: readonly NumberedHome[]): Ordering[] {
  const value = valueScoreFor(homes);
  return [
    { label: '花费', honour: '每月实付最低', score: COST },
    { label: '面积', honour: '面积最大', score: AREA },
    { label: '通勤', honour: '通勤最短', score: COMMUTE },
    {
      label: '性价比',
      honour: value === RENT_SHARE ? '比估价最划算' : '每平米最便宜',
      score: value,
    },
  ].filter(({ score }) => homes.map(score).some(isKnown));
}

function orderOf(homes: readonly NumberedHome[]): string {
  return homes.map(({ number }) => number).join();
}

/** Each button holds its whole order, so the script compares nothing. */
function SortButtons({ homes }: { readonly homes: readonly NumberedHome[] }): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form.
    <div class="sorts" role="group" aria-label="排序" hidden>
      <button type="button" aria-pressed="true" data-order={orderOf(homes)}>
        编号
      </button>
      {orderingsFor(homes).map(({ label, score }) => (
        <button
          key={label}
          type="button"
          aria-pressed="false"
          data-order={orderOf(sortedBy(homes, score))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

interface CardListProps {
  readonly homes: readonly NumberedHome[];
  readonly workplaces: readonly Workplace[];
}

export function CardList({ homes, workplaces }: CardListProps): VNode {
  const orderings = orderingsFor(homes);
  const honoursOf = (home: NumberedHome): string[] =>
    orderings
      .filter(({ score }) => bestOf(homes, score).includes(home))
      .map(({ honour }) => honour);
  return (
    <section>
      <div class="list-top">
        <h2>房源</h2>
        {homes.length > 1 && <SortButtons homes={homes} />}
      </div>
      <div class="cards">
        {homes.map((home) => (
          <HomeCard
            key={home.number}
            home={home}
            workplaces={workplaces}
            honours={honoursOf(home)}
          />
        ))}
      </div>
    </section>
  );
}
