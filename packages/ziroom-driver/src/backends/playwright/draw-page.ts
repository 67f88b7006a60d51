// A page of ours as pictures, for chat apps.
import { cutIntoPictures, showPicture } from '@ziroom/view';
import { err, ok, type Result } from 'neverthrow';
import type { Browser, Page } from 'playwright';
import { raceWithAbort } from '../../support/cancellation.ts';
import { waitAtMost } from '../../support/deadlines.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { browserLostFailure } from './browser-failures.ts';
import { launch } from './launch.ts';

const PHONE_WIDTH = 420;
/** For the one picture of a page that is too long for a column: two cards side by side, or three. */
const WIDER = [780, 1120];
/** About five cards. Chat apps blur a picture that is much longer. */
const USUAL_HEIGHT = 4400;
/** In pixels. Phones and graphics cards give up on a longer picture. */
const LONGEST_PICTURE = 16_000;
const CLOSE_LIMIT_MS = 2000;

async function layOut(browser: Browser, html: string): Promise<Page> {
  const viewport = { width: PHONE_WIDTH, height: 200 };
  const context = await browser.newContext({ javaScriptEnabled: false, offline: true, viewport });
  const page = await context.newPage();
  await page.emulateMedia({ media: 'print', colorScheme: 'light' });
  await page.setContent(html);
  return page;
}

async function heightOf(page: Page): Promise<number> {
  return (await page.locator('html').boundingBox())?.height ?? 0;
}

async function capture(page: Page): Promise<Uint8Array> {
  const width = page.viewportSize()?.width ?? PHONE_WIDTH;
  const height = await heightOf(page);
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', {
    clip: { x: 0, y: 0, width, height, scale: Math.min(2, LONGEST_PICTURE / height) },
    captureBeyondViewport: true,
  });
  return Buffer.from(data, 'base64');
}

async function captureWhole(page: Page): Promise<Uint8Array> {
  await page.evaluate(cutIntoPictures(Infinity));
  for (const width of WIDER) {
    if ((await heightOf(page)) > LONGEST_PICTURE) {
      await page.setViewportSize({ width, height: 200 });
    }
  }
  return capture(page);
}

async function captureInParts(page: Page): Promise<Uint8Array[]> {
  const count = await page.evaluate<number>(cutIntoPictures(USUAL_HEIGHT));
  const pictures: Uint8Array[] = [];
  for (let index = 0; index < count; index++) {
    await page.evaluate(showPicture(index, count));
    pictures.push(await capture(page));
  }
  return pictures;
}

/** It uses a hidden browser of its own, which asks nothing of any site. */
async function draw<Drawn>(
  settings: Settings,
  html: string,
  signal: AbortSignal,
  take: (page: Page) => Promise<Drawn>,
): Promise<Result<Drawn, Failure>> {
  const launching = launch({ ...settings, headless: true, proxy: undefined });
  const picture = await raceWithAbort<Drawn>(signal, async () => {
    const launched = await launching;
    if (launched.isErr()) {
      return err(launched.error);
    }
    return layOut(launched.value.browser, html)
      .then(take)
      .then(
        (drawn) => ok(drawn),
        (error) => err(browserLostFailure(error)),
      );
  });
  const closing = launching.then((launched) => launched.asyncMap(({ browser }) => browser.close()));
  await waitAtMost(CLOSE_LIMIT_MS, closing);
  return picture;
}

export function drawPage(
  settings: Settings,
  html: string,
  signal: AbortSignal,
): Promise<Result<Uint8Array, Failure>> {
  return draw(settings, html, signal, captureWhole);
}

export function drawPages(
  settings: Settings,
  html: string,
  signal: AbortSignal,
): Promise<Result<Uint8Array[], Failure>> {
  return draw(settings, html, signal, captureInParts);
}
