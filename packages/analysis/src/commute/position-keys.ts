// The names under which a home's position is remembered. Its community's serves every room there.
import type { Item, Listing } from '@ziroom/core';
import { communitiesInTitle } from '@ziroom/list-parser';
import { communityKey } from '../rules/communities.ts';

/** A city has communities of one name, so the station is part of the key. */
function keyOfCommunity(name: string | undefined, { metro }: Pick<Item, 'metro'>): string[] {
  return name && metro ? [`${communityKey(name)} ${metro.station}`] : [];
}

export function positionKeysOfCard(card: Item): string[] {
  return [card.url, ...keyOfCommunity(communitiesInTitle(card.name)[0], card)];
}

/** With the listing's card, if one is known, since the two may spell the community differently. */
export function positionKeysOfListing(
  url: string,
  listing: Pick<Listing, 'community' | 'metro'>,
  card: Item | undefined,
): string[] {
  const ofCard = card ? positionKeysOfCard(card).slice(1) : [];
  const ofCommunity = [...new Set([...ofCard, ...keyOfCommunity(listing.community, listing)])];
  return ofCard.length > 0 ? ofCommunity : [url, ...ofCommunity];
}
