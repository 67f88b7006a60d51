// The `summary` of what has changed in a marked listing, which is for the renter.

import { rentPhrase } from '@ziroom/detail-parser';
import type { MarkEntry } from '../../api/marks.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import { timeInChina } from '../../support/today.ts';

export type MarkFacts = NonNullable<StoredMark['facts']>;
export type MarkChange = NonNullable<MarkEntry['changes']>[number];

function changePhrase(change: MarkChange, then?: MarkFacts | null, now?: MarkFacts): string {
  switch (change) {
    case 'gone':
      return '已下架或已出租';
    case 'rent_changed':
      return `租金 ${rentPhrase(then?.rent, then?.rent_unit)} → ${rentPhrase(now?.rent, now?.rent_unit)}`;
    case 'status_changed':
      return `状态 ${then?.status ?? '未标状态'} → ${now?.status ?? '未标状态'}`;
  }
}

const MOST_RENTS_NAMED = 4;

/** Such as 12-25 08:00. */
function timePhrase(at: string): string {
  return timeInChina(new Date(at)).slice('2026-'.length);
}

function historyPhrase(history: NonNullable<MarkEntry['rent_history']>): string {
  const steps = history
    .slice(-MOST_RENTS_NAMED)
    .map(({ at, rent }) => `${timePhrase(at).slice(0, 'MM-DD'.length)} ${rent} 元`);
  return `租金记录：${steps.join('，')}`;
}

export function changesPhrase(
  changes: readonly MarkChange[],
  { facts, latest }: Pick<StoredMark, 'facts'> & { latest: NonNullable<StoredMark['latest']> },
  history: NonNullable<MarkEntry['rent_history']>,
): string {
  const sentences = changes.map((change) => changePhrase(change, facts, latest.facts));
  if (latest.facts && !(latest.facts.rent && facts?.rent)) {
    sentences.push('租金未能比较');
  }
  if (history.length > 1) {
    sentences.push(historyPhrase(history));
  }
  return `${sentences.join('；') || '没有变化'}（${timePhrase(latest.at)} 核对）`;
}
