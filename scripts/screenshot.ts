// Draws docs/page.png for the READMEs: the page of a commute search on the fake site, on a desktop.
import { fileURLToPath } from 'node:url';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import { installedBrowser } from '@ziroom/driver/testing';
import { chromium } from 'playwright';

const commute = [{ to: '西二旗', max_minutes: 45 }];
const ziroom = createZiroomOn(new FakeSite());
const html = await ziroom
  .searchListings({
    city: '北京',
    filters: { rental_type: ['合租'] },
    rules: { min_area: 12 },
    commute,
    limit: 3,
  })
  .andThen(({ items }) =>
    ziroom.makePage({ urls: items.map(({ url }) => url), commute, appraise: true }),
  )
  .match(
    (page) => page.html,
    ({ message }) => Promise.reject(new Error(message)),
  );
await ziroom.close();

const browser = await chromium.launch({ executablePath: installedBrowser() });
const page = await browser.newPage({ viewport: { width: 1160, height: 600 } });
await page.setContent(html);
const figures = await page.locator('.figures').boundingBox();
const clip = { x: 0, y: 0, width: 1160, height: (figures?.y ?? 0) + (figures?.height ?? 0) + 12 };
const path = fileURLToPath(new URL('../docs/page.png', import.meta.url));
await page.screenshot({ path, fullPage: true, clip });
await browser.close();
console.log(path);
