// Draws the manual's pictures on the fake site: the web app, and a page to send.
import { fileURLToPath } from 'node:url';
import { installedBrowser } from '@ziroom/driver/testing';
import { type Browser, chromium } from 'playwright';
import { startAppOnFakeSite } from '../apps/mcp-server/test/app-on-fake-site.ts';
import { bundleApp } from '../apps/web/bundle.ts';

type App = Awaited<ReturnType<typeof startAppOnFakeSite>>;

const commute = [{ to: '西二旗', max_minutes: 45 }];
const SEARCH = { city: '北京', filters: { rental_type: ['合租'], rent: { max: 3500 } }, commute };

function inDocs(name: string): string {
  return fileURLToPath(new URL(`../docs/${name}`, import.meta.url));
}

async function drawApp(app: App, browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(app.addressOf(`/?${new URLSearchParams({ q: JSON.stringify(SEARCH) })}`));
  await page.locator('.search-results[data-reading=done]').waitFor();
  const unpriced = page.locator('.search-picks article').filter({ hasText: '每月实付未知' });
  await unpriced.first().waitFor({ state: 'detached' });
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: inDocs('app.png') });
}

async function drawPageToSend({ ziroom }: App, browser: Browser): Promise<void> {
  const html = await ziroom
    .searchListings({ ...SEARCH, rules: { min_area: 12 }, limit: 3 })
    .andThen(({ items }) =>
      ziroom.makePage({ urls: items.map(({ url }) => url), commute, appraise: true }),
    )
    .match(
      (made) => made.html,
      ({ message }) => Promise.reject(new Error(message)),
    );
  const width = 1160;
  const page = await browser.newPage({ viewport: { width, height: 600 } });
  await page.setContent(html);
  const figures = await page.locator('.figures').boundingBox();
  const clip = { x: 0, y: 0, width, height: (figures?.y ?? 0) + (figures?.height ?? 0) + 12 };
  await page.screenshot({ path: inDocs('page.png'), fullPage: true, clip });
}

const app = await startAppOnFakeSite((await bundleApp()).files);
const browser = await chromium.launch({ executablePath: installedBrowser() });
await drawApp(app, browser);
await drawPageToSend(app, browser);
await browser.close();
await app.close();
