// Each thing that we assume about a listing's page and its prices, as a check that can fail.

import { bilingual, type Item, type Listing } from '@ziroom/core';
import { missingFacts } from '@ziroom/detail-parser';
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
  demand(card, bilingual('the first page has no room to open', '第一页没有可以打开的房间'));
  const { listing } = await demandSuccess(context.ziroom.getListing(card.url, { retries: 1 }));
  return listing;
}

function checkPrices(context: DoctorContext, listing: Listing | undefined): string {
  const { items, warnings } = context.firstResults;
  const unsure = items.filter((item) => !item.rent || item.rent_doubt || item.promo_rent === null);
  demand(
    unsure.length === 0,
    bilingual(
      `${unsure.length} prices on the list are unread or in doubt: ${warnings.join('; ').slice(0, 400)}`,
      `列表里有 ${unsure.length} 个价格读不出或存疑：${warnings.join('; ').slice(0, 400)}`,
    ),
  );
  demand(listing, bilingual('no listing was read', '没有读到房源'));
  const hasTotals =
    listing.payments.length > 0 && listing.payments.every((plan) => plan.monthly_total);
  demand(hasTotals, listing.warnings.join('; '));
  const cardRent = sampleCard(context)?.rent;
  demand(
    listing.rent === cardRent,
    bilingual(
      `the card says ${cardRent}, but its page says ${listing.rent}`,
      `卡片上是 ${cardRent}，详情页却是 ${listing.rent}`,
    ),
  );
  return bilingual(
    `${items.length} rents read, and one agrees with its detail page`,
    `读出 ${items.length} 个租金，抽查的一个与详情页一致`,
  );
}

/** The two checks share one listing, so that its page is loaded once. */
export function createListingChecks(): Record<string, DoctorCheck> {
  let listing: Listing | undefined;
  return {
    detail: async (context) => {
      listing = await readSample(context);
      demand(missingFacts(listing).length === 0, listing.warnings.join('; '));
      return listing.title;
    },
    sprite: async (context) => checkPrices(context, listing),
  };
}
