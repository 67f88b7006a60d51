import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FakeSite } from '@ziroom/driver/fake';
import type { Site } from '@ziroom/driver/testing';
import { ROOT } from '../lib/mcp.ts';

/** Hangzhou's list with and without 西湖, and one listing. */
export interface Pages {
  readonly name: string;
  readonly site: Site;
  readonly xihu: string;
  readonly detail: string;
}

const SAVED = join(ROOT, '..', 'shared', 'site');

function savedFile(url: URL): string | undefined {
  if (url.pathname.startsWith('/z/')) {
    return join(
      SAVED,
      'pages',
      url.pathname.includes('d330106') ? 'list-hz-2023-xihu.html' : 'list-hz-2023.html',
    );
  }
  if (url.pathname.startsWith('/x/')) {
    return join(SAVED, 'pages', 'detail-sh-2022-whole.html');
  }
  return url.pathname.endsWith('.png')
    ? ['captured', 'constructed']
        .map((kind) => join(SAVED, 'sprites', kind, basename(url.pathname)))
        .find(existsSync)
    : undefined;
}

/** The saved real pages where they lie beside the checkout, and the fake site's otherwise. */
export function pages(): Pages {
  if (!existsSync(SAVED)) {
    const site = new FakeSite({ year: 2023 });
    const room = site.rooms('上海').find(({ type }) => type === '整租');
    return {
      name: 'fake pages',
      site,
      xihu: 'https://hz.ziroom.com/z/d1/',
      detail: `https://sh.ziroom.com/x/${room?.id}.html`,
    };
  }
  const answer: Site['answer'] = ({ url }) => {
    const file = savedFile(new URL(url));
    if (!file) {
      return { status: 404 };
    }
    return file.endsWith('.png')
      ? { status: 200, headers: { 'content-type': 'image/png' }, body: readFileSync(file) }
      : { status: 200, body: readFileSync(file, 'utf8') };
  };
  return {
    name: 'saved real pages',
    site: { answer },
    xihu: 'https://hz.ziroom.com/z/d330106/',
    detail: 'https://sh.ziroom.com/x/745530151.html',
  };
}
