// A listing's photos, small enough to embed in a page.
import type { Listing } from '@ziroom/detail-parser';
import type { Photo } from '@ziroom/view';
import type { Tab, ThumbnailSize } from '../backends/backend.ts';
import { downloadImage } from './image-download.ts';

export interface PhotoPlan extends ThumbnailSize {
  /** For one listing, its floor plan included. */
  readonly count: number;
}

const SIGNATURES: readonly (readonly [Photo['type'], string])[] = [
  ['image/jpeg', 'ffd8ff'],
  ['image/png', '89504e47'],
];

/** The first photos, and the floor plan last. */
function choosePhotos({ photos = [], floor_plan }: Listing, count: number): string[] {
  const rooms = photos.filter((url) => url !== floor_plan);
  return floor_plan ? [...rooms.slice(0, count - 1), floor_plan] : rooms.slice(0, count);
}

export interface Thumbnails {
  readonly photos: readonly Photo[];
  /** How many could not be had. */
  readonly missed: number;
}

export async function readThumbnails(
  tab: Tab,
  listing: Listing,
  { count, ...size }: PhotoPlan,
  signal: AbortSignal,
): Promise<Thumbnails> {
  const readOne = async (url: string): Promise<Photo[]> => {
    const bytes = Buffer.from((await downloadImage(tab, url, signal, size)).unwrapOr([]));
    const start = bytes.subarray(0, 4).toString('hex');
    const [type] = SIGNATURES.find(([, signature]) => start.startsWith(signature)) ?? [];
    if (!type || bytes.length > size.maxBytes) {
      return [];
    }
    const kind = url === listing.floor_plan ? 'floor_plan' : 'room';
    return [{ kind, type, base64: bytes.toString('base64') }];
  };
  const chosen = choosePhotos(listing, count);
  const photos = (await Promise.all(chosen.map(readOne))).flat();
  return { photos, missed: chosen.length - photos.length };
}
