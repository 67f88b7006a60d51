import { FakeSite } from '@ziroom/fake-site';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { MemoryBackend } from '../src/backends/memory/memory-backend.ts';
import { PlaywrightBackend } from '../src/backends/playwright/playwright-backend.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { BROWSER_ARGS, lacks, serveOnLoopback } from '../testing/index.ts';
import { scratchFolder } from './scratch.ts';

export const noBrowser = lacks('a browser');
export const noDisplay = lacks('a display');

export const QUICK = { checkWaitMs: 2000, retryWaitMs: 5 };
export const IN_BROWSER = {
  ...QUICK,
  browserArgs: BROWSER_ARGS,
  contextOptions: { ignoreHTTPSErrors: true },
};

export const browserOptions = (loopback, headless = true) => ({
  proxy: loopback.proxy,
  dataDir: loopback.env.ZIROOM_DATA_DIR,
  metroUrl: loopback.env.ZIROOM_METRO_URL,
  headless,
  minIntervalMs: 0,
  environment: process.env,
  chromePath: process.env.ZIROOM_CHROME_PATH,
});

/** The value of a call that must succeed. */
export async function must(reply) {
  const result = await reply;
  if (result.isErr()) {
    throw new Error(`${result.error.code}: ${result.error.message}`);
  }
  return result.value;
}

/** The error of a call that must fail. */
export async function failing(reply) {
  const result = await reply;
  expect(result.isErr(), 'the call should have failed').toBe(true);
  return result.error;
}

/** The library on a site in memory, closed when the test ends. */
export function inMemory(switches = {}, options = {}, tuning = {}, site = new FakeSite(switches)) {
  const backend = new MemoryBackend(site);
  const ziroom = assembleZiroom(
    settingsFrom({ backend: 'fake', ...options }, { ...QUICK, ...tuning }),
    async () => backend,
  );
  onTestFinished(() => ziroom.close());
  return { site, ziroom, tabs: backend.tabs };
}

/**
 * Runs one suite in memory, through headless Chromium, and through a visible one. Its tests share a
 * browser.
 */
export function onEveryBackend(suite) {
  describe('in memory', () => suite(inMemory));
  for (const headless of [true, false]) {
    describe.skipIf(noBrowser || (!headless && noDisplay))(
      headless ? 'in headless Chromium' : 'in visible Chromium',
      () => {
        let loopback: Awaited<ReturnType<typeof serveOnLoopback>>;
        let browser: PlaywrightBackend;
        beforeAll(async () => {
          loopback = await serveOnLoopback(new FakeSite());
          browser = new PlaywrightBackend(
            settingsFrom(browserOptions(loopback, headless), IN_BROWSER),
          );
        });
        afterAll(async () => {
          await browser.close();
          loopback.close();
        });
        suite((switches = {}, options = {}, tuning = {}) => {
          const site = new FakeSite(switches);
          loopback.site = site;
          const made = [];
          const backend = {
            newTab: () => made[made.push(browser.newTab()) - 1],
            describe: (signal) => browser.describe(signal),
            close: async () => void (await Promise.all(made.map((tab) => tab.close()))),
          };
          const own = { ...browserOptions(loopback, headless), dataDir: scratchFolder() };
          const settings = settingsFrom({ ...own, ...options }, { ...QUICK, ...tuning });
          const ziroom = assembleZiroom(settings, async () => backend);
          onTestFinished(() => ziroom.close());
          return { site, ziroom, refused: loopback.refused };
        });
      },
    );
  }
}

/**
 * Reads a page of results, and holds its filters, listings and rents against the site's own record.
 */
export async function expectTruthful(site, search, filters, page = 1) {
  const results = await must(search.results({ page }));
  const truth = site.truth(results.current_url, page);
  expect(results.current_filters).toEqual(filters);
  expect(truth.filters).toEqual(filters);
  expect(
    results.items.map((item) => [/(\d{9})\.html/.exec(item.url)[1], item.rent, item.promo_rent]),
  ).toEqual(truth.onPage.map((room) => [room.id, room.rent, room.promoRent]));
  return results;
}

export const roomUrl = (site, wanted = (_room) => true, host = 'wh.ziroom.com') => {
  const room = site
    .rooms(host)
    .find((candidate) => candidate.type !== '自如寓' && wanted(candidate));
  return { room, url: `https://${host}/x/${room.id}.html` };
};

export { scratchFolder };
