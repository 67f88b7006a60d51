import {
  type Coordinates,
  type Listing,
  listingSchema,
  omitBlanks,
  paymentSchema,
  perSquareMetre,
  roommateSchema,
} from '@ziroom/core';
import { chooseHeadlinePlan, leaseTermsOf, plansOverLease } from '@ziroom/detail-parser';
import { z } from 'zod';
import { drawbackEntriesOf, drawbacksSchema } from '../advice/drawback-entries.ts';
import { commuteEntrySchema } from '../commute/commute-entries.ts';
import { distanceBetween } from '../distance.ts';
import { fairRentSchema } from '../fair-rent/estimate.ts';
import { toAppraisalSubject } from '../fair-rent/home.ts';

const FIELDS_FROM_LISTING = {
  url: true,
  listing_id: true,
  title: true,
  community: true,
  rental_mode: true,
  layout: true,
  status: true,
  rent: true,
  promo_rent: true,
  rent_unit: true,
  rent_per_sqm: true,
  area: true,
  area_basis: true,
  orientation: true,
  floor: true,
  total_floors: true,
  elevator: true,
  own_bathroom: true,
  pets_allowed: true,
  metro: true,
  coordinates: true,
  coordinates_gcj02: true,
  available: true,
  available_from: true,
  lease: true,
  warnings: true,
} as const;

const factsSchema = listingSchema.pick(FIELDS_FROM_LISTING).extend({
  mark: z.enum(['saved', 'rejected']).optional(),
  note: z.string().optional(),
  /** The plan that the advertised rent belongs to, with its sums. */
  plan: z.string().optional(),
  monthly_total: paymentSchema.shape.monthly_total,
  deposit: paymentSchema.shape.deposit,
  due_at_signing: paymentSchema.shape.due_at_signing,
  /** `monthly_total` by the area. */
  cost_per_sqm: paymentSchema.shape.monthly_total,
  payments: z.array(paymentSchema.omit({ service_before_discount: true })),
  /** In a straight line, from the community. */
  distance_to_near_m: z.number().optional(),
  fair_rent: fairRentSchema.optional(),
  commutes: z.array(commuteEntrySchema).optional(),
  roommates: z.array(roommateSchema.pick({ room: true, occupied: true, gender: true })).optional(),
  first_letting: z.boolean().optional(),
  air_tested_on: z.string().optional(),
  /** The ISO date by which the lease must end, if the site sets one. */
  lease_ends_by: z.string().optional(),
});
export type ComparedFacts = z.infer<typeof factsSchema>;

export const comparedSchema = factsSchema.extend({
  drawbacks: drawbacksSchema,
  /** Those of `payments` that the lease is too short for. Reports and pages leave them out. */
  plans_over_lease: z.array(z.string()).optional(),
});
export type Compared = z.infer<typeof comparedSchema>;

/** Tags are matched whole, since 非首次出租 contains 首次出租. */
function isFirstLetting(tags: readonly string[]): boolean | undefined {
  if (tags.includes('首次出租')) {
    return true;
  }
  return tags.includes('非首次出租') ? false : undefined;
}

/** The part of a row that is the same on any day. */
export function comparedFacts(listing: Listing, near?: Coordinates): ComparedFacts {
  const plan = chooseHeadlinePlan(listing)?.payment;
  const facts = omitBlanks({
    ...listing,
    plan: plan?.plan,
    monthly_total: plan?.monthly_total,
    deposit: plan?.deposit,
    due_at_signing: plan?.due_at_signing,
    lease_ends_by: leaseTermsOf(listing).lastDay,
    cost_per_sqm: perSquareMetre(plan?.monthly_total, 'month', listing.area),
    distance_to_near_m: near && listing.coordinates && distanceBetween(listing.coordinates, near),
    first_letting: isFirstLetting(listing.tags),
    air_tested_on: listing.air_quality?.tested_on,
  });
  // The schema keeps the compact row's facts and leaves out the rest. It needs a title, even empty.
  return factsSchema.parse({ ...facts, title: listing.title });
}

/** One listing as a row of a comparison. */
export function compared(listing: Listing, today: string, near?: Coordinates): Compared {
  const overLease = plansOverLease(listing, today);
  return {
    ...comparedFacts(listing, near),
    drawbacks: drawbackEntriesOf(toAppraisalSubject(listing), listing, today),
    ...(overLease.length > 0 && { plans_over_lease: overLease }),
  };
}

/** A room that is reserved, or that the renter has rejected, is never called the best. */
export function canBeBest({ mark, drawbacks }: Pick<Compared, 'mark' | 'drawbacks'>): boolean {
  return mark !== 'rejected' && !drawbacks.some(({ code }) => code === 'reserved');
}
