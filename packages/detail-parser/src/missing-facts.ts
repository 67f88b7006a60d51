// The facts that every listing has shown so far. When one is absent, the site has probably changed.
import type { Listing } from '@ziroom/core';

const DESCRIPTIVE_FACTS = [
  'title',
  'community',
  'area',
  'layout',
  'floor',
  'available',
  'lease',
] as const;

type DescriptiveFact = (typeof DESCRIPTIVE_FACTS)[number];
export type UsualFact = 'rent' | 'rent_unit' | DescriptiveFact | 'payments';

export function missingDescriptiveFacts(facts: Pick<Listing, DescriptiveFact>): DescriptiveFact[] {
  return DESCRIPTIVE_FACTS.filter((name) => facts[name] === undefined || facts[name] === '');
}

/** The usual fields that a listing lacks. A rent that is shown but unread (null) is not missing. */
export function missingFacts(listing: Listing): UsualFact[] {
  const missing: UsualFact[] = [];
  if (listing.rent === undefined) {
    missing.push('rent');
  } else if (listing.rent_unit === undefined) {
    missing.push('rent_unit');
  }
  missing.push(...missingDescriptiveFacts(listing));
  if (listing.payments.length === 0) {
    missing.push('payments');
  }
  return missing;
}
