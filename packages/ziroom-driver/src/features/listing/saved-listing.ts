// Reads a listing from a saved page, with no browser and no network.

import { drawbackEntriesOf, toAppraisalSubject } from '@ziroom/analysis';
import {
  draftDetailFacts,
  listingReport,
  listingUrl,
  type Origin,
  readOwnAddress,
  toListing,
} from '@ziroom/detail-parser';
import {
  classifyPage,
  findCityByHost,
  type PageClassification,
  parseListingLink,
} from '@ziroom/list-parser';
import { err, ok, Result } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import type { SavedListing, SavedListingOptions } from '../../api/listing.ts';
import { sayIn } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';
import { cannotOpen, notAListing } from './saved-failures.ts';
import { openSavedPage, type SavedPage } from './saved-page.ts';
import { listSpriteFiles, readSavedSprite } from './saved-sprites.ts';
import { parseTypedPath } from './typed-path.ts';

const requestSchema = z.strictObject({ file: z.string(), sprites: z.string().optional() });
type PageRoot = NonNullable<PageClassification['root']>;
type SavedListingRequest = z.output<typeof requestSchema>;

/** The browser's note comes first, since MHTML drops the script in which a page names itself. */
function findOrigin(page: SavedPage, root: PageRoot): Origin {
  const savedFrom = parseListingLink(page.savedFrom ?? '');
  if (savedFrom.isOk()) {
    const { city, id, url } = savedFrom.value;
    return { city: city.name, listing_id: id, url };
  }
  const { host = '', listingId } = readOwnAddress(root);
  const city = findCityByHost(host);
  return { city: city?.name, url: city && listingId && listingUrl(city.host, listingId) };
}

function toSavedListing(
  page: SavedPage,
  root: PageRoot,
  files: readonly string[],
  today: string,
): SavedListing {
  const draft = draftDetailFacts(root, findOrigin(page, root));
  const sprites = new Map(
    draft.spriteUrls.map((url) => [url, readSavedSprite(url, page.parts, files)]),
  );
  const listing = toListing(draft.finish(sprites), sayIn('zh'));
  const drawbacks = drawbackEntriesOf(toAppraisalSubject(listing), listing, today);
  return {
    listing_id: listing.listing_id,
    url: listing.url,
    listing,
    drawbacks,
    report_markdown: listingReport(listing, { drawbacks, today }),
  };
}

async function readFromFiles(
  { file, sprites }: SavedListingRequest,
  today: string,
): Promise<Result<SavedListing, Failure>> {
  const path = Result.fromThrowable(parseTypedPath, (error) => cannotOpen(file, error))(file);
  if (path.isErr()) {
    return err(path.error);
  }
  const page = await openSavedPage(path.value);
  if (page.isErr()) {
    return err(page.error);
  }
  const classified = classifyPage({ url: '', status: 200, html: page.value.markup });
  if (classified.kind !== 'listing' || !classified.root) {
    return err(notAListing(path.value, classified));
  }
  const spriteFiles = listSpriteFiles(path.value, sprites);
  if (spriteFiles.isErr()) {
    return err(spriteFiles.error);
  }
  return ok(toSavedListing(page.value, classified.root, spriteFiles.value, today));
}

export function readSavedListing(
  runtime: Runtime,
  file: string,
  { signal, ...options }: SavedListingOptions = {},
): Reply<SavedListing> {
  const call = { schema: requestSchema, input: { file, ...options }, signals: [signal] };
  return runtime.run(call, (request) =>
    readFromFiles(request, todayInChina(runtime.settings.now())),
  );
}
