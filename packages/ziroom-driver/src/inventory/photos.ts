// A listing's photos, small enough to embed in a page.
import type { Listing } from '@ziroom/core';
import type { Photo } from '@ziroom/view';
import { err, ok } from 'neverthrow';
import type { ThumbnailSize } from '../backends/backend.ts';
import { readThumbnail, type Thumbnail } from '../loading/thumbnails.ts';
import { enqueue } from '../support/cancellation.ts';
import type { Task } from '../support/tasks.ts';
import type { Visit } from './visit.ts';

export interface PhotoPlan extends ThumbnailSize {
  /** For one listing, its floor plan included. */
  readonly count: number;
}

export interface Photos {
  readonly photos: readonly Photo[];
  /** How many could not be had. */
  readonly missed: number;
}

/** The first photos, and the floor plan last. */
function choosePhotos({ photos = [], floor_plan }: Listing, count: number): string[] {
  const rooms = photos.filter((url) => url !== floor_plan);
  return floor_plan ? [...rooms.slice(0, count - 1), floor_plan] : rooms.slice(0, count);
}

function nameOf(url: string, { width }: ThumbnailSize): string {
  return `thumbnail ${width} ${url}`;
}

function recallThumbnail(visit: Visit, url: string, size: ThumbnailSize): Thumbnail | undefined {
  const [known] = visit.shared.memory.recall<Thumbnail>(nameOf(url, size), visit.notBefore);
  return known && Buffer.byteLength(known.base64, 'base64') <= size.maxBytes ? known : undefined;
}

async function loadThumbnails(
  { shared, signal }: Visit,
  urls: readonly string[],
  size: ThumbnailSize,
): Promise<Map<string, Thumbnail>> {
  const { tabs, loader, memory, settings } = shared;
  const loaded = new Map<string, Thumbnail>();
  await tabs.lend(signal, async (tab) => {
    const ready = await loader.prepareForImages(tab, signal);
    const loadOne = async (url: string): Promise<void> => {
      const value = await readThumbnail(tab, url, size, signal);
      if (value) {
        const name = nameOf(url, size);
        loaded.set(url, value);
        memory.remember({ name, subject: name, at: settings.now(), value });
      }
    };
    return ready.isErr() ? err(ready.error) : ok(await Promise.all(urls.map(loadOne)));
  });
  return loaded;
}

export async function getPhotos(
  visit: Visit,
  listing: Listing,
  { count, ...size }: PhotoPlan,
): Promise<Photos> {
  const urls = choosePhotos(listing, count);
  const known = new Map(urls.map((url) => [url, recallThumbnail(visit, url, size)]));
  const missing = urls.filter((url) => !known.get(url));
  const loaded = missing.length > 0 ? await loadThumbnails(visit, missing, size) : undefined;
  const photos = urls.flatMap((url): Photo[] => {
    const thumbnail = known.get(url) ?? loaded?.get(url);
    const kind = url === listing.floor_plan ? 'floor_plan' : 'room';
    return thumbnail ? [{ kind, ...thumbnail }] : [];
  });
  return { photos, missed: urls.length - photos.length };
}

/**
 * One photo for a screen. It is not remembered: the browser that shows it keeps it, and thousands of
 * them would crowd the rooms out of memory. Undefined if the site does not give it.
 */
export function getPhotoOnce(
  { shared, signal }: Visit,
  url: string,
  size: ThumbnailSize,
): Task<Thumbnail | undefined> {
  const { tabs, loader, photoTurns } = shared;
  return enqueue(photoTurns, signal, () =>
    tabs.lend(signal, async (tab) => {
      const ready = await loader.prepareForImages(tab, signal);
      return ready.isErr() ? err(ready.error) : ok(await readThumbnail(tab, url, size, signal));
    }),
  );
}
