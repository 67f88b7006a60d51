// Why a room was picked, and what it gives up, in one sentence.
import { maxBy, minBy, round } from 'es-toolkit';
import type { PickLabel, RoomPick } from './picks.ts';

export const PICK_MERITS: Readonly<Record<PickLabel, string>> = {
  cheapest: '最便宜',
  nearest: '通勤最短',
  roomiest: '面积最大',
  best_value: '每平米最便宜',
  balanced: '各方面比较均衡',
};

export interface PricedPick extends RoomPick {
  /** With the service fee. */
  readonly monthlyTotal?: number;
  /** Its drawbacks, in words. */
  readonly drawbacks: readonly string[];
}

function difference(amount: number, more: string, less: string, unit: string): string {
  if (amount === 0 || !Number.isFinite(amount)) {
    return '';
  }
  return `${amount > 0 ? more : less} ${Math.abs(amount)}${unit}`;
}

function timeAndArea(pick: PricedPick, other: PricedPick): string[] {
  const area = pick.area > 0 && other.area > 0 ? round(pick.area - other.area, 1) : 0;
  return [
    difference(pick.minutes - other.minutes, '远', '近', ' 分钟'),
    difference(area, '大', '小', '㎡'),
  ];
}

function againstCheapest(pick: PricedPick, cheapest: PricedPick): string {
  const hasTotals = pick.monthlyTotal !== undefined && cheapest.monthlyTotal !== undefined;
  const dearer = hasTotals ? pick.monthlyTotal - cheapest.monthlyTotal : pick.cost - cheapest.cost;
  const differences = [
    difference(Math.round(dearer), '贵', '便宜', ' 元'),
    ...timeAndArea(pick, cheapest),
  ];
  return `比最便宜的那套${differences.filter(Boolean).join('，')}`;
}

function whatCheapestGivesUp(pick: PricedPick, all: readonly PricedPick[]): string {
  const [further] = timeAndArea(pick, minBy(all, ({ minutes }) => minutes) ?? pick);
  const [, smaller] = timeAndArea(pick, maxBy(all, ({ area }) => area) ?? pick);
  const losses = [further && `比最近的那套${further}`, smaller && `比最大的那套${smaller}`].filter(
    Boolean,
  );
  return losses.length > 0 ? `但${losses.join('，')}` : '';
}

/** `all` are the picks, the cheapest first. */
export function whyPicked(pick: PricedPick, all: readonly PricedPick[]): string {
  const [cheapest = pick] = all;
  const merits = pick.labels.map((label) => PICK_MERITS[label]).join('、');
  const total =
    pick.monthlyTotal === undefined
      ? '服务费另计'
      : `含服务费每月 ${Math.round(pick.monthlyTotal)} 元`;
  const trade =
    pick === cheapest ? whatCheapestGivesUp(pick, all) : againstCheapest(pick, cheapest);
  const opening = `这几套里${merits}，${total}`;
  const drawbacks = pick.drawbacks.length > 0 ? `要注意：${pick.drawbacks.join('、')}` : '';
  return `${[opening, trade, drawbacks].filter(Boolean).join('；')}。`;
}
