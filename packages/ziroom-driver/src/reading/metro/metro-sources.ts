// Reads a metro file from one source, a web address or a path, and checks it.
import { createReadStream } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { err, ok, type Result } from 'neverthrow';
import { onAbort } from '../../support/cancellation.ts';
import { resolveUserPath } from '../../support/data-path.ts';
import { firstLine } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { isIntact, type MetroFile } from './metro-files.ts';

const WEB_ADDRESS = /^https?:\/\//i;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export type SourceProblem =
  | { readonly kind: 'status'; readonly status: number }
  | { readonly kind: 'wrong_content' }
  | { readonly kind: 'too_slow'; readonly limitMs: number }
  | { readonly kind: 'missing' }
  | { readonly kind: 'error'; readonly reason: string };

type Reading = Result<Buffer, SourceProblem>;

/** `metroUrl` takes the place of the public hosts. */
export function listSources(settings: Settings, file: MetroFile): readonly string[] {
  const base = settings.metroUrl;
  if (base === undefined) {
    return file.urls;
  }
  if (WEB_ADDRESS.test(base)) {
    const url = new URL(base);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${file.name}`;
    return [url.href];
  }
  const folder = /^file:/i.test(base) ? fileURLToPath(base) : base;
  return [resolveUserPath(settings, folder, file.name)];
}

/** Stops as soon as there is more than the file should hold. */
async function collect(file: MetroFile, body: AsyncIterable<Uint8Array>): Promise<Reading> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > file.bytes) {
      break;
    }
  }
  const content = Buffer.concat(chunks);
  return isIntact(file, content) ? ok(content) : err({ kind: 'wrong_content' });
}

async function download(
  { proxy }: Settings,
  file: MetroFile,
  url: string,
  signal: AbortSignal,
): Promise<Reading> {
  const { Agent, fetch, ProxyAgent } = await import('undici');
  const isLocal = LOOPBACK_HOST.test(new URL(url).hostname);
  const dispatcher = proxy && !isLocal ? new ProxyAgent(proxy) : new Agent();
  try {
    const { status, body } = await fetch(url, { dispatcher, signal });
    return status === 200 && body ? await collect(file, body) : err({ kind: 'status', status });
  } finally {
    await dispatcher.destroy();
  }
}

function toProblem(error: unknown): SourceProblem {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') {
    return { kind: 'missing' };
  }
  // What fetch throws says only "fetch failed".
  const cause = error instanceof Error && error.cause ? error.cause : error;
  return { kind: 'error', reason: firstLine(cause) || firstLine(error) };
}

export async function readSource(
  settings: Settings,
  file: MetroFile,
  source: string,
  callSignal: AbortSignal,
): Promise<Reading> {
  const limitMs = settings.downloadLimitMs;
  // Not `createAbortController`: on Node 20, fetch throws at a signal with no limit of listeners.
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(), limitMs);
  const stopListening = onAbort(callSignal, () => controller.abort());
  try {
    return WEB_ADDRESS.test(source)
      ? await download(settings, file, source, signal)
      : await collect(file, createReadStream(source, { signal }));
  } catch (error) {
    return err(signal.aborted ? { kind: 'too_slow', limitMs } : toProblem(error));
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}
