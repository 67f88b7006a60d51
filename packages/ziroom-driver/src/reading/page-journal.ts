// Lets a reading that ran out of time go on in a later call. That call starts from the beginning,
// is given the pages of the earlier ones with no load, and so arrives where they stopped.
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Sprites } from '@ziroom/detail-parser';
import { err, ok } from 'neverthrow';

/** A list page, with the digits that its sprites had when it was loaded. */
export interface JournalPage {
  readonly url: string;
  readonly status: number;
  readonly html: string;
  readonly sprites: Sprites;
  readonly fetchedAt: string;
}

/** A page as plain JSON. */
export interface JournalEntry {
  readonly key: string;
  readonly url: string;
  readonly status: number;
  readonly fetchedAt: string;
  readonly gzippedHtml: string;
  /** `text` is the sprite's digits, or why it has none. */
  readonly sprites: { url: string; isRead: boolean; text: string }[];
}

function pack(key: string, { html, sprites, ...page }: JournalPage): JournalEntry {
  return {
    key,
    ...page,
    gzippedHtml: gzipSync(html).toString('base64'),
    sprites: [...sprites].map(([url, digits]) => ({
      url,
      isRead: digits.isOk(),
      text: digits.isOk() ? digits.value : digits.error,
    })),
  };
}

function unpack({ url, status, fetchedAt, gzippedHtml, sprites }: JournalEntry): JournalPage {
  const html = gunzipSync(Buffer.from(gzippedHtml, 'base64')).toString();
  const digits = sprites.map(
    (sprite) => [sprite.url, sprite.isRead ? ok(sprite.text) : err(sprite.text)] as const,
  );
  return { url, status, fetchedAt, html, sprites: new Map(digits) };
}

/** The list pages that one reading has loaded, in order. */
export class PageJournal {
  private readonly unreplayed: JournalEntry[];
  private readonly recorded: { key: string; page: JournalPage }[] = [];

  constructor(private readonly earlier: readonly JournalEntry[] = []) {
    this.unreplayed = [...earlier];
  }

  get size(): number {
    return this.earlier.length + this.recorded.length;
  }

  /** Each page is given once, so a page that is read twice on purpose rests on two loads. */
  replay(key: string): JournalPage | undefined {
    const index = this.unreplayed.findIndex((entry) => entry.key === key);
    const [entry] = index < 0 ? [] : this.unreplayed.splice(index, 1);
    return entry && unpack(entry);
  }

  record(key: string, page: JournalPage): void {
    this.recorded.push({ key, page });
  }

  entries(): JournalEntry[] {
    return [...this.earlier, ...this.recorded.map(({ key, page }) => pack(key, page))];
  }
}
