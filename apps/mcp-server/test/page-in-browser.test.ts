import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import { cutIntoPictures, listingsPage, showPicture } from '@ziroom/view';
import axe from 'axe-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './binary.ts';
import { noBrowser } from './clients.ts';
import { homesIn, useBrowser } from './page-browser.ts';

const commute = [{ to: '西二旗', max_minutes: 70 }, { to: '望京' }];

function library() {
  const ziroom = createZiroomOn(new FakeSite(), { dataDir: scratchFolder() });
  onTestFinished(() => ziroom.close());
  return ziroom;
}

async function pageOf(limit: number) {
  const ziroom = library();
  const request = { city: '北京', filters: { rental_type: ['合租'] }, commute, limit };
  const items = (await ziroom.searchListings(request))._unsafeUnwrap().items.toReversed();
  const urls = items.map(({ url }) => url);
  await ziroom.markListing({ url: urls[0], mark: 'saved', note: '采光好' });
  return {
    items,
    html: (await ziroom.makePage({ urls, commute, appraise: limit < 9 }))._unsafeUnwrap().html,
  };
}

const HOSTILE = `"'></title></svg><img src=//a.test/x onerror=alert(1)><script>alert(2)</script>${'W'.repeat(150)}`;

function hostilePage() {
  const TEXTS =
    'title community district rental_mode layout status orientation available lease area_basis note plan';
  const ride = { kind: 'ride', line: HOSTILE, colour: HOSTILE, from: HOSTILE, to: HOSTILE };
  const home = (index) => ({
    ...Object.fromEntries(TEXTS.split(' ').map((name) => [name, HOSTILE])),
    url: index ? `https://www.ziroom.com/${HOSTILE}` : 'javascript:alert(3)',
    mark: 'saved',
    area: 10 + index,
    monthly_total: 2000 + index,
    payments: [{ plan: HOSTILE, rent: 1, service: 1, due_at_signing: null }],
    coordinates_gcj02: { lng: 116, lat: 40 },
    metro: { line: HOSTILE, station: HOSTILE, distance_m: 5 },
    roommates: [{ occupied: true, gender: HOSTILE }],
    commutes: [{ to: HOSTILE, minutes: 9, changes: 0 }],
    journeys: [{ kind: 'journey', legs: [ride] }],
    tags: [HOSTILE],
    warnings: [HOSTILE],
    drawbacks: [{ code: 'reserved', text: `${HOSTILE}!` }].slice(index),
    photos: [],
    isInCity: true,
  });
  const bare = {
    title: '',
    payments: [],
    drawbacks: [],
    warnings: [],
    tags: [],
    photos: [],
    journeys: [],
  };
  return listingsPage({
    homes: [home(0), home(1), bare],
    workplaces: [{ label: HOSTILE, point: { lng: 116.01, lat: 40 } }],
    unread: [{ url: HOSTILE, code: HOSTILE, name: HOSTILE, note: HOSTILE }],
    includesNotes: true,
    notes: [HOSTILE],
    readAt: HOSTILE,
  });
}

const PAGES = {
  'one listing': async () => (await pageOf(1)).html,
  'five listings': async () => (await pageOf(5)).html,
  'thirty listings': async () => (await pageOf(30)).html,
  'hostile text and missing facts': async () => hostilePage(),
  'a market': async () => {
    const ziroom = library();
    return ziroom.makeMarketPage(
      (await ziroom.getMarket({ city: '武汉', budget: 1500 }))._unsafeUnwrap(),
    );
  },
};

describe.skipIf(noBrowser)('in Chromium', () => {
  const newTab = useBrowser();
  async function show(html: string, width: number, options = {}) {
    const file = join(scratchFolder(), 'page.html');
    writeFileSync(file, html);
    const tab = await newTab(width, options);
    await tab.page.goto(pathToFileURL(file).href);
    return tab;
  }

  test.each(Object.keys(PAGES))(
    'the page of %s fits, loads nothing, and can be read by all',
    async (name) => {
      const html = await PAGES[name]();
      for (const width of [375, 1280]) {
        const { page, complaints } = await show(html, width);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
        expect(
          await page
            .locator('img:not([src^="data:image/"]), a:not([href^="https://"], [href^="#"])')
            .count(),
        ).toBe(0);
        expect(complaints).toEqual([]);
        await page.evaluate(axe.source);
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          const { violations } = await page.evaluate(
            'axe.run({ preload: false, resultTypes: ["violations"] })',
          );
          const serious = violations.filter(({ impact }) =>
            ['serious', 'critical'].includes(impact),
          );
          expect(serious.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
        }
      }
    },
    240_000,
  );

  test('hostile text is shown as it is, and the policy stops a script that got in', async () => {
    const { page } = await show(hostilePage(), 375);
    expect(await page.locator('#home-1 h3').textContent()).toBe(HOSTILE);
    const spoilt = await show(
      hostilePage().replace('<main>', '<main><script>alert(1)</script>'),
      375,
    );
    expect(spoilt.complaints).toEqual([expect.stringContaining('Content Security Policy')]);
  });

  test.each([375, 1280])(
    'at %i px the buttons sort cards and columns, and a point shows its card',
    async (width) => {
      const { html, items } = await pageOf(5);
      const { page, complaints } = await show(html, width);
      const longest = ({ commutes }) => Math.max(...commutes.map(({ minutes }) => minutes));
      const scores = { 花费: ({ rent }) => rent, 面积: ({ area }) => -area, 通勤: longest };
      for (const [name, score] of Object.entries(scores)) {
        await page.getByRole('button', { name }).click();
        const expected = [1, 2, 3, 4, 5].sort((a, b) => score(items[a - 1]) - score(items[b - 1]));
        expect([await homesIn(page, '.card'), await homesIn(page, 'thead th[data-home]')]).toEqual([
          expected,
          expected,
        ]);
        expect(await homesIn(page, 'tbody tr:first-child td')).toEqual(expected);
      }
      for (const [drawing, number] of [
        [0, 2],
        [1, 4],
      ]) {
        const pin = page.locator('.drawing').nth(drawing).locator(`.pin[data-home="${number}"]`);
        await pin.click();
        expect(await homesIn(page, '.card.chosen')).toEqual([number]);
        expect(Math.abs((await page.locator('.card.chosen').boundingBox()).y)).toBeLessThan(400);
        await (drawing === 0
          ? page.getByRole('link', { name: '返回图表' }).click()
          : page.goBack());
        await page.locator('.way-back').waitFor({ state: 'hidden' });
        expect(await pin.evaluate((link) => link.matches(':focus'))).toBe(true);
        await expect
          .poll(async () => Math.abs((await pin.boundingBox()).y - 400))
          .toBeLessThan(400);
      }
      expect(complaints).toEqual([]);
    },
  );

  test('a table says that it scrolls just when it does', async () => {
    const { page } = await show((await pageOf(5)).html, 375);
    const seen = [];
    for (const width of [375, 680, 690, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const scrolls = await page
        .locator('.scroller')
        .evaluate((box) => box.scrollWidth > box.clientWidth);
      expect(await page.getByText('左右滑动').isVisible()).toBe(scrolls);
      seen.push(scrolls);
    }
    expect(seen).toEqual([true, true, false, false]);
  });

  test('pictures hold each card once with its QR code, and each column of the table', async () => {
    const { page } = await show((await pageOf(10)).html, 420, { javaScriptEnabled: false });
    await page.emulateMedia({ media: 'print' });
    const count = await page.evaluate<number>(cutIntoPictures(3000));
    const [cards, columns] = [[], []];
    for (let index = 0; index < count; index++) {
      await page.evaluate(showPicture(index, count));
      cards.push(...(await homesIn(page, '.card:has(.scan svg:visible)')));
      columns.push(...(await homesIn(page, 'thead th[data-home]:visible')));
      expect(await page.locator('header').innerText()).toMatch(
        new RegExp(`虚构[^]*第 ${index + 1} 张，共 ${count} 张`),
      );
      expect((await page.locator('main').boundingBox()).height).toBeLessThan(3100);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(420);
    }
    const all = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect({ cards, columns }).toEqual({ cards: all, columns: all });
  });

  test('without scripts it has every card, no dead button, and points that still lead to cards', async () => {
    const { page } = await show((await pageOf(5)).html, 375, { javaScriptEnabled: false });
    expect([
      await page.locator('.card:visible').count(),
      await page.locator('button:visible').count(),
    ]).toEqual([5, 0]);
    await page.locator('.pin[data-home="3"]').first().click();
    expect(await page.locator('.card:target').getAttribute('id')).toBe('home-3');
  });
});
