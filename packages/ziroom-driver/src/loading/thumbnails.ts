import type { Photo } from '@ziroom/view';
import type { Tab, ThumbnailSize } from '../backends/backend.ts';
import { downloadImage } from './image-download.ts';

export type Thumbnail = Pick<Photo, 'type' | 'base64'>;

const SIGNATURES: readonly (readonly [Photo['type'], string])[] = [
  ['image/jpeg', 'ffd8ff'],
  ['image/png', '89504e47'],
];

/** A photo that is small enough to embed in a page. Undefined if it could not be had. */
export async function readThumbnail(
  tab: Tab,
  url: string,
  size: ThumbnailSize,
  signal: AbortSignal,
): Promise<Thumbnail | undefined> {
  const bytes = Buffer.from((await downloadImage(tab, url, signal, size)).unwrapOr([]));
  const start = bytes.subarray(0, 4).toString('hex');
  const [type] = SIGNATURES.find(([, signature]) => start.startsWith(signature)) ?? [];
  return type && bytes.length <= size.maxBytes
    ? { type, base64: bytes.toString('base64') }
    : undefined;
}
