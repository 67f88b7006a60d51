// A page of ours as one long picture, for chat apps.
import { err, ok, type Result } from 'neverthrow';
import type { Browser } from 'playwright';
import { raceWithAbort } from '../../support/cancellation.ts';
import { waitAtMost } from '../../support/deadlines.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { browserLostFailure } from './browser-failures.ts';
import { launch } from './launch.ts';

/** A phone's width, then room for two cards side by side, then three. */
const WIDTHS = [420, 780, 1120];
/** A page that is longer than this is laid out wider. */
const LONGEST_LAYOUT = 7000;
/** In pixels. Phones and graphics cards give up on a longer picture. */
const LONGEST_PICTURE = 16_000;
const CLOSE_LIMIT_MS = 2000;

async function takePicture(browser: Browser, html: string): Promise<Uint8Array> {
  const context = await browser.newContext({ javaScriptEnabled: false, offline: true });
  const page = await context.newPage();
  await page.emulateMedia({ media: 'print', colorScheme: 'light' });
  await page.setContent(html);
  let size = { width: 0, height: Infinity };
  for (const width of WIDTHS) {
    if (size.height > LONGEST_LAYOUT) {
      await page.setViewportSize({ width, height: 200 });
      size = { width, height: (await page.locator('html').boundingBox())?.height ?? 0 };
    }
  }
  const scale = Math.min(2, LONGEST_PICTURE / size.height);
  const session = await context.newCDPSession(page);
  const clip = { x: 0, y: 0, ...size, scale };
  const { data } = await session.send('Page.captureScreenshot', {
    clip,
    captureBeyondViewport: true,
  });
  return Buffer.from(data, 'base64');
}

/** It uses a hidden browser of its own, which asks nothing of any site. */
export async function drawPage(
  settings: Settings,
  html: string,
  signal: AbortSignal,
): Promise<Result<Uint8Array, Failure>> {
  const launching = launch({ ...settings, headless: true, proxy: undefined });
  const picture = await raceWithAbort<Uint8Array>(signal, async () => {
    const launched = await launching;
    if (launched.isErr()) {
      return err(launched.error);
    }
    return takePicture(launched.value.browser, html).then(
      (bytes) => ok(bytes),
      (error) => err(browserLostFailure(error)),
    );
  });
  const closing = launching.then((launched) => launched.asyncMap(({ browser }) => browser.close()));
  await waitAtMost(CLOSE_LIMIT_MS, closing);
  return picture;
}
