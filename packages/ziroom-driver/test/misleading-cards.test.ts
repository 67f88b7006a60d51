import { describe, expect, test, vi } from 'vitest';
import { expectTruthful, inMemory, must, roomUrl } from './harness.ts';

test.each([2023, 2026])('a reserved room says so on its card and its page, in %i', async (year) => {
  const { site, ziroom } = inMemory({ year, roomsACity: 20 });
  const { room, url } = roomUrl(site);
  room.status = '已预订';
  const search = await must(ziroom.openSearch({ city: '武汉' }));
  const { items } = await must(search.results());
  expect(items.filter((item) => item.status === '已预订').map((item) => item.url)).toEqual([url]);
  expect((await must(ziroom.getListing(url))).listing.status).toBe('已预订');
});

describe('sprites', () => {
  const fetches = (site, name) =>
    site.log.filter(({ url }) => url.includes(`/price/${name}`)).length;
  const readList = async (site, ziroom) =>
    expectTruthful(site, await must(ziroom.openSearch({ city: '武汉' })), {});

  test('one that is reshuffled under its fixed name is right at once', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20, altTexts: false });
    const { room, url } = roomUrl(site);
    Object.assign(room, { rent: 9900, promoRent: 3400, daily: false });
    for (const spriteSeed of [1, 2, 3]) {
      site.switches.spriteSeed = spriteSeed;
      await readList(site, ziroom);
      const { listing } = await must(ziroom.getListing(url));
      expect(listing).toMatchObject({ rent: 9900, promo_rent: 3400 });
    }
  });

  test('one that is reshuffled before a loaded page is read leaves that page right', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20, altTexts: false });
    const { room, url } = roomUrl(site);
    Object.assign(room, { rent: 9900, promoRent: 3400, daily: false, facing: '南' });
    const search = await must(ziroom.openSearch({ city: '武汉' }));
    const pricesAfterReshuffle = async () => {
      site.switches.spriteSeed += 1;
      return (await must(search.results())).items.find((item) => item.url === url);
    };
    expect(await pricesAfterReshuffle()).toMatchObject({ rent: 9900, promo_rent: 3400 });
    await must(search.select('orientation', '南'));
    expect(await pricesAfterReshuffle()).toMatchObject({ rent: 9900, promo_rent: 3400 });
  });

  test('a fixed name costs one request a page, and a hashed name one in all', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    await readList(site, ziroom);
    await readList(site, ziroom);
    expect(['red', 'grey', 'list'].map((name) => fetches(site, name))).toEqual([2, 2, 1]);
  });

  test('a sprite that the last page used is asked for before the next page has come', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    await readList(site, ziroom);
    site.switches.latencyMs = 200;
    const before = [site.pageLoads().length, fetches(site, 'red')];
    const reading = readList(site, ziroom);
    await vi.waitUntil(() => site.pageLoads().length > before[0], { interval: 1 });
    await new Promise((resolve) => setImmediate(resolve));
    expect(fetches(site, 'red')).toBe(before[1] + 1);
    await reading;
    expect(fetches(site, 'red')).toBe(before[1] + 1);
  });

  test('a hashed name that the alt texts contradict is fetched again', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    await readList(site, ziroom);
    const answer = site.answer.bind(site);
    site.switches.spriteSeed = 2;
    site.answer = (request) => {
      const served = answer({ ...request, url: request.url.replace('01.png', '02.png') });
      const isPage = typeof served.body === 'string';
      return isPage ? { ...served, body: served.body.replaceAll('02.png', '01.png') } : served;
    };
    await readList(site, ziroom);
    expect(fetches(site, 'list')).toBe(2);
  });
});

describe('a parameter of a pasted search', () => {
  const COMMUTE = 'c=c西二旗-t0-m60-g123';
  const replies = async (ziroom, query) => {
    const url = `https://hz.ziroom.com/z/z1/?${query}`;
    const search = await must(ziroom.openSearch({ url }));
    return { search, shortlist: await must(ziroom.searchListings({ url })) };
  };

  test.each([COMMUTE, 'maxprice=3000'])('%s is named when the page ignores it', async (query) => {
    const { search, shortlist } = await replies(inMemory({ roomsACity: 20 }).ziroom, query);
    expect(search.state.warnings.join()).toContain(query);
    expect(shortlist).toMatchObject({
      filters_verified: false,
      items: [],
      unapplied: [{ field_id: 'url', value: query }],
    });
  });

  test('is passed over if it only tracks', async () => {
    const query = 'utm_source=a&from=timeline&isappinstalled=0&scene=1&hmsr=b&gclid=c&isOpen=1&c=';
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    for (const room of site.rooms('杭州')) {
      room.leaseEndsBy = undefined;
    }
    const { search, shortlist } = await replies(ziroom, query);
    expect(search.state.warnings).toBeUndefined();
    expect(shortlist).toMatchObject({ filters_verified: true, unapplied: [], warnings: [] });
  });

  test('is named when the first page keeps it and a later move loses it', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    const answer = site.answer.bind(site);
    site.answer = (request) => {
      const served = answer(request);
      const keepInPaging = (setting) => `${setting}?${encodeURI(COMMUTE)}`;
      return new URL(request.url).searchParams.has('c')
        ? { ...served, body: served.body.replace(/"URL_REDIRECT_PAGING":"[^"]*/, keepInPaging) }
        : served;
    };
    const url = `https://hz.ziroom.com/z/z1/?${COMMUTE}`;
    const search = await must(ziroom.openSearch({ url }));
    expect((await must(search.select('orientation', '南'))).warnings.join()).toContain(COMMUTE);
    expect(
      await must(ziroom.searchListings({ url, filters: { orientation: ['南'] } })),
    ).toMatchObject({
      items: [],
      unapplied: [{ field_id: 'url', value: COMMUTE }],
    });
  });

  test('is said to narrow the results while the page keeps it', async () => {
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    const answer = site.answer.bind(site);
    const keep = (link) => `${link}${link.includes('?') ? '&' : '?'}${encodeURI(COMMUTE)}`;
    site.answer = (request) => {
      const served = answer(request);
      if (!new URL(request.url).searchParams.has('c')) {
        return served;
      }
      return { ...served, body: served.body.replace(/\/\/hz\.ziroom\.com\/z\/[^"]*/g, keep) };
    };
    const { search, shortlist } = await replies(ziroom, COMMUTE);
    const changed = await must(search.select('orientation', '南'));
    expect([changed.applied, shortlist.unapplied]).toEqual([true, []]);
    for (const { warnings } of [shortlist, changed, await must(search.results())]) {
      expect(warnings.join()).toMatch(/commute search.*西二旗.*narrowed/);
    }
  });
});
