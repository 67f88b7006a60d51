// Reads a metro file from one source, a web address or a path, and checks it.

import { createReadStream } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { err, ok, type Result } from 'neverthrow';
import type { SourceProblem } from '../../messages/metro.ts';
import { onAbort } from '../../support/cancellation.ts';
import { resolveUserPath } from '../../support/data-path.ts';
import type { Settings } from '../../support/settings.ts';
import { describeFetchError, readUpTo, withResponse } from '../../support/web-request.ts';
import { isIntact, type MetroFile } from './metro-files.ts';

type Reading = Result<Buffer, SourceProblem>;

export function isWebAddress(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** `metroUrl` takes the place of the public hosts. */
export function listSources(settings: Settings, file: MetroFile): readonly string[] {
  const base = settings.metroUrl;
  if (base === undefined) {
    return file.urls;
  }
  if (isWebAddress(base)) {
    const url = new URL(base);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${file.name}`;
    return [url.href];
  }
  const folder = /^file:/i.test(base) ? fileURLToPath(base) : base;
  return [resolveUserPath(settings, folder, file.name)];
}

async function collect(file: MetroFile, body: AsyncIterable<Uint8Array> | null): Promise<Reading> {
  const content = await readUpTo(body, file.bytes);
  return isIntact(file, content) ? ok(content) : err({ code: 'metro_source_differs' });
}

function download(
  settings: Settings,
  file: MetroFile,
  url: string,
  signal: AbortSignal,
): Promise<Reading> {
  return withResponse(settings, url, { signal }, async ({ status, body }) =>
    status === 200 ? collect(file, body) : err({ code: 'metro_source_refused', status }),
  );
}

/** Of a web address only the host is shown, since the rest may hold a secret. */
export function sourceToShow(source: string): string {
  return URL.parse(source)?.host || source;
}

function toProblem(error: unknown, source: string): SourceProblem {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') {
    return { code: 'metro_source_missing' };
  }
  const reason = describeFetchError(error).replaceAll(source, sourceToShow(source));
  return { code: 'metro_source_failed', reason };
}

export async function readSource(
  settings: Settings,
  file: MetroFile,
  source: string,
  callSignal: AbortSignal,
): Promise<Reading> {
  const limitMs = settings.downloadLimitMs;
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(), limitMs);
  const stopListening = onAbort(callSignal, () => controller.abort());
  try {
    return isWebAddress(source)
      ? await download(settings, file, source, signal)
      : await collect(file, createReadStream(source, { signal }));
  } catch (error) {
    return err(
      signal.aborted
        ? { code: 'metro_source_too_slow', seconds: limitMs / 1000 }
        : toProblem(error, source),
    );
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}
