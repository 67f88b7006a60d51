import { createHash } from 'node:crypto';
import {
  decodeSprite,
  MAX_SPRITE_BYTES,
  SPRITE_TOO_LARGE,
  type Sprites,
} from '@ziroom/detail-parser';
import { LRUCache } from 'lru-cache';
import { err, ok, type Result } from 'neverthrow';
import { MAX_REDIRECTS, type Tab } from '../backend.ts';
import { isZiroomUrl, overHttps } from '../site/cities.ts';
import { withDeadline } from '../support/deadlines.ts';

const FETCH_LIMIT_MS = 6000;

const MAX_SPRITES_PER_PAGE = 30;
/** Even a name that looks like a hash is not known to be one, so it is checked now and then. */
const NAME_TRUSTED_MS = 5 * 60_000;

type Digits = Result<string, string>;

/**
 * Whether the file's name looks like a hash of its content. Under any other name, such as
 * `img_pricenumber_list_red.png`, the site can put another order of digits at any moment.
 */
function isNamedByContent(url: string): boolean {
  return /[0-9a-f]{32}[^/]*$/i.test(URL.parse(url)?.pathname ?? '');
}

async function download(
  tab: Tab,
  address: string,
  signal: AbortSignal,
): Promise<Result<Uint8Array, string>> {
  let url = overHttps(address);
  for (let hops = 0, retried = false; hops <= MAX_REDIRECTS; ) {
    if (!isZiroomUrl(url)) {
      return err('图片不在自如的 https 域名下，没有下载');
    }
    const fetched = await withDeadline(FETCH_LIMIT_MS, [signal], (limit) => tab.fetch(url, limit));
    if (fetched.isErr() && (retried || fetched.error.code === 'timeout')) {
      return err(`下载失败（${fetched.error.code}）`);
    }
    if (
      fetched.isErr() ||
      (fetched.value.status >= 500 && fetched.value.status < 567 && !retried)
    ) {
      retried = true;
      continue;
    }
    const { status, location, bytes } = fetched.value;
    if (status === 413 || bytes.length > MAX_SPRITE_BYTES) {
      return err(SPRITE_TOO_LARGE);
    }
    if (status === 200) {
      return ok(bytes);
    }
    if (status >= 400 || !location) {
      return err(`下载失败（HTTP ${status}）`);
    }
    url = URL.parse(location, url)?.href ?? '';
    hops += 1;
  }
  return err('下载时重定向次数过多');
}

/**
 * The digits of sprites. One with a fixed name is fetched for every page that uses it. Each image
 * is decoded once, and a failure is not remembered.
 */
export class SpriteStore {
  private readonly byName = new LRUCache<string, Digits>({ max: 500, ttl: NAME_TRUSTED_MS });
  private readonly byContent = new LRUCache<string, Digits>({ max: 500 });

  constructor(private readonly onSprite?: (url: string, bytes: Uint8Array) => void) {}

  /** With `afresh`, each image is fetched again, whatever its name meant before. */
  async read(
    tab: Tab,
    urls: readonly string[],
    signal: AbortSignal,
    afresh = false,
  ): Promise<Sprites> {
    const digitsOf = async (url: string, index: number): Promise<Digits> => {
      const known = afresh ? undefined : this.byName.get(url);
      if (known) {
        return known;
      }
      if (index >= MAX_SPRITES_PER_PAGE) {
        return err(`一页的价格图片超过 ${MAX_SPRITES_PER_PAGE} 张的上限`);
      }
      const digits = (await download(tab, url, signal)).andThen((bytes) => this.decode(url, bytes));
      if (digits.isOk() && isNamedByContent(url)) {
        this.byName.set(url, digits);
      }
      return digits;
    };
    return new Map(
      await Promise.all(urls.map(async (url, index) => [url, await digitsOf(url, index)] as const)),
    );
  }

  private decode(url: string, bytes: Uint8Array): Digits {
    this.onSprite?.(url, bytes);
    const content = createHash('sha256').update(bytes).digest('base64');
    const digits = this.byContent.get(content) ?? decodeSprite(bytes);
    this.byContent.set(content, digits);
    return digits;
  }
}
