// Turns what someone pasted into the address of one listing or one search.

import { createFailure, type Failure } from '@ziroom/core';
import { listingUrl } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { LinkKind, LinkNote, LinkProblem } from '../messages/links.ts';
import { type City, findCityByName } from './cities.ts';
import { findBareIds, findLinks, holdsHouseCode } from './find-links.ts';
import {
  APARTMENT_HOST,
  cityInMobilePath,
  type LinkTarget,
  readLinkTarget,
} from './link-targets.ts';
import { cityUrl } from './list-url.ts';
import { communityInShareText } from './share-text.ts';

const MAX_LENGTH = 4000;

export interface SiteAddress {
  readonly city: City;
  readonly url: string;
}

export interface ListingAddress extends SiteAddress {
  readonly id: string;
}

type UsableTarget = Exclude<LinkTarget, { kind: 'unusable' }>;
type TargetOfKind<Kind extends LinkKind> = UsableTarget & { readonly kind: Kind };

function refusal(problem: LinkProblem, wanted: LinkKind): Failure<LinkNote> {
  return createFailure('invalid_argument', { ...problem, wanted });
}

function findTargets(pasted: string): LinkTarget[] {
  if (pasted.length > MAX_LENGTH) {
    return [{ kind: 'unusable', problem: { code: 'link_text_too_long', limit: MAX_LENGTH } }];
  }
  const ids = findBareIds(pasted);
  if (ids.length > 0) {
    return ids.map((id) => ({ kind: 'listing', id }));
  }
  return findLinks(pasted).map(readLinkTarget);
}

function isForeign(target: LinkTarget): boolean {
  return target.kind === 'unusable' && target.problem.code === 'link_host_foreign';
}

/** What is wrong with the likeliest of `targets`, when none is of the kind wanted. */
function findProblem(pasted: string, targets: readonly LinkTarget[]): LinkProblem {
  const target = targets.find((candidate) => !isForeign(candidate)) ?? targets[0];
  if (!target) {
    return { code: holdsHouseCode(pasted) ? 'link_is_house_code' : 'link_not_found' };
  }
  return target.kind === 'unusable'
    ? target.problem
    : { code: 'link_of_wrong_kind', found: target.kind };
}

/** The problems of a link that the app shared, or of share text that has lost its link. */
const SHARE_PROBLEMS: readonly LinkProblem['code'][] = [
  'link_is_mobile',
  'link_host_no_city',
  'link_host_foreign',
  'link_not_found',
];

function withSearchToMake(pasted: string, problem: LinkProblem): LinkProblem {
  const isOtherPage = problem.code === 'link_of_wrong_kind' && problem.found === 'other';
  const mayBeShared = isOtherPage || SHARE_PROBLEMS.includes(problem.code);
  const isOthers = problem.code === 'link_host_foreign' && !/自如|友家/.test(pasted);
  const community = mayBeShared && !isOthers && communityInShareText(pasted);
  if (!community) {
    return problem;
  }
  const city = findLinks(pasted).map(cityInMobilePath).find(Boolean)?.name;
  return { code: 'link_only_names_community', community, city };
}

function identityOf(target: UsableTarget): string {
  return target.kind === 'listing' ? target.id : target.pathAndQuery;
}

/** The one listing or search in `pasted`. It may be there more than once. */
function findOnlyTarget<Kind extends LinkKind>(
  pasted: string,
  wanted: Kind,
): Result<TargetOfKind<Kind>, Failure<LinkNote>> {
  const targets = findTargets(pasted);
  const accepted = targets.filter((target): target is TargetOfKind<Kind> => target.kind === wanted);
  const best = accepted.find((target) => target.city) ?? accepted[0];
  if (!best) {
    return err(refusal(withSearchToMake(pasted, findProblem(pasted, targets)), wanted));
  }
  const hasAnother = accepted.some(
    (other) => identityOf(other) !== identityOf(best) || (other.city && other.city !== best.city),
  );
  return hasAnother ? err(refusal({ code: 'links_several' }, wanted)) : ok(best);
}

function cityOf(target: UsableTarget, typedCity?: string): Result<City, Failure<LinkNote>> {
  if (target.city) {
    return ok(target.city);
  }
  if (!typedCity?.trim()) {
    return err(refusal({ code: 'link_names_no_city' }, target.kind));
  }
  return findCityByName(typedCity);
}

/**
 * The listing that a link or a bare id names. `city` serves only where the link names none, so one
 * comparison can hold ids from that city and links from others.
 */
export function parseListingLink(
  pasted: string | number,
  city?: string,
): Result<ListingAddress, Failure<LinkNote>> {
  if (typeof pasted === 'number' && !Number.isSafeInteger(pasted)) {
    return err(refusal({ code: 'link_id_inexact' }, 'listing'));
  }
  const target = findOnlyTarget(String(pasted), 'listing');
  if (target.isErr()) {
    return err(target.error);
  }
  const { id } = target.value;
  return cityOf(target.value, city).map((found) => ({
    city: found,
    id,
    url: listingUrl(found.host, id),
  }));
}

/** Parts a text that names several listings into one text for each. Any other text stays whole. */
export function splitListingLinks(pasted: string): string[] {
  if (pasted.length > MAX_LENGTH || findOnlyTarget(pasted, 'listing').isOk()) {
    return [pasted];
  }
  const ids = findBareIds(pasted);
  const parts = ids.length > 0 ? ids : findLinks(pasted).map((link) => link.href);
  return parts.length > 1 ? parts : [pasted];
}

/** Where a search starts: a city's bare list, or the first page of a pasted search. */
export function resolveSearchStart({
  city,
  url,
}: {
  city?: string;
  url?: string;
}): Result<SiteAddress, Failure<LinkNote>> {
  if (!url?.trim()) {
    if (!city) {
      return err(refusal({ code: 'city_or_url_needed' }, 'search'));
    }
    return findCityByName(city).map((found) => ({ city: found, url: cityUrl(found) }));
  }
  const target = findOnlyTarget(url, 'search');
  if (target.isErr()) {
    return err(target.error);
  }
  const { city: linkCity, pathAndQuery } = target.value;
  if (linkCity && city?.trim() && findCityByName(city).unwrapOr(undefined) !== linkCity) {
    return err(
      refusal({ code: 'link_city_differs', linkCity: linkCity.name, typedCity: city }, 'search'),
    );
  }
  return cityOf(target.value, city).map((found) => ({
    city: found,
    url: `https://${found.host}${pathAndQuery}`,
  }));
}

/** Whether the text is meant as a search's link, and not as a listing's. */
export function holdsSearchLink(pasted: string): boolean {
  return findTargets(pasted).some((target) =>
    target.kind === 'unusable'
      ? target.problem.code === 'link_has_mobile_filters'
      : target.kind === 'search',
  );
}

/** The address of a 自如寓 in `pasted`, spelt as a card has it. */
export function findApartmentLink(pasted: string): string | undefined {
  const links = pasted.length > MAX_LENGTH ? [] : findLinks(pasted);
  const url = links.find(
    ({ hostname, pathname }) => APARTMENT_HOST.test(hostname) && pathname !== '/',
  );
  return url && `https://${url.hostname}${url.pathname}`;
}
