// What is paid on the day of signing.
import { type Amount, roundToFen } from '@ziroom/core';
import { normaliseFact } from './wording.ts';

/** The first name that fits counts, so 半年付 and 两年付 stand before 年付. */
const MONTHS_BY_PLAN: readonly (readonly [name: RegExp, months: number])[] = [
  [/半年付|付六/, 6],
  [/[两二2]年付/, 24],
  [/(?<![\d三四五])年付/, 12],
  [/季度?付|付三/, 3],
  [/[双两二2]个?月付|付二/, 2],
  [/(?<![\d半个三四五六])月付|付一/, 1],
];

/** The months that one payment covers. Nothing for a name that does not say, such as 分期. */
export function monthsInPlan(plan: string): number | undefined {
  return MONTHS_BY_PLAN.find(([name]) => name.test(normaliseFact(plan)))?.[1];
}

/** The site does not say when the fee is paid. This takes it to be paid with each period's rent. */
export function dueAtSigning(
  plan: string,
  rent: Amount,
  monthlyFee: Amount,
  deposit: Amount,
): number | null {
  const months = monthsInPlan(plan);
  if (!months || typeof rent !== 'number' || typeof monthlyFee !== 'number') {
    return null;
  }
  return typeof deposit === 'number' ? roundToFen((rent + monthlyFee) * months + deposit) : null;
}
