// Requests that do not go through the browser: metro files, Amap, and messages to a phone.
// Preact's types bring in the DOM's `fetch`, whose body needs the next line to be iterable.
/// <reference lib="dom.asynciterable" />
import net from 'node:net';
import { firstLine } from '@ziroom/core';
import { onAbort } from './cancellation.ts';
import type { Settings } from './settings.ts';

/** Node gives each address of a host but the last 250 ms to connect: too little for a slow route. */
const CONNECT_ATTEMPT_MS = 2000;

export function isLoopbackHost(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/** What `fetch` throws says only "fetch failed". */
export function describeFetchError(error: unknown): string {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  return firstLine(cause) || firstLine(error);
}

type Init = Pick<RequestInit, 'method' | 'redirect'> & {
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly signal: AbortSignal;
};

/** Node's `fetch` is undici's, and takes its agents, but Node does not offer the one for a proxy. */
async function throughProxy(proxy: string, done: AbortSignal): Promise<object> {
  const { ProxyAgent } = await import('undici');
  const dispatcher = new ProxyAgent(proxy);
  onAbort(done, () => void dispatcher.destroy());
  return { dispatcher };
}

/** `fetch` has no option for it, so this holds for the whole process. It is never lowered. */
function allowForSlowRoutes(): void {
  const usualMs = net.getDefaultAutoSelectFamilyAttemptTimeout();
  net.setDefaultAutoSelectFamilyAttemptTimeout(Math.max(usualMs, CONNECT_ATTEMPT_MS));
}

/** Makes one request, through the proxy of the settings unless it is for this machine. */
export async function withResponse<T>(
  { proxy }: Settings,
  url: string,
  init: Init,
  read: (response: Pick<Response, 'status' | 'headers' | 'body'>) => Promise<T>,
): Promise<T> {
  allowForSlowRoutes();
  // On Node 20, fetch throws at a signal with no limit of listeners, as ours have.
  const controller = new AbortController();
  const stopListening = onAbort(init.signal, () => controller.abort());
  const request = { ...init, signal: controller.signal };
  try {
    const isDirect = !proxy || isLoopbackHost(new URL(url).hostname);
    const route = isDirect ? {} : await throughProxy(proxy, controller.signal);
    return await read(await fetch(url, { ...request, ...route }));
  } finally {
    stopListening();
    controller.abort();
  }
}

/** Reads no further once it has more than `maxBytes`. */
export async function readUpTo(
  body: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) {
      break;
    }
  }
  return Buffer.concat(chunks);
}
