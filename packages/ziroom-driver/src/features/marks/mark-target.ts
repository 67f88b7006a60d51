// The listing that a pasted link asks to mark, or to look up.
import { findApartmentLink, parseListingLink } from '@ziroom/list-parser';
import { ok, type Result } from 'neverthrow';
import type { MarkRequest } from '../../api/marks.ts';
import type { Failure } from '../../support/failures.ts';

export interface MarkTarget {
  readonly url: string;
  /** Missing for a 自如寓, whose page is not read. */
  readonly listing_id?: string;
}

export function targetOf({
  url,
  city,
}: Pick<MarkRequest, 'url' | 'city'>): Result<MarkTarget, Failure> {
  const apartment = findApartmentLink(url);
  if (apartment) {
    return ok({ url: apartment });
  }
  return parseListingLink(url, city).map((address) => ({
    url: address.url,
    listing_id: address.id,
  }));
}
