import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../src/features/doctor/capture.ts';
import type { Site } from './loopback.ts';

/**
 * The site as `doctor --save` saw it. An address that was loaded several times gives its pages in
 * turn.
 */
export function replayOf(folder: string): Site & { readonly city: string } {
  const { city, pages, sprites }: Manifest = JSON.parse(
    readFileSync(join(folder, 'manifest.json'), 'utf8'),
  );
  return {
    city,
    answer({ url }) {
      const sprite = sprites.find((saved) => saved.url.replace(/^http:/, 'https:') === url);
      if (sprite) {
        return { status: 200, body: readFileSync(join(folder, sprite.file)) };
      }
      const [page, later] = pages.filter((saved) => saved.url === url);
      const moved = pages.find((saved) => saved.asked === url);
      if (!page) {
        return moved
          ? { status: 302, headers: { location: moved.url } }
          : { status: 404, body: 'not in the capture' };
      }
      if (later) {
        pages.splice(pages.indexOf(page), 1);
      }
      return { status: page.status, body: readFileSync(join(folder, page.file), 'utf8') };
    },
  };
}
