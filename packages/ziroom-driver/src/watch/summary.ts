import type { Change } from '@ziroom/core';
import { rentPhrase } from '@ziroom/detail-parser';

function headline({ kind, old, new: now }: Change): string {
  if (kind === 'rent_changed' && old?.rent_unit === now?.rent_unit)
    return (now?.rent ?? 0) < (old?.rent ?? 0) ? '降价' : '涨价';
  if (kind === 'status_changed' && now?.status === '可签约') return '变为可签约';
  return {
    new: '新上',
    gone: '不再出现',
    returned: '重新出现',
    rent_changed: '计价方式改变',
    status_changed: '状态改变',
  }[kind];
}

/** One line for a renter. */
export function describeChange(change: Change): string {
  const [was, is] = [change.old, change.new].map((facts) => rentPhrase(facts?.rent ?? null, facts?.rent_unit));
  const now = [change.new?.rent ? is : '租金未能读出', change.new?.status].filter(Boolean).join('，');
  const detail = {
    new: now,
    returned: change.old?.rent && change.new?.rent && was !== is ? `${now}，此前 ${was}` : now,
    gone: '可能已出租、下架，或不再符合条件',
    rent_changed: `${was} → ${is}`,
    status_changed: `${change.old?.status} → ${change.new?.status}`,
  };
  return `${headline(change)}：${change.name}（${detail[change.kind]}）`;
}

const URGENCY = ['变为可签约', '新上', '降价', '重新出现'];

/** What a renter must act on soonest comes first. Changes from different checks stay in the order that they happened. */
export function byUrgency(changes: readonly Change[]): Change[] {
  const rank = (change: Change): number => URGENCY.indexOf(headline(change)) + 1 || URGENCY.length + 1;
  return changes.toSorted((a, b) => a.detected_at.localeCompare(b.detected_at) || rank(a) - rank(b));
}

export function summarise(changes: readonly Change[]): string {
  const headlines = changes.map(headline);
  return [...new Set(headlines)]
    .map((kind) => `${kind} ${headlines.filter((other) => other === kind).length} 套`)
    .join('，');
}
