// For tests of the web app in a browser:
//
//   describe.skipIf(lacks('a browser'))('…', () => {
//     const openApp = useWebApp();
//     it('…', async () => {
//       const { page, site, ziroom } = await openApp({ width: 390, colorScheme: 'dark' });
//       await expectAccessible(page);
//     });
//   });
import { installedBrowser, type PushServices, servePushServices } from '@ziroom/driver/testing';
import axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { bundleApp } from '../../web/bundle.ts';
import type { AppFiles } from '../src/web/app-files.ts';
import { type AppOptions, startAppOnFakeSite } from './app-on-fake-site.ts';

type App = Awaited<ReturnType<typeof startAppOnFakeSite>>;

export interface PageOptions {
  readonly width?: number;
  readonly colorScheme?: 'light' | 'dark';
  /** The route to open. */
  readonly path?: string;
}

export interface OpenOptions extends AppOptions, PageOptions {
  /** Run before the page opens, as to save a room or to create a watch. */
  readonly prepare?: (app: App) => unknown;
}

const complaintsOf = new WeakMap<Page, string[]>();
const bundles = new Map<string | undefined, Promise<AppFiles>>();

function bundleOnce(entry?: string): Promise<AppFiles> {
  const bundle = bundles.get(entry) ?? bundleApp({ entry }).then(({ files }) => files as AppFiles);
  bundles.set(entry, bundle);
  return bundle;
}

/** Sends the library's requests for any other host, such as a push to a pasted key, to stand-ins. */
async function standInForPushes(): Promise<PushServices> {
  const pushes = await servePushServices();
  const realFetch = globalThis.fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation((address, init) => {
    const { hostname, pathname, search } = new URL(String(address));
    return realFetch(hostname === '127.0.0.1' ? address : pushes.origin + pathname + search, init);
  });
  onTestFinished(() => {
    spy.mockRestore();
    pushes.close();
  });
  return pushes;
}

/** Each page has storage of its own, as in another browser. */
async function openPage(browser: Browser, app: App, options: PageOptions): Promise<Page> {
  const { width = 1280, colorScheme = 'light', path = '/' } = options;
  const context = await browser.newContext({
    viewport: { width, height: width < 600 ? 844 : 800 },
    colorScheme,
    locale: 'zh-CN',
    reducedMotion: 'reduce',
  });
  onTestFinished(() => context.close());
  const complaints: string[] = [];
  await context.route(
    (url) => url.origin !== app.origin,
    (route) => {
      complaints.push(`a request to ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  complaintsOf.set(page, complaints);
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  await page.goto(app.addressOf(path));
  return page;
}

/**
 * One browser for a suite. Gives a function that starts the app for one test, and opens it. With
 * `entry`, the page runs that file in place of the app's main.tsx.
 */
export function useWebApp({ entry }: { entry?: string } = {}) {
  let browser: Browser;
  let files: AppFiles;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: installedBrowser() });
    files = await bundleOnce(entry);
  });
  afterAll(() => browser?.close());
  return async (options: OpenOptions = {}) => {
    const pushes = await standInForPushes();
    const app = await startAppOnFakeSite(files, options);
    onTestFinished(() => app.close());
    await options.prepare?.(app);
    const page = await openPage(browser, app, options);
    const openAnother = (own: PageOptions = {}) => openPage(browser, app, own);
    return { ...app, page, pushes, openAnother };
  };
}

/** Console errors, uncaught errors and requests to other hosts so far. It then forgets them. */
export function takeComplaints(page: Page): string[] {
  return complaintsOf.get(page)?.splice(0) ?? [];
}

/** Passes axe, does not scroll sideways, and has no complaint. */
export async function expectAccessible(page: Page): Promise<void> {
  // What Playwright evaluates is not subject to the page's policy, as a script element would be.
  await page.evaluate(`globalThis.axe || void (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(faults, 'what axe found').toEqual([]);
  const sideways = await page.evaluate(
    'document.documentElement.scrollWidth - document.documentElement.clientWidth',
  );
  expect(sideways, 'pixels of sideways scroll').toBe(0);
  expect(takeComplaints(page), 'errors, and requests to other hosts').toEqual([]);
}
