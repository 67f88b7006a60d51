import type { Listing, Payment } from '@ziroom/core';

/** The site advertises this plan's rent unless the note beside the rent names another. */
const DEFAULT_PLAN = '季付';
const USUAL_PLANS = ['月付', '季付', '半年付', '年付'];

export interface HeadlinePlan {
  readonly payment: Payment;
  /** False when the table lacks the advertised plan, and this one only stands in for it. */
  readonly isAdvertised: boolean;
}

/** The name that starts first in the note, and the longest such: 半年付价 does not name 年付. */
function findPlanName(note: string, names: readonly string[]): string | undefined {
  return names
    .filter((name) => name !== '' && note.includes(name))
    .toSorted((a, b) => note.indexOf(a) - note.indexOf(b) || b.length - a.length)
    .at(0);
}

/** The plan that the advertised rent belongs to, or a stand-in. Nothing when there are no plans. */
export function chooseHeadlinePlan(
  listing: Pick<Listing, 'payments' | 'rent_note'>,
): HeadlinePlan | undefined {
  const { payments } = listing;
  const names = [...payments.map(({ plan }) => plan), ...USUAL_PLANS];
  const advertisedName = findPlanName(listing.rent_note ?? '', names) ?? DEFAULT_PLAN;
  const advertised = payments.find(({ plan }) => plan === advertisedName);
  if (advertised) {
    return { payment: advertised, isAdvertised: true };
  }
  const standIn = payments.find(({ plan }) => plan === DEFAULT_PLAN) ?? payments[0];
  return standIn && { payment: standIn, isAdvertised: false };
}

/** Rent plus service fee on the headline plan. Nothing if a part is unread, or for a daily let. */
export function monthlyTotalOf(
  listing: Pick<Listing, 'payments' | 'rent_note' | 'rent_unit'>,
): number | undefined {
  if (listing.rent_unit === 'day') {
    return undefined;
  }
  return chooseHeadlinePlan(listing)?.payment.monthly_total ?? undefined;
}
