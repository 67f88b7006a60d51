import type { CommuteHome } from '@ziroom/analysis';
import { compared, comparisonReport } from '@ziroom/analysis';
import type { Listing } from '@ziroom/detail-parser';
import type { City } from '@ziroom/list-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions, Reply } from '../../api/calls.ts';
import { type CompareRequest, type Comparison, compareRequestSchema } from '../../api/compare.ts';
import { BlockPolicy } from '../../loading/block-policy.ts';
import { type CommuteCheck, loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import { type Appraised, appraiseListings, fairRentField } from '../../runtime/appraise.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { MarkLookup } from '../../store/mark-lookup.ts';
import { readMarks } from '../../store/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';

const LONGEST_LINK_SHOWN = 300;

interface ReadListings {
  readonly listings: Listing[];
  readonly failures: Comparison['failures'];
  /** The addresses that were given again. */
  readonly repeats: string[];
}

/** A link that fails costs only itself. */
async function readListings(
  runtime: Runtime,
  { urls: links, city }: CompareRequest,
  { signal, onProgress }: LongCallOptions & { readonly signal: AbortSignal },
): Promise<ReadListings> {
  const read: ReadListings = { listings: [], failures: [], repeats: [] };
  const blocks = new BlockPolicy({ blocksToTolerate: 1 });
  for (const [index, link] of links.entries()) {
    const address = parseListingLink(link, city);
    if (address.isOk() && read.listings.some(({ url }) => url === address.value.url)) {
      read.repeats.push(address.value.url);
      continue;
    }
    onProgress?.(`Reading listing ${index + 1} of ${links.length}`);
    const listing = await address.asyncAndThen(({ url }) =>
      blocks.run(() => runtime.readListing(url, QUICK_RETRY, signal)),
    );
    if (listing.isOk()) {
      read.listings.push(listing.value);
    } else {
      const { code, message } = listing.error;
      read.failures.push({ url: link.slice(0, LONGEST_LINK_SHOWN), code, message });
    }
  }
  return read;
}

/** The workplaces lie in the city of the first listing that is named. */
function cityOfFirst({ urls, city }: CompareRequest): City | undefined {
  const addresses = urls.map((link) => parseListingLink(link, city));
  return addresses.find((address) => address.isOk())?.value.city;
}

interface Additions {
  readonly marks: MarkLookup;
  readonly commute?: CommuteCheck;
  /** Where the workplaces are. */
  readonly city?: City;
  readonly appraised: Appraised;
}

/** Another city may have a station of the same name, so a listing there has no known place. */
function homeOf(listing: Listing, city: City | undefined): CommuteHome {
  return new URL(listing.url ?? '').host === city?.host ? listing : {};
}

function commuteWarnings(homes: readonly CommuteHome[], { commute }: Additions): string[] {
  const inCity = homes.filter((home) => 'url' in home);
  const elsewhere = homes.length - inCity.length;
  const otherCity = `${elsewhere} are in another city than the first, and have no commute.`;
  return commute ? [...commute.warningsFor(inCity), ...(elsewhere > 0 ? [otherCity] : [])] : [];
}

function comparisonOf(
  runtime: Runtime,
  read: ReadListings,
  request: CompareRequest,
  additions: Additions,
): Comparison {
  const { marks, commute, city, appraised } = additions;
  const listings = read.listings.map((listing, index) => ({
    ...compared(listing, request.near),
    ...marks.of(listing),
    ...fairRentField(appraised.appraisals[index]),
    ...(commute && { commutes: commute.entriesOf(homeOf(listing, city), { withRoutes: true }) }),
  }));
  const homes = read.listings.map((listing) => homeOf(listing, city));
  return {
    listings,
    failures: read.failures,
    report_markdown: runtime.reportWithFakeNotice(
      comparisonReport(listings, read.failures, appraised.appraisals),
    ),
    warnings: [
      ...read.repeats.map((url) => `${url} was given more than once, and is listed once.`),
      ...marks.warnings,
      ...appraised.warnings,
      ...commuteWarnings(homes, additions),
    ],
    fetched_at: new Date().toISOString(),
  };
}

export function compareListings(
  runtime: Runtime,
  input: CompareRequest,
  options: LongCallOptions = {},
): Reply<Comparison> {
  const call = { schema: compareRequestSchema, input, signals: [options.signal] };
  return runtime.answer(call, async (request, signal): Promise<Result<Comparison, Failure>> => {
    const city = cityOfFirst(request);
    const commute = city
      ? await loadCommuteCheck(runtime.settings, city, request.commute, signal)
      : ok(undefined);
    if (commute.isErr()) {
      return err(commute.error);
    }
    const read = await readListings(runtime, request, { ...options, signal });
    const additions = {
      marks: await readMarks(runtime.settings),
      commute: commute.value,
      city,
      appraised: await appraiseListings(runtime, request.appraise ? read.listings : [], signal),
    };
    return checkNotCancelled(signal).map(() => comparisonOf(runtime, read, request, additions));
  });
}
