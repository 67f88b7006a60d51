// Each thing that we assume about a listing's page and its prices, as a check that can fail.

import { type Item, type Listing, quoted } from '@ziroom/core';
import { missingFacts } from '@ziroom/detail-parser';
import type { Note } from '../../messages/index.ts';
import {
  type DoctorCheck,
  type DoctorContext,
  demand,
  demandSuccess,
  monthlyRooms,
} from './check.ts';

/** One without a promotion if there is any, since its page then shows the card's own rent. */
function sampleCard({ firstResults }: DoctorContext): Item | undefined {
  const rooms = monthlyRooms(firstResults);
  return rooms.find((item) => item.promo_rent === undefined) ?? rooms[0];
}

async function readSample(context: DoctorContext): Promise<Listing> {
  const card = sampleCard(context);
  demand(card, { code: 'doctor_no_room' });
  const { listing } = await demandSuccess(context.ziroom.getListing(card.url, { retries: 1 }));
  return listing;
}

function checkPrices(context: DoctorContext, listing: Listing | undefined): Note {
  const { items, warnings } = context.firstResults;
  const unsure = items.filter((item) => !item.rent || item.rent_doubt || item.promo_rent === null);
  demand(unsure.length === 0, {
    code: 'doctor_prices_unread',
    count: unsure.length,
    warnings: warnings.join('; ').slice(0, 400),
  });
  demand(listing, { code: 'doctor_no_listing' });
  const hasTotals =
    listing.payments.length > 0 && listing.payments.every((plan) => plan.monthly_total);
  demand(hasTotals, { code: 'doctor_totals_unread', url: listing.url });
  const cardRent = sampleCard(context)?.rent;
  demand(listing.rent === cardRent, {
    code: 'doctor_rents_differ',
    onList: cardRent,
    onDetail: listing.rent,
  });
  return { code: 'doctor_prices_read', count: items.length };
}

/** The two checks share one listing, so that its page is loaded once. */
export function createListingChecks(): Record<string, DoctorCheck> {
  let listing: Listing | undefined;
  return {
    detail: async (context) => {
      listing = await readSample(context);
      const facts = missingFacts(listing).filter((fact) => fact !== 'payments');
      demand(facts.length === 0, { code: 'listing_facts_missing', facts });
      demand(listing.payments.length > 0, { code: 'payment_table_missing' });
      return quoted(listing.title);
    },
    sprite: async (context) => checkPrices(context, listing),
  };
}
