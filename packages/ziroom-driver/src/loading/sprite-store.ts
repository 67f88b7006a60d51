import { createHash } from 'node:crypto';
import { decodeSprite, type SpriteProblem, type Sprites } from '@ziroom/detail-parser';
import { LRUCache } from 'lru-cache';
import { err, type Result } from 'neverthrow';
import type { Tab } from '../backends/backend.ts';
import type { ImageProblem } from '../messages/loading.ts';
import { downloadImage } from './image-download.ts';

const MAX_SPRITES_PER_PAGE = 30;
/** Even a name that looks like a hash is not known to be one, so it is checked now and then. */
const NAME_TRUSTED_MS = 5 * 60_000;
/** A list page has been seen with three: the usual digits, and a promotion's two. */
const MOST_EXPECTED = 4;

type Digits = Result<string, ImageProblem | SpriteProblem>;

/** Sprites that were asked for together with a page, by their addresses. */
export type EarlySprites = ReadonlyMap<string, Promise<Digits>>;

interface ReadOptions {
  /** Each image is fetched again, whatever its name meant before. */
  readonly refetch?: boolean;
  readonly early?: EarlySprites;
}

/**
 * Whether the file's name looks like a hash of its content. Under any other name, such as
 * `img_pricenumber_list_red.png`, the site can put another order of digits at any moment.
 */
export function isNamedByContent(url: string): boolean {
  return /[0-9a-f]{32}[^/]*$/i.test(URL.parse(url)?.pathname ?? '');
}

export function areAllRead(sprites: Sprites): boolean {
  return [...sprites.values()].every((digits) => digits.isOk());
}

/**
 * The digits of sprites. One with a fixed name is fetched for every page that uses it. Each image
 * is decoded once, and a failure is not remembered.
 */
export class SpriteStore {
  private readonly byName = new LRUCache<string, Digits>({ max: 500, ttl: NAME_TRUSTED_MS });
  private readonly byContent = new LRUCache<string, Digits>({ max: 500 });
  private readonly expected = new LRUCache<string, true>({ max: MOST_EXPECTED, ttl: 3_600_000 });

  constructor(private readonly onSprite?: (url: string, bytes: Uint8Array) => void) {}

  /** The next list page will probably use these again. */
  expectAgain(sprites: Sprites): void {
    for (const [url, digits] of sprites) {
      if (digits.isOk()) {
        this.expected.set(url, true);
      }
    }
  }

  /** Asks for the expected sprites beside a page, which spares the wait for them after it. */
  fetchExpected(tab: Tab, signal: AbortSignal): EarlySprites {
    const urls = [...this.expected.keys()].filter((url) => !this.byName.has(url));
    const fetchOne = async (url: string): Promise<Digits> =>
      (await this.fetchDigits(tab, url, signal)).orTee(() => {
        if (!signal.aborted) {
          this.expected.delete(url);
        }
      });
    return new Map(urls.map((url) => [url, fetchOne(url)]));
  }

  async read(
    tab: Tab,
    urls: readonly string[],
    signal: AbortSignal,
    { refetch, early }: ReadOptions = {},
  ): Promise<Sprites> {
    const readOne = async (url: string, index: number): Promise<[string, Digits]> => {
      const known = refetch ? undefined : (this.byName.get(url) ?? (await early?.get(url)));
      if (known?.isOk()) {
        return [url, known];
      }
      if (index >= MAX_SPRITES_PER_PAGE) {
        return [url, err({ code: 'too_many_price_images', most: MAX_SPRITES_PER_PAGE })];
      }
      const fetched = await this.fetchDigits(tab, url, signal);
      // Another tab may have had the same image meanwhile.
      return [url, fetched.isOk() || refetch ? fetched : (this.byName.get(url) ?? fetched)];
    };
    return new Map(await Promise.all(urls.map(readOne)));
  }

  /** Not `LRUCache.fetch`: it would share one tab's download, and its abort, with other calls. */
  private async fetchDigits(tab: Tab, url: string, signal: AbortSignal): Promise<Digits> {
    const downloaded = await downloadImage(tab, url, signal);
    const digits = downloaded.andThen((bytes) => this.decode(url, bytes));
    if (digits.isOk() && isNamedByContent(url)) {
      this.byName.set(url, digits);
    }
    return digits;
  }

  private decode(url: string, bytes: Uint8Array): Digits {
    this.onSprite?.(url, bytes);
    const content = createHash('sha256').update(bytes).digest('base64');
    const digits = this.byContent.get(content) ?? decodeSprite(bytes);
    this.byContent.set(content, digits);
    return digits;
  }
}
