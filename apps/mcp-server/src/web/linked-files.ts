// GET /files/photo and /files/page
import type { ServerResponse } from 'node:http';
import type { Ziroom } from '@ziroom/driver';
import { whileConnected } from './calls.ts';
import { MADE_PAGE_POLICY } from './guard.ts';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text);
}

/** The library fetches from the site's own hosts only. */
export async function sendPhoto(
  ziroom: Ziroom,
  query: URLSearchParams,
  response: ServerResponse,
): Promise<void> {
  const request = { url: query.get('url') ?? '', width: Number(query.get('width')) };
  const photo = await ziroom.getPhoto(request, { signal: whileConnected(response) });
  if (photo.isErr()) {
    return sendText(response, 404, photo.error.message);
  }
  const { type, bytes } = photo.value;
  response.writeHead(200, { 'content-type': type, 'cache-control': 'private, max-age=86400' });
  response.end(bytes);
}

export async function sendMadePage(
  ziroom: Ziroom,
  query: URLSearchParams,
  response: ServerResponse,
): Promise<void> {
  const page = await ziroom.readSavedPage(query.get('id') ?? '');
  if (page.isErr()) {
    return sendText(response, 404, page.error.message);
  }
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': MADE_PAGE_POLICY,
    // A browser refuses a sandboxed page that has the app's own value.
    'cross-origin-opener-policy': 'unsafe-none',
  });
  response.end(page.value);
}
