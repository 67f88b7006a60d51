// Each tool's largest default reply fits what MCP clients show, and what it leaves out can be had.
import { FakeSite } from '@ziroom/fake-site';
import { describe, expect, test } from 'vitest';
import { noSavedSite, savedSprite, savedText } from '../../detail-parser/test/saved-site.ts';
import { countThatFits, MOST_REPLY_CHARACTERS } from '../src/support/reply-size.ts';
import { noRealMetro, REAL_METRO_FOLDER } from '../testing/real-metro.ts';
import { inMemory, must, scratchFolder } from './harness.ts';
import { plainSite } from './watch-harness.ts';

const city = '北京';
const LONG_NOTE = '采光好，离地铁近。'.repeat(200);

/** Two libraries on one site and data folder: one as the MCP server makes it, and a program's. */
function fittedAndWhole(site, options = {}, tuning = {}) {
  const shared = { dataDir: scratchFolder(), ...options };
  return {
    ziroom: inMemory({}, { ...shared, fitsReplies: true }, tuning, site).ziroom,
    program: inMemory({}, shared, tuning, site).ziroom,
  };
}

function expectFits(reply) {
  expect(JSON.stringify(reply).length).toBeLessThanOrEqual(MOST_REPLY_CHARACTERS);
}

/** All of `field`, from as many calls as `next_offset` asks for. There must be more than one. */
async function followOffsets(call, field) {
  const replies = [];
  for (let offset = 0; offset !== undefined; offset = replies.at(-1).next_offset) {
    replies.push(await must(call(offset)));
  }
  replies.forEach(expectFits);
  expect(replies[0].warnings.join()).toContain(`offset ${replies[0].next_offset}`);
  return replies.flatMap((reply) => reply[field]);
}

async function markAll(ziroom, urls, note = LONG_NOTE) {
  for (const url of urls) {
    await must(ziroom.markListing({ url, mark: 'saved', note }));
  }
}

test('the count that fits is the largest, and at least 1', () => {
  const replyOf = (size) => (count) => ({ text: 'x'.repeat(size * count) });
  expect(countThatFits(5, replyOf(10))).toBe(5);
  expect(countThatFits(50, replyOf(3000))).toBe(6);
  expect(countThatFits(50, replyOf(30_000))).toBe(1);
});

describe.skipIf(noRealMetro)('commutes on the real network', () => {
  const to = ['西二旗', '国贸', '中关村'];
  const onRealMetro = () =>
    fittedAndWhole(new FakeSite(), { backend: 'playwright', metroUrl: REAL_METRO_FOLDER });

  test('every station in reach of three workplaces comes once', async () => {
    const { ziroom, program } = onRealMetro();
    const request = { city, to, max_minutes: 300 };
    const { stations } = await must(program.getCommute(request));
    const call = (offset) => ziroom.getCommute({ ...request, offset });
    expect(await followOffsets(call, 'stations')).toEqual(stations);
  });

  test('every journey from 100 places comes once', async () => {
    const { ziroom, program } = onRealMetro();
    const { stations } = await must(program.getCommute({ city, to, max_minutes: 300 }));
    const request = { city, to, from: stations.slice(-100).map(({ station }) => station) };
    const { journeys } = await must(program.getCommute(request));
    const call = (offset) => ziroom.getCommute({ ...request, offset });
    expect(await followOffsets(call, 'journeys')).toEqual(journeys);
  });
});

describe('marks with long notes', () => {
  async function withMarks(count, note) {
    const site = plainSite(count);
    const made = fittedAndWhole(site);
    await markAll(
      made.ziroom,
      site.rooms('武汉').map(({ id }) => `https://wh.ziroom.com/x/${id}.html`),
      note,
    );
    return made;
  }

  test('each is listed once with its whole note, and a limit is honoured', async () => {
    const { ziroom, program } = await withMarks(120, LONG_NOTE.slice(0, 400));
    const { listings } = await must(ziroom.listMarkedListings({ limit: 120 }));
    expect(listings).toHaveLength(120);
    const call = (offset) => ziroom.listMarkedListings({ offset });
    expect(await followOffsets(call, 'listings')).toEqual(listings);
    expect((await must(program.listMarkedListings())).listings).toHaveLength(100);
  }, 60_000);

  test('a page of results keeps its listings, and says where the whole notes are', async () => {
    const { ziroom, program } = await withMarks(28, LONG_NOTE);
    const search = await must(ziroom.openSearch({ city: '武汉' }));
    const results = await must(search.results());
    expectFits(results);
    expect(results.items).toHaveLength(28);
    expect(results.items[0].note).toMatch(/^采光好.+…$/);
    expect(results.warnings.join()).toContain('list_marked_listings');
    const own = await must(program.openSearch({ city: '武汉' }));
    expect((await must(own.results())).items[0].note).toBe(LONG_NOTE);
  }, 30_000);
});

test('ten listings with commutes, fair rents and notes are all compared', async () => {
  const site = new FakeSite({ roomsACity: 1200 });
  const { ziroom, program } = fittedAndWhole(site);
  const rooms = site
    .rooms(city)
    .filter((room) => room.type === '合租' && !room.daily)
    .slice(0, 10);
  const urls = rooms.map(({ id }) => `https://www.ziroom.com/x/${id}.html`);
  await markAll(ziroom, urls);
  const commute = ['西二旗', '望京', '龙泽'].map((to) => ({ to }));
  const request = {
    urls,
    commute,
    appraise: true,
    near: { lng: 116.4, lat: 39.9, system: 'GCJ-02' },
  };
  const comparison = await must(ziroom.compareListings(request));
  const whole = await must(program.compareListings(request));
  expectFits(comparison);
  expect(comparison.listings.map((row) => row.monthly_total)).toEqual(
    whole.listings.map((row) => row.monthly_total),
  );
  expect(comparison.report_markdown).toContain('路线（到西二旗）');
  expect(comparison.warnings.join()).toContain('leaves out payments');
  expect(whole.listings[0].note).toBe(LONG_NOTE);
}, 60_000);

test('a market by station gives each station once, and measures it once', async () => {
  const site = new FakeSite({ largeTown: city, roomsACity: 300 });
  const { ziroom, program } = fittedAndWhole(site, {}, { callLimitMs: 110_000 });
  const metro = [1, 2, 3, 4, 5, 6, 7, 8].map((line) => `${line}号线`);
  // Empty stations are left out, so the rooms are spread over all of them.
  const spots = site.towns[0].spots.filter(({ lines }) =>
    lines.some((line) => metro.includes(line)),
  );
  const shared = site
    .rooms(city)
    .filter((room) => room.type === '合租' && !room.daily && room.walk);
  for (const [index, room] of shared.entries()) {
    room.spot = spots[index % spots.length];
  }
  const request = { city, filters: { metro }, budget: 3000 };
  const measured = [];
  const onProgress = (_, progress) => progress && measured.push(progress);
  const call = (offset) => ziroom.getMarket({ ...request, offset }, { onProgress });
  const names = (await followOffsets(call, 'groups')).map(({ name }) => name);
  const whole = await must(program.getMarket(request));
  expect(new Set(names).size + whole.empty_places).toBe(measured[0].total);
  expect(measured).toHaveLength(measured[0].total);
  expect(whole.groups).toHaveLength(names.length);
}, 120_000);

describe.skipIf(noSavedSite)('the real pages', () => {
  const PAGES = {
    '/z/d330106/': 'list-hz-2023-xihu',
    '/x/745530151.html': 'detail-sh-2022-whole',
    '/x/62409339.html': 'detail-bj-2019-shared',
  };
  const answer = ({ url }) => {
    const { pathname } = new URL(url);
    const page = PAGES[pathname] ?? (pathname.startsWith('/x/') && 'detail-bj-2019-shared');
    const body = page ? savedText(`pages/${page}.html`) : url.endsWith('.png') && savedSprite(url);
    return body ? { status: 200, body } : { status: 404 };
  };
  const onSavedPages = () => fittedAndWhole({ answer }).ziroom;

  test.each(['https://sh.ziroom.com/x/745530151.html', 'https://www.ziroom.com/x/62409339.html'])(
    '%s fits with its report and a long note',
    async (url) => {
      const ziroom = onSavedPages();
      await markAll(ziroom, [url]);
      expectFits(await must(ziroom.getListing(url)));
    },
  );

  test('the filters and the results of a list page fit', async () => {
    const search = await must(
      onSavedPages().openSearch({ url: 'https://hz.ziroom.com/z/d330106/' }),
    );
    expectFits(await must(search.schema()));
    expectFits(await must(search.results()));
  });
});
