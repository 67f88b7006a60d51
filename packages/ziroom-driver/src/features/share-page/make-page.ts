import { type Appraisal, type Compared, noEstimatePhrase, publicLandmark } from '@ziroom/analysis';
import { toGcj02 } from '@ziroom/core';
import { joinPresent } from '@ziroom/detail-parser';
import { listingsPage, type ShownHome, type UnreadHome } from '@ziroom/view';
import { sumBy, uniq } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { z } from 'zod';
import {
  type ListingsPage,
  MOST_SHOWN,
  type PageOptions,
  type pageRequestSchema,
} from '../../api/pages.ts';
import { toComparedRows } from '../../inventory/compared-rows.ts';
import { commuteHomeOf, isInCity } from '../../inventory/listing-city.ts';
import { findNearPlace } from '../../inventory/near-place.ts';
import { failuresOf, type PastedLink } from '../../inventory/read-links.ts';
import type { Visit } from '../../inventory/visit.ts';
import { type Note, type Say, sayIn } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { timeInChina } from '../../support/today.ts';
import { chooseLinks } from './choose-listings.ts';
import { type FindMark, lastKnownOf, readStoredMarks } from './marked-facts.ts';
import { loadPageMetro, type PageMetro } from './page-metro.ts';
import { type ReadShown, readShown, type ShownListing } from './read-shown.ts';

type ValidPageRequest = z.output<typeof pageRequestSchema>;

function toShownHome(
  { listing, photos }: ShownListing,
  row: Compared,
  appraisal: Appraisal | undefined,
  { commute, city }: PageMetro,
): ShownHome {
  const unappraised =
    appraisal && appraisal.kind !== 'estimate' ? [noEstimatePhrase(appraisal)] : [];
  return {
    ...row,
    warnings: [...row.warnings, ...unappraised],
    district: joinPresent([listing.city, listing.district], ' '),
    tags: listing.tags,
    isApartment: listing.kind === 'apartment',
    photos,
    journeys: commute?.planner.fromHome(commuteHomeOf(listing, city)) ?? [],
    isInCity: isInCity(listing, city),
  };
}

/** What was pasted may be anything, so only an address that was understood goes on the page. */
function urlOf(link: PastedLink | undefined): string | undefined {
  return link?.address.unwrapOr(undefined)?.url;
}

/** Each is named by a search's card if there is one, and otherwise by its mark. */
function unreadOf(
  links: readonly PastedLink[],
  { withCards }: ReadShown,
  findMark: FindMark,
  { cards = [] }: PageOptions,
): UnreadHome[] {
  return withCards.flatMap((result, index) => {
    if (result.isOk()) {
      return [];
    }
    const url = urlOf(links[index]);
    const mark = findMark(url);
    const card = cards.find((each) => each.url === links[index]?.typed);
    return {
      url,
      code: result.error.code,
      ...(mark && lastKnownOf(mark)),
      ...(card && { name: card.name, rent: card.rent, rent_unit: card.rent_unit }),
    };
  });
}

function isGone({ code }: { readonly code: string }): boolean {
  return code === 'listing_not_found';
}

/**
 * That every marked listing has gone is worth a page. Otherwise, with no listing to show, the call
 * fails: as a block if there was one, and as "gone" only if all have.
 */
function checkAnyShown({ withCards }: ReadShown, isAnyMarked: boolean): Result<void, Failure> {
  const errors = withCards.flatMap((result) => (result.isErr() ? result.error : []));
  const [first] = errors;
  if (!first || errors.length < withCards.length || (isAnyMarked && errors.every(isGone))) {
    return ok();
  }
  const block = errors.find(({ code }) => code === 'access_blocked');
  return err(block ?? errors.find((error) => !isGone(error)) ?? first);
}

/** Says whose workplaces they are, if some listings are in another city. */
function otherCityNotes(homes: readonly ShownHome[], { city, commute }: PageMetro): Note[] {
  const count = homes.filter((home) => !home.isInCity).length;
  return city && commute && count > 0
    ? [{ code: 'share_page_other_city', city: city.name, count }]
    : [];
}

async function buildPage(
  visit: Visit,
  request: ValidPageRequest,
  options: PageOptions,
  say: Say,
): Promise<Result<ListingsPage, Failure>> {
  const { settings, signal } = visit;
  const chosen = await chooseLinks(settings, request);
  if (chosen.isErr()) {
    return err(chosen.error);
  }
  const { links, cities, overflow } = chosen.value;
  const metro = await loadPageMetro(settings, cities, request.commute ?? [], signal);
  if (metro.isErr()) {
    return err(metro.error);
  }
  const { city } = metro.value;
  const place = await findNearPlace(visit, city, request);
  if (place.isErr()) {
    return err(place.error);
  }
  const { point, notes: placeNotes } = place.value;
  const read = await readShown(visit, links, options);
  const shown = read.withCards.flatMap((result) => result.unwrapOr([]));
  const listings = shown.map(({ listing }) => listing);
  const landmark = point && publicLandmark(metro.value.network, toGcj02(point));
  const near = landmark && ({ ...landmark.point, system: 'GCJ-02' } as const);
  const rowRequest = { ...request, near, commute: metro.value.commute, city };
  const { rows, appraisals, warnings } = await toComparedRows(visit, listings, rowRequest);
  const urls = links.flatMap((link) => urlOf(link) ?? []);
  const findMark = await readStoredMarks(settings, urls);
  const isAnyMarked = urls.some(findMark);
  const isWanted = checkNotCancelled(signal).andThen(() => checkAnyShown(read, isAnyMarked));
  if (isWanted.isErr()) {
    return err(isWanted.error);
  }

  const leftOut: Note[] =
    overflow > 0 ? [{ code: 'share_page_full', most: MOST_SHOWN, leftOut: overflow }] : [];
  const missed = sumBy(shown, (listing) => listing.missed);
  const homes = shown.map((each, index) => ({
    ...toShownHome(each, rows[index] as Compared, appraisals[index], metro.value),
    whenMarked: findMark(each.listing.url)?.facts ?? undefined,
  }));
  const unread = unreadOf(links, read, findMark, options);
  const pageNotes = [...leftOut, ...otherCityNotes(homes, metro.value)];
  const html = listingsPage({
    homes,
    workplaces: metro.value.workplaces,
    near: landmark,
    includesNotes: request.include_notes,
    network: metro.value.network,
    unread,
    notes: [...(options.notes ?? []), ...pageNotes.map(sayIn('zh'))],
    readAt: timeInChina(new Date(visit.fetchedAt)),
    isInvented: settings.backend === 'fake',
  });
  const notes = [
    ...chosen.value.warnings,
    ...pageNotes,
    ...placeNotes,
    ...metro.value.warnings,
    // That note takes the workplaces to be in the first listing's city. `pageNotes` names theirs.
    ...warnings.filter(({ code }) => code !== 'listings_in_other_city'),
  ];
  if (missed > 0) {
    notes.push({ code: 'share_page_lacks_photos', count: missed });
  }
  return ok({
    html,
    summary: say({
      code: 'share_page_made',
      shown: shown.length,
      gone: unread.filter(isGone).length,
      unread: unread.filter((home) => !isGone(home)).length,
      kilobytes: Math.ceil(Buffer.byteLength(html) / 1000),
    }),
    urls: listings.map(({ url = '' }) => url),
    failures: failuresOf(links, read.results, say),
    warnings: uniq(notes.map(say)),
    fetched_at: visit.fetchedAt,
  });
}

/** When time runs out, it makes the page of what it has. */
export function makePage(
  { inventory, say }: Runtime,
  request: ValidPageRequest,
  options: PageOptions,
  signal: AbortSignal,
): Promise<Result<ListingsPage, Failure>> {
  const onProgress = reportProgressTo(options.onProgress, say);
  const terms = { ...inventory.freshFor(request.max_age_minutes), signal, onProgress };
  return inventory.visit(terms, (visit) => buildPage(visit, request, options, say));
}
