// A row as reports and pages show it: without the payment plans that its lease is too short for.
import { perSquareMetre } from '@ziroom/core';
import { planToShow } from '@ziroom/detail-parser';
import type { Compared } from './comparison-row.ts';

/** Where the advertised plan is one of them, the sums become those of a plan that can be used. */
export function onUsablePlans<Row extends Compared>(row: Row): Row {
  const payments = row.payments.filter(({ plan }) => !row.plans_over_lease?.includes(plan));
  const shown = planToShow(payments, row.plan);
  if (!shown || shown.plan === row.plan) {
    return { ...row, payments };
  }
  const { plan, monthly_total, deposit, due_at_signing } = shown;
  const cost_per_sqm = perSquareMetre(monthly_total, 'month', row.area);
  return { ...row, payments, plan, monthly_total, deposit, due_at_signing, cost_per_sqm };
}
