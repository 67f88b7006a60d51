import { compared, comparisonReport } from '@ziroom/analysis';
import type { Listing } from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import type { LongCallOptions, Reply } from '../../api/calls.ts';
import { type CompareRequest, type Comparison, compareRequestSchema } from '../../api/compare.ts';
import { BlockPolicy } from '../../loading/block-policy.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { MarkLookup } from '../../store/mark-lookup.ts';
import { readMarks } from '../../store/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';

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

function comparisonOf(
  runtime: Runtime,
  read: ReadListings,
  { near }: CompareRequest,
  marks: MarkLookup,
): Comparison {
  const listings = read.listings.map((listing) => ({
    ...compared(listing, near),
    ...marks.of(listing),
  }));
  return {
    listings,
    failures: read.failures,
    report_markdown: runtime.reportWithFakeNotice(comparisonReport(listings, read.failures)),
    warnings: [
      ...read.repeats.map((url) => `${url} was given more than once, and is listed once.`),
      ...marks.warnings,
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
  return runtime.answer(call, async (request, signal) => {
    const read = await readListings(runtime, request, { ...options, signal });
    const marks = await readMarks(runtime.settings);
    return checkNotCancelled(signal).map(() => comparisonOf(runtime, read, request, marks));
  });
}
