import { randomFillSync } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import UPNG from 'upng-js/UPNG.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { installedBrowser, serveOnLoopback } from '../testing/index.ts';
import {
  browserOptions,
  failing,
  IN_BROWSER,
  inMemory,
  must,
  noBrowser,
  scratchFolder,
} from './harness.ts';
import { plainSite } from './watch-harness.ts';

const linksOf = (site, count) =>
  site
    .rooms('武汉')
    .slice(0, count)
    .map(({ id }) => `https://wh.ziroom.com/x/${id}.html`);

function withoutBrowser(options = {}, tuning = {}, switches = {}) {
  const dataDir = scratchFolder();
  const own = { dataDir, chromePath: join(dataDir, 'none'), ...options };
  return { dataDir, ...inMemory({}, own, tuning, plainSite(40, switches)) };
}

test("a page has each room's real cost, photos and plan, and nothing of a steward or a roommate's life", async () => {
  const { site, ziroom } = withoutBrowser();
  const { html, urls } = await must(
    ziroom.makePage({ urls: linksOf(site, 2), commute: ['街道口'] }),
  );
  expect([urls, html.match(/(?<=<strong>)\d+/g)]).toEqual([linksOf(site, 2), ['1100', '1111']]);
  expect([html.match(/<img /g).length, html.match(/alt="户型图"/g).length]).toEqual([8, 2]);
  expect(html).toMatch(/虚构[\s\S]*女 1[\s\S]*到街道口[\s\S]*OpenStreetMap/);
  expect(html).not.toMatch(/管家|4000000000|天秤座|设计|入住\d+个月/);
});

test('with no browser there is still a page, and old files are cleared', async () => {
  const { dataDir, site, ziroom } = withoutBrowser();
  const folder = join(dataDir, 'pages');
  mkdirSync(folder);
  for (const name of [
    'ziroom-20260101-0800-0123abcd.png',
    'ziroom-20260101-0800-0123abcd-2.png',
    'mine.html',
  ]) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 1, 1);
  }
  const shown = await must(ziroom.showListings({ urls: linksOf(site, 1) }));
  expect([shown.image, shown.warnings]).toEqual([
    undefined,
    [expect.stringMatching(/no image.*No browser/)],
  ]);
  expect(readdirSync(folder).sort()).toEqual(['mine.html', `${shown.page_id}.html`]);
  expect(await must(ziroom.readSavedPage(shown.page_id))).toBe(readFileSync(shown.file, 'utf8'));
  expect((await failing(ziroom.readSavedPage('mine'))).code).toBe('invalid_argument');
});

test('marked listings are shown with their notes if asked, the newest thirty of them', async () => {
  const { site, ziroom } = withoutBrowser();
  expect((await failing(ziroom.makePage())).message).toContain('nothing to show');
  const links = linksOf(site, 33);
  for (const [index, url] of links.entries()) {
    await must(
      ziroom.markListing({ url, mark: index === 32 ? 'rejected' : 'saved', note: `第${index}条` }),
    );
  }
  const page = await must(ziroom.makePage({ marked: true, include_notes: true }));
  expect(page.urls).toEqual(links.slice(2, 32).reverse());
  expect(page.html).toMatch(/最早标记的 2 套没有列入[\s\S]*已收藏<\/b> <span>第31条/);
  expect((await must(ziroom.makePage({ marked: 'rejected' }))).urls).toEqual([links[32]]);
  expect((await failing(ziroom.makePage({ urls: links }))).message).toMatch(/urls.*30/);
});

test('a page that is kept to be sent has the mark, but not the note', async () => {
  const { site, ziroom } = withoutBrowser();
  const urls = linksOf(site, 2);
  await must(ziroom.markListing({ url: urls[0], mark: 'saved', note: '我最多出到2300' }));
  for (const request of [{ urls }, { marked: 'saved' }]) {
    const html = readFileSync((await must(ziroom.showListings(request))).file, 'utf8');
    expect(html).toContain('<b>已收藏</b> <span></span>');
    expect(html).not.toContain('我最多出到');
  }
});

describe('saved rooms that have changed', () => {
  async function twoSaved() {
    const { site, ziroom } = withoutBrowser();
    const urls = linksOf(site, 2);
    const marks = [];
    for (const url of urls) {
      marks.push(await must(ziroom.markListing({ url, mark: 'saved', note: '我最多出到2300' })));
    }
    return { site, ziroom, urls, marks, rooms: site.rooms('武汉') };
  }

  test('one that has gone keeps its name and rent, and a new rent is told', async () => {
    const { ziroom, urls, marks, rooms } = await twoSaved();
    rooms[1].rent = 900;
    rooms.splice(0, 1);
    const { html, summary } = await must(ziroom.makePage({ urls, max_age_minutes: 0 }));
    const [cards, gone] = html.split('已经不在的房源');
    expect(cards).toContain('标记时标价 1010 元/月，现在 900 元/月，降了 110 元');
    expect(gone).toContain(marks[0].title);
    expect(gone).toContain('1000 元/月');
    expect(html).not.toContain('我最多出到');
    expect(summary).toContain('1 listing has gone');
  });

  test('if all have gone there is still a page, but not if one could not be read', async () => {
    const { site, ziroom, urls, rooms } = await twoSaved();
    rooms.splice(0, 2);
    const page = await must(ziroom.makePage({ max_age_minutes: 0 }));
    expect(page.html).toContain('2 套自如房源已出租或下架');
    site.fault = ({ href }) => (href === urls[0] ? 'forbidden' : undefined);
    expect((await failing(ziroom.makePage({ max_age_minutes: 0 }))).code).toBe('access_blocked');
  });
});

test.each(['街道口', '西二旗'])(
  'rooms in two cities have a commute to %s where it is',
  async (to) => {
    const { site, ziroom } = withoutBrowser();
    const urls = [...linksOf(site, 1), `https://www.ziroom.com/x/${site.rooms('北京')[0].id}.html`];
    const { html } = await must(ziroom.makePage({ urls, commute: [to] }));
    const hasTime = html
      .split('<article')
      .slice(1)
      .map((card) => /<b>\d+ 分钟/.test(card));
    expect(hasTime).toEqual([to === '街道口', to === '西二旗']);
    expect(html).toContain('有 1 套房源在其他城市');
    expect((await failing(ziroom.makePage({ urls, commute: ['火星'] }))).code).toBe(
      'invalid_argument',
    );
  },
);

test.skipIf(noBrowser)(
  'many rooms with long notes make several pictures of one width',
  async () => {
    const { site, ziroom } = withoutBrowser({ chromePath: installedBrowser() });
    for (const url of linksOf(site, 4)) {
      await must(
        ziroom.markListing({ url, mark: 'saved', note: '长\n'.repeat(500) + 'W'.repeat(999) }),
      );
    }
    const { image, images } = await must(
      ziroom.showListings({ include_notes: true }, { unhurried: true }),
    );
    expect(images.slice(0, 2)).toEqual([image, image.replace('.png', '-2.png')]);
    expect(images.map((path) => readFileSync(path).readUInt32BE(16))).toEqual(
      images.map(() => 840),
    );
  },
);

describe('a workplace that is given by its coordinates', () => {
  const linksTo = (html) => [...new Set(html.match(/(?<=;to=)[\d.]+,[\d.]+/g))];
  const withoutTime = (html) => html.replace(/数据读取于[^<]+/, '');

  async function nearStation() {
    const { site, ziroom } = withoutBrowser();
    const pageOf = async (request) =>
      (await must(ziroom.makePage({ urls: linksOf(site, 3), ...request }))).html;
    const [station] = linksTo(await pageOf({ commute: ['街道口'] }));
    const [lng, lat] = station.split(',').map(Number);
    const pointAt = (degrees) => ({ lng: lng + degrees, lat: lat + degrees, system: 'GCJ-02' });
    return { pageOf, station, pointAt };
  }

  test.each([
    [undefined, '到街道口附近 <b>'],
    ['公司', '到公司 <b>'],
  ])('with the name %s is shown at its nearest station', async (name, words) => {
    const { pageOf, station, pointAt } = await nearStation();
    const { lng, lat } = pointAt(0.001234);
    const html = await pageOf({ commute: [{ to: `${lng},${lat}`, name }] });
    expect(html).toContain(words);
    expect(linksTo(html)).toEqual([station]);
    expect(html).not.toContain(lng.toFixed(6).slice(0, -1));
  });

  test('cannot be found from the diagram or the straight-line distances', async () => {
    const { pageOf, pointAt } = await nearStation();
    const pageNear = async (near) => withoutTime(await pageOf({ near }));
    const close = await pageNear(pointAt(0.001));
    expect(close).toContain('到街道口站（直线）');
    expect(await pageNear(pointAt(-0.001))).toBe(close);
    const remote = await pageNear({ lng: 115.503, lat: 31.203, system: 'GCJ-02' });
    expect(remote).toContain('到目的地附近（直线）');
    expect(await pageNear({ lng: 115.497, lat: 31.197, system: 'GCJ-02' })).toBe(remote);
  });

  test('has no place at all without the metro file', async () => {
    const { site, ziroom } = withoutBrowser({ metroUrl: scratchFolder() });
    const commute = [{ to: '１１４.３５１２，３０.５２３４' }, { to: '光谷广场' }];
    const { html } = await must(ziroom.makePage({ urls: linksOf(site, 1), commute }));
    expect(html.match(/(?<=<span>到)[^<]+(?= <b>)/g)).toEqual(['第 1 个目的地', '光谷广场']);
  });
});

test('without the metro file the page is made, and a wrong station is refused before any load', async () => {
  const { site, ziroom } = withoutBrowser({ metroUrl: scratchFolder() });
  const page = await must(ziroom.makePage({ urls: linksOf(site, 2), commute: ['街道口'] }));
  expect(page.html).toMatch(/到街道口 <b>未能估算[\s\S]*class="pin"[\s\S]*没有地铁数据/);
  expect(page.warnings).toEqual([expect.stringContaining('no metro lines')]);

  const other = withoutBrowser();
  const refusal = await failing(
    other.ziroom.makePage({ urls: linksOf(site, 2), commute: ['火星'] }),
  );
  expect([refusal.code, other.site.pageLoads()]).toEqual(['invalid_argument', []]);
});

test("a block is an error, unless a search's cards can stand in", async () => {
  const { site, ziroom } = withoutBrowser({ headless: true });
  const { items } = await must(ziroom.searchListings({ city: '武汉', limit: 4 }));
  const urls = items.map(({ url }) => url);
  site.fault = () => 'forbidden';
  site.log.length = 0;
  expect((await failing(ziroom.makePage({ urls }))).code).toBe('access_blocked');
  expect(site.pageLoads()).toHaveLength(2);
  const page = await must(ziroom.makePage({ urls }, { cards: items }));
  expect([page.failures.length, page.html.match(/详情页未能读取/g).length]).toEqual([4, 4]);
});

test('when time runs out, the page has what was read and names the rest', async () => {
  const { site, ziroom } = withoutBrowser({ minIntervalMs: 400 }, { callLimitMs: 3000 });
  const shown = await must(ziroom.showListings({ urls: linksOf(site, 30) }));
  expect(shown.urls.length + shown.failures.length).toBe(30);
  expect(readFileSync(shown.file, 'utf8').match(/没来得及读取/g)).toHaveLength(
    shown.failures.length,
  );
});

test.skipIf(noBrowser)(
  'photos of noise are shrunk to the budget, and what is no photo is left out',
  async () => {
    const site = plainSite(10);
    const opaque = randomFillSync(new Uint8Array(700 * 500 * 4)).map((byte, index) =>
      index % 4 === 3 ? 255 : byte,
    );
    const noise = new Uint8Array(UPNG.encode([opaque.buffer], 700, 500, 0));
    const loopback = await serveOnLoopback({
      answer(request) {
        if (request.url.endsWith('-3.jpg')) {
          return { status: 200, body: '<svg onload="alert(1)"/>' };
        }
        return request.url.endsWith('.jpg') ? { status: 200, body: noise } : site.answer(request);
      },
    });
    const ziroom = assembleZiroom(settingsFrom(browserOptions(loopback), IN_BROWSER));
    onTestFinished(() => ziroom.close().then(loopback.close));
    const shown = await must(ziroom.showListings({ urls: linksOf(site, 10) }, { unhurried: true }));
    const html = readFileSync(shown.file, 'utf8');
    expect(html.match(/(?<=src="data:)[^;]+/g)).toEqual(Array(30).fill('image/jpeg'));
    expect(Buffer.byteLength(html)).toBeLessThan(3_000_000 * (30 / 50));
    expect(shown.warnings).toContain('10 photos could not be fetched.');
    expect([existsSync(shown.image), html.includes('虚构，仅供演示')]).toEqual([true, false]);
  },
);
