// Thumbnails are made by the browser, which reads every format that the site may use.
import type { Page } from 'playwright';
import type { ThumbnailSize } from '../backend.ts';

/** Runs in the page. It lowers the quality, and then the size, until the JPEG is small enough. */
const SHRINK = `async ({ base64, width, maxBytes }) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  let scale = Math.min(1, width / Math.max(image.width, image.height));
  for (const quality of [0.8, 0.65, 0.5, 0.5, 0.5, 0.5]) {
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const jpeg = canvas.toDataURL('image/jpeg', quality).split(',')[1];
    if (jpeg.length * 0.75 <= maxBytes) {
      return jpeg;
    }
    scale *= quality > 0.5 ? 1 : 0.75;
  }
  return '';
}`;

/** Empty if the bytes are no image, or will not shrink enough. */
export async function shrinkImage(
  page: Page,
  bytes: Uint8Array,
  size: ThumbnailSize,
): Promise<Uint8Array> {
  const input = JSON.stringify({ base64: Buffer.from(bytes).toString('base64'), ...size });
  const jpeg = await page.evaluate<string>(`(${SHRINK})(${input}).catch(() => '')`);
  return Buffer.from(jpeg, 'base64');
}
