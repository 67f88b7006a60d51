import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { MAX_SPRITE_BYTES } from '@ziroom/detail-parser';
import type { APIRequestContext } from 'playwright';
import type { Fetched } from '../backend.ts';

const RESPONSE_BEGINS = 'http.client.response.finish';
/** Room for chunk headers on the wire; and all that a compressed body may take, since it can grow a thousandfold. */
const SLACK_BYTES = 32 * 1024;

/**
 * A sprite through Playwright's request context, with status 413 if it is too large. Playwright reads a body whole and
 * has no limit, but it does so through Node's own client, so the bytes can be counted there and the response cut off.
 */
export async function boundedGet(
  context: APIRequestContext,
  url: string,
  referer: string,
  signal: AbortSignal,
): Promise<Fetched> {
  const { host, pathname, search } = new URL(url);
  let tooLarge = false;
  const watch = (message: unknown): void => {
    const { request, response } = message as { request: ClientRequest; response: IncomingMessage };
    if (request.path !== pathname + search || request.getHeader('host') !== host) return;
    const { socket, headers } = response;
    let room = SLACK_BYTES + (/gzip|br|deflate|zstd/.test(headers['content-encoding'] ?? '') ? 0 : MAX_SPRITE_BYTES);
    const count = ({ length }: Buffer): void => {
      room -= length;
      if (room >= 0) return;
      tooLarge = true;
      socket.destroy();
    };
    socket.on('data', count);
    response.once('close', () => socket.off('data', count));
  };
  subscribe(RESPONSE_BEGINS, watch);
  try {
    const response = await context.get(url, {
      headers: { referer, 'accept-encoding': 'identity' },
      maxRedirects: 0,
      signal,
    });
    const bytes = await response.body();
    await response.dispose();
    return { status: tooLarge ? 413 : response.status(), location: response.headers().location, bytes };
  } catch (error) {
    if (tooLarge) return { status: 413, bytes: new Uint8Array() };
    throw error;
  } finally {
    unsubscribe(RESPONSE_BEGINS, watch);
  }
}
