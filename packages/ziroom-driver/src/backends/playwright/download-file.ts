// A small file by way of the browser, which uses the system's proxy where Node does not.
import { err, ok, type Result } from 'neverthrow';
import type { BrowserContext } from 'playwright';
import { raceWithAbort } from '../../support/cancellation.ts';
import { waitAtMost } from '../../support/deadlines.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { browserLostFailure } from './browser-failures.ts';
import { getProxyOptions, type LaunchedBrowser, launch } from './launch.ts';

const CLOSE_LIMIT_MS = 2000;

/** The same file at several addresses. */
export interface WantedFile {
  readonly urls: readonly string[];
  readonly bytes: number;
  isIntact(content: Uint8Array): boolean;
}

/** Runs in the page. The bytes come back as base64, and no more of them than were expected. */
async function fetchInPage({ url, bytes }: { url: string; bytes: number }): Promise<string> {
  const reader = (await fetch(url)).body?.getReader();
  let binary = '';
  while (reader && binary.length <= bytes) {
    const { done, value } = await reader.read();
    if (done) {
      break;
    }
    binary += Array.from(value as Uint8Array, (byte) => String.fromCharCode(byte)).join('');
  }
  return btoa(binary);
}

/** From a blank page of our own at the file's origin, so that the host need not allow others. */
async function download(context: BrowserContext, url: string, file: WantedFile): Promise<Buffer> {
  const page = await context.newPage();
  const blank = new URL('/ziroom-mcp-blank', url).href;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(blank);
  const encoded = await page.evaluate(fetchInPage, { url, bytes: file.bytes });
  const content = Buffer.from(encoded, 'base64');
  if (!file.isIntact(content)) {
    throw new Error('The file differs');
  }
  return content;
}

async function downloadFromAny(
  { browser }: LaunchedBrowser,
  settings: Settings,
  file: WantedFile,
): Promise<Buffer | undefined> {
  const proxy = getProxyOptions(settings);
  const context = await browser.newContext({ proxy, ...settings.contextOptions });
  const first = Promise.any(file.urls.map((url) => download(context, url, file)));
  return waitAtMost(settings.downloadLimitMs, first);
}

/** Nothing if no address gave the file. It uses a hidden browser of its own. */
export async function downloadInBrowser(
  settings: Settings,
  file: WantedFile,
  signal: AbortSignal,
): Promise<Result<Buffer | undefined, Failure>> {
  const launching = launch({ ...settings, headless: true });
  const content = await raceWithAbort<Buffer | undefined>(signal, async () => {
    const launched = await launching;
    if (launched.isErr()) {
      return err(launched.error);
    }
    return downloadFromAny(launched.value, settings, file).then(
      (bytes) => ok(bytes),
      (error) => err(browserLostFailure(error)),
    );
  });
  const closing = launching.then((launched) => launched.asyncMap(({ browser }) => browser.close()));
  await waitAtMost(CLOSE_LIMIT_MS, closing);
  return content;
}
