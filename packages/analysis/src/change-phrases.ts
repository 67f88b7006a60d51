// How changes are put to a renter, and in what order.

import { rentPhrase } from '@ziroom/detail-parser';
import { commutesPhrase } from './commute/commute-phrases.ts';
import { type Marked, markWithNote } from './mark-phrases.ts';
import type { Change } from './watch-changes.ts';

export const POSSIBLY_MISSED = '也可能早已上架，只是上次没有读到';

/** What a renter must act on soonest comes first. */
const HEADLINES = {
  signable: '变为可签约',
  new: '新上',
  cheaper: '降价',
  returned: '重新出现',
  gone: '不再出现',
  dearer: '涨价',
  rent_changed: '计价方式改变',
  status_changed: '状态改变',
};
type Topic = keyof typeof HEADLINES;

function topicOf({ kind, old, new: now }: Change): Topic {
  if (kind === 'rent_changed' && old?.rent_unit === now?.rent_unit) {
    return (now?.rent ?? 0) < (old?.rent ?? 0) ? 'cheaper' : 'dearer';
  }
  return kind === 'status_changed' && now?.status === '可签约' ? 'signable' : kind;
}

function headlineOf(change: Change): string {
  return HEADLINES[topicOf(change)];
}

/** Lower is more urgent. */
function urgencyOf(change: Change): number {
  return Object.keys(HEADLINES).indexOf(topicOf(change));
}

function detailOf({ kind, old, new: now, possibly_missed }: Change): string {
  const was = rentPhrase(old?.rent ?? null, old?.rent_unit);
  const is = rentPhrase(now?.rent ?? null, now?.rent_unit);
  const facts = [now?.rent ? is : '租金未能读出', now?.status].filter(Boolean).join('，');
  switch (kind) {
    case 'new':
      return possibly_missed ? `${facts}；${POSSIBLY_MISSED}` : facts;
    case 'returned':
      return old?.rent && now?.rent && was !== is ? `${facts}，此前 ${was}` : facts;
    case 'gone':
      return '可能已出租、下架，或不再符合条件';
    case 'rent_changed':
      return `${was} → ${is}`;
    case 'status_changed':
      return `${old?.status} → ${now?.status}`;
  }
}

export function describeChange(change: Change & Marked): string {
  const details = [detailOf(change), commutesPhrase(change.commutes)].filter(Boolean).join('；');
  const sentence = `${headlineOf(change)}：${change.name}（${details}）`;
  return change.mark ? `${sentence}【${markWithNote(change)}】` : sentence;
}

/** Changes from different checks stay in the order in which they happened. */
export function byUrgency(changes: readonly Change[]): Change[] {
  return changes.toSorted(
    (a, b) => a.detected_at.localeCompare(b.detected_at) || urgencyOf(a) - urgencyOf(b),
  );
}

/** Such as 新上 2 套，降价 1 套. */
export function countChanges(changes: readonly Change[]): string {
  const counts = [...new Set(changes.map(topicOf))].map((topic) => {
    const ofTopic = changes.filter((change) => topicOf(change) === topic);
    const missed = ofTopic.filter((change) => change.possibly_missed).length;
    const doubt = missed > 0 ? `（其中 ${missed} 套可能是上次漏读的）` : '';
    return `${HEADLINES[topic]} ${ofTopic.length} 套${doubt}`;
  });
  return counts.join('，');
}
