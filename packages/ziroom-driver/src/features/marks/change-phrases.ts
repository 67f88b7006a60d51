// The `summary` of what has changed in a marked listing, which is for the renter.
import { rentPhrase } from '@ziroom/detail-parser';
import type { MarkEntry } from '../../api/marks.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';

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

export function changesPhrase(
  changes: readonly MarkChange[],
  { facts, latest }: StoredMark,
): string {
  const sentences = changes.map((change) => changePhrase(change, facts, latest?.facts));
  if (latest?.facts && !(latest.facts.rent && facts?.rent)) {
    sentences.push('租金未能比较');
  }
  return sentences.join('；') || '没有变化';
}
