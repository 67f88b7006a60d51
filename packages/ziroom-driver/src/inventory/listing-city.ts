import type { CommuteHome } from '@ziroom/analysis';
import type { Listing } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';

export function isInCity({ url = '' }: Pick<Listing, 'url'>, city: City | undefined): boolean {
  return URL.parse(url)?.host === city?.host;
}

/** Another city may have a station of the same name, so a listing there has no known place. */
export function commuteHomeOf(listing: Listing, city: City | undefined): CommuteHome {
  return isInCity(listing, city) ? listing : {};
}
