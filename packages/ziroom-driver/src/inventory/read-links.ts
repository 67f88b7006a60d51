// Reads the listings behind pasted links. Comparisons and pages share it.
import { bilingual } from '@ziroom/core';
import { type City, type ListingAddress, parseListingLink } from '@ziroom/list-parser';
import type { Result } from 'neverthrow';
import PQueue from 'p-queue';
import type { LongCallOptions } from '../api/calls.ts';
import { BlockPolicy } from '../loading/block-policy.ts';
import type { Failure } from '../support/failures.ts';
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
  readonly warnings: readonly string[];
}

export function parseLinks(typedLinks: readonly string[], cityName?: string): PastedLinks {
  const links: PastedLink[] = [];
  const seen = new Map<string, City>();
  const warnings: string[] = [];
  for (const typed of typedLinks) {
    const address = parseListingLink(typed, cityName);
    if (address.isOk() && seen.has(address.value.url)) {
      const { url } = address.value;
      warnings.push(
        bilingual(
          `${url} was given more than once, and is listed once.`,
          `${url} 重复了，只列出一次。`,
        ),
      );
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
  onProgress: LongCallOptions['onProgress'],
): Promise<Result<T, Failure>[]> {
  const blocks = new BlockPolicy({ blocksToTolerate: 1 });
  const queue = new PQueue({ concurrency: 1 });
  const readOne = async ({ address }: PastedLink, index: number): Promise<Result<T, Failure>> => {
    const [number, total] = [index + 1, links.length];
    onProgress?.(
      bilingual(`Reading listing ${number} of ${total}`, `正在读取第 ${number} 套，共 ${total} 套`),
    );
    const result = await address.asyncAndThen((found) => blocks.run(() => read(found)));
    queue.concurrency = result.isOk() ? READ_AT_ONCE : 1;
    return result;
  };
  return Promise.all(links.map((link, index) => queue.add(() => readOne(link, index))));
}

export function failuresOf(
  links: readonly PastedLink[],
  results: readonly Result<unknown, Failure>[],
): { url: string; code: string; message: string }[] {
  return results.flatMap((result, index) => {
    if (result.isOk()) {
      return [];
    }
    return {
      url: links[index]?.typed ?? '',
      code: result.error.code,
      message: result.error.message,
    };
  });
}
