// Reads the listings behind pasted links. Comparisons and pages share it.
import { type City, type ListingAddress, parseListingLink } from '@ziroom/list-parser';
import type { Result } from 'neverthrow';
import PQueue from 'p-queue';
import { BlockPolicy } from '../loading/block-policy.ts';
import type { Note, Say } from '../messages/index.ts';
import { type Failure, failureEntry } from '../support/failures.ts';
import type { ReportProgress } from '../support/progress.ts';
import type { Task } from '../support/tasks.ts';

const LONGEST_LINK_SHOWN = 300;
/** The pace is the same, but one listing's wait for the site no longer holds up the next. */
const READ_AT_ONCE = 4;

export interface PastedLink {
  readonly typed: string;
  readonly address: Result<ListingAddress, Failure>;
}

export interface PastedLinks {
  /** Each listing once. */
  readonly links: readonly PastedLink[];
  /** That of the first listing named, which is where any workplaces are. */
  readonly city?: City;
  readonly warnings: readonly Note[];
}

export function parseLinks(typedLinks: readonly string[], cityName?: string): PastedLinks {
  const links: PastedLink[] = [];
  const seen = new Map<string, City>();
  const warnings: Note[] = [];
  for (const typed of typedLinks) {
    const address = parseListingLink(typed, cityName);
    if (address.isOk() && seen.has(address.value.url)) {
      warnings.push({ code: 'link_given_twice', url: address.value.url });
      continue;
    }
    if (address.isOk()) {
      seen.set(address.value.url, address.value.city);
    }
    links.push({ typed: typed.slice(0, LONGEST_LINK_SHOWN), address });
  }
  return { links, city: [...seen.values()][0], warnings };
}

/**
 * One result for each link, in their order: a link that fails costs only itself. They are read one
 * at a time until the site has served one, and again after any that it has not.
 */
export function readLinks<T>(
  links: readonly PastedLink[],
  read: (address: ListingAddress) => Task<T>,
  onProgress: ReportProgress | undefined,
): Promise<Result<T, Failure>[]> {
  const blocks = new BlockPolicy({ blocksToTolerate: 1 });
  const queue = new PQueue({ concurrency: 1 });
  const readOne = async ({ address }: PastedLink, index: number): Promise<Result<T, Failure>> => {
    onProgress?.({ code: 'reading_linked_listing', number: index + 1, total: links.length });
    const result = await address.asyncAndThen((found) => blocks.run(() => read(found)));
    queue.concurrency = result.isOk() ? READ_AT_ONCE : 1;
    return result;
  };
  return Promise.all(links.map((link, index) => queue.add(() => readOne(link, index))));
}

export function failuresOf(
  links: readonly PastedLink[],
  results: readonly Result<unknown, Failure>[],
  say: Say,
): { url: string; code: string; message: string }[] {
  return results.flatMap((result, index) =>
    result.isOk() ? [] : { url: links[index]?.typed ?? '', ...failureEntry(result.error, say) },
  );
}
