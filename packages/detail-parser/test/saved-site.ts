import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeSprite } from '../src/sprite/decode.ts';

const site = new URL('../../../../shared/site/', import.meta.url);

/** The saved pages lie beside the checkout. Without them their tests skip, but never in CI. */
export const noSavedSite = !existsSync(site);
if (noSavedSite && process.env.CI) {
  throw new Error('CI needs the saved pages in ../shared/site');
}
if (noSavedSite) {
  console.warn('SKIPPED: the tests on saved real pages, since ../shared/site is missing');
}

export const savedBytes = (path: string) => readFileSync(new URL(path, site));
export const savedText = (path: string) => savedBytes(path).toString();
export const savedRows = (path: string) =>
  savedText(path)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));

export function savedSprite(url: string) {
  const path = ['captured', 'constructed']
    .map((kind) => `sprites/${kind}/${basename(url)}`)
    .find((p) => existsSync(new URL(p, site)));
  return path ? savedBytes(path) : undefined;
}

export function finishWithSavedSprites(draft) {
  const found = draft.spriteUrls.filter(savedSprite);
  return draft.finish(new Map(found.map((url) => [url, decodeSprite(savedSprite(url))])));
}
