// What only a real browser can show. The tests reach into it as its user would.

import { FakeSite } from '@ziroom/fake-site';
import { chromium } from 'playwright';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { listBrowserPaths } from '../src/backends/playwright/find-browser.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { processesOf, serveOnLoopback } from '../testing/index.ts';
import {
  browserOptions,
  expectTruthful,
  failing,
  IN_BROWSER,
  must,
  noBrowser,
  noDisplay,
  roomUrl,
} from './harness.ts';

afterEach(() => vi.restoreAllMocks());

async function inBrowser(switches = {}, options = {}, tuning = {}) {
  const launches = vi.spyOn(chromium, 'launch');
  const site = new FakeSite(switches);
  const loopback = await serveOnLoopback(site);
  const ziroom = assembleZiroom(
    settingsFrom({ ...browserOptions(loopback), ...options }, { ...IN_BROWSER, ...tuning }),
  );
  onTestFinished(() => ziroom.close().then(loopback.close));
  const browser = () => launches.mock.settledResults.at(-1).value;
  const pages = () =>
    browser()
      .contexts()
      .flatMap((context) => context.pages());
  return { site, ziroom, launches, browser, pages };
}

describe.skipIf(noBrowser)('in Chromium', () => {
  test('a search keeps one context and one tab; a listing has its own, closed straight after; an idle browser closes', async () => {
    const { site, ziroom, launches, browser, pages } = await inBrowser(
      {},
      {},
      { idleBrowserMs: 100, idleSpriteTabMs: 100 },
    );
    expect(launches).not.toHaveBeenCalled();
    const search = await must(ziroom.openSearch({ city: '苏州' }));
    const [tab] = pages();
    await must(search.select('area', '姑苏/观前'));
    await must(ziroom.getListing(roomUrl(site).url));
    await vi.waitFor(
      () => expect([browser().contexts().length, pages()]).toEqual([1, [tab]]),
      10_000,
    );
    await tab.waitForURL(search.state.current_url);
    expect(await tab.locator('.grand-child-opt .active').innerText()).toBe('观前');
    await search.close();
    await vi.waitUntil(() => !browser().isConnected(), 10_000);
    await must(ziroom.openSearch({ city: '苏州' }));
    expect(launches).toHaveBeenCalledTimes(2);
  });

  test('a click by the user, a closed tab and a crashed page lose nothing', async () => {
    const { site, ziroom, pages } = await inBrowser({}, {}, { idleSpriteTabMs: 100 });
    const search = await must(ziroom.openSearch({ city: '苏州' }));
    const { checkpoint, current_url } = await must(search.select('orientation', '南'));
    const mishaps = [
      (tab) => Promise.all([tab.waitForURL(/z2/), tab.getByText('整租', { exact: true }).click()]),
      (tab) => tab.close(),
      async (tab) => {
        const crashed = tab.waitForEvent('crash');
        (await tab.context().newCDPSession(tab)).send('Page.crash').catch(() => undefined);
        await crashed;
      },
    ];
    for (const mishap of mishaps) {
      await pages()[0].waitForURL(current_url);
      await mishap(pages()[0]);
      expect((await expectTruthful(site, search, { orientation: ['南'] })).state_version).toBe(2);
      await vi.waitFor(
        () => expect(pages().map((tab) => tab.url())).toEqual([current_url]),
        10_000,
      );
    }
    expect((await must(search.restore(checkpoint))).current_filters).toEqual({});
  });

  test("the sprites' tab serves the next step too, and is replaced if the user closes it", async () => {
    const { site, ziroom, pages } = await inBrowser({ roomsACity: 20, altTexts: false });
    const { room, url } = roomUrl(site);
    Object.assign(room, { rent: 9900, promoRent: 3400, daily: false, facing: '南' });
    const search = await must(ziroom.openSearch({ city: '武汉' }));
    const [, spriteTab] = pages();
    await must(search.select('orientation', '南'));
    expect(pages()).toEqual([expect.anything(), spriteTab]);
    await spriteTab.close();
    site.switches.spriteSeed += 1;
    await must(search.reset('orientation'));
    const { items } = await must(search.results());
    expect(items.find((item) => item.url === url)).toMatchObject({ rent: 9900, promo_rent: 3400 });
  });

  test('a sprite that never ends is cut off at its limit', async () => {
    const { site, ziroom } = await inBrowser({ sprites: 'endless' });
    expect((await must(ziroom.getListing(roomUrl(site).url))).listing).toMatchObject({
      rent: null,
      warnings: expect.arrayContaining([expect.stringContaining('1 MB')]),
    });
  });

  test('a site that turns headless browsers away gives access_blocked', async () => {
    const { ziroom } = await inBrowser({ blocksHeadless: true });
    expect(await failing(ziroom.openSearch({ city: '苏州' }))).toMatchObject({
      code: 'access_blocked',
      message: expect.stringContaining('ZIROOM_HEADLESS'),
    });
  });

  test.skipIf(noDisplay)(
    'the user completes a check in the window, and later calls pass',
    async () => {
      const { site, ziroom, pages } = await inBrowser(
        { gate: 'verification', blocksHeadless: true },
        { headless: false },
      );
      expect((await failing(ziroom.getListing(roomUrl(site).url))).code).toBe('access_blocked');
      await pages()[0].click('#pass');
      await pages()[0].waitForSelector('h1.Z_name');
      await expectTruthful(site, await must(ziroom.openSearch({ city: '苏州' })), {});
    },
  );

  test.skipIf(process.platform === 'win32')(
    'a frozen browser is named, killed and replaced',
    async () => {
      const { site, ziroom, browser } = await inBrowser({}, {}, { heartbeatMs: 300 });
      const search = await must(ziroom.openSearch({ city: '苏州' }));
      const session = await browser().newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const { id } = processInfo.find(({ type }) => type === 'browser');
      process.kill(id, 'SIGSTOP');
      onTestFinished(() => {
        if (processesOf(id).includes(id)) {
          process.kill(id, 'SIGKILL');
        }
      });
      const [hurried] = await Promise.all([
        failing(ziroom.getListing(roomUrl(site).url, { timeoutSeconds: 1.5 })),
        must(search.select('orientation', '南')),
      ]);
      expect(hurried).toEqual({
        code: 'browser_unavailable',
        message: expect.stringContaining('stopped responding'),
      });
      await vi.waitFor(() => expect(processesOf(id)).toEqual([]), 10_000);
      await expectTruthful(site, search, { orientation: ['南'] });
    },
  );

  test('sprites take the proxy, cookies and referrer of the browser, in this run and the next', async () => {
    const site = new FakeSite({ gate: 'self_reloading' });
    const loopback = await serveOnLoopback(site);
    onTestFinished(loopback.close);
    const options = { ...browserOptions(loopback), proxy: undefined };
    const browserArgs = [...IN_BROWSER.browserArgs, `--proxy-server=${loopback.proxy}`];
    const { room, url } = roomUrl(site);
    for (const loads of [2, 1]) {
      site.log.length = 0;
      const ziroom = assembleZiroom(settingsFrom(options, { ...IN_BROWSER, browserArgs }));
      const { listing } = await must(ziroom.getListing(url)).finally(ziroom.close);
      expect([listing.rent, site.pageLoads().length]).toEqual([room.rent, loads]);
      for (const sprite of site.log.filter((request) => request.url.includes('/price/'))) {
        expect(sprite).toMatchObject({ cookie: 'fake_pass=1', referer: 'https://wh.ziroom.com/' });
      }
    }
  });

  test('a proxy that Playwright rejects is named as the cause', async () => {
    const { ziroom } = await inBrowser({}, { proxy: 'socks5://me:100%@127.0.0.1:1' });
    const { message, cause } = await failing(ziroom.openSearch({ city: '苏州' }));
    expect(message).toMatch(/^The proxy in ZIROOM_PROXY cannot be used: .*authentication/);
    expect(cause).toBeInstanceOf(Error);
  });
});

test('browsers are found with no environment at all: Chrome, then Edge, then Chromium', () => {
  const windows = listBrowserPaths({ platform: 'win32', home: 'C:\\Users\\张三', environment: {} });
  expect(windows[0]).toBe('C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe');
  expect(windows).toContain('C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe');
  expect(windows.at(-1)).toBe('C:\\Users\\张三\\AppData\\Local\\Chromium\\Application\\chrome.exe');
  expect(
    listBrowserPaths({ platform: 'win32', home: '', environment: { ProgramFiles: 'D:\\Apps' } })[0],
  ).toContain('D:\\Apps\\Google');
  expect(
    listBrowserPaths({ platform: 'darwin', home: '/Users/a', environment: {} }).slice(0, 3),
  ).toEqual([
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Users/a/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ]);
  expect(listBrowserPaths({ platform: 'linux', home: '', environment: {} })).toEqual(
    expect.arrayContaining(['/opt/google/chrome/chrome', '/usr/bin/chromium']),
  );
});
