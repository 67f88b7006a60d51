import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { failing, inMemory, must, scratchFolder } from './harness.ts';
import { LIMIT, withTimeFor } from './time-limit.ts';

const city = '北京';

function on(options = {}, tuning = {}) {
  return inMemory({}, { dataDir: scratchFolder() }, tuning, new FakeSite(options));
}

function bruteForce(site, isIn, budget = 0, type = '合租') {
  const rooms = site.rooms(city).filter((room) => room.type === type && !room.daily && isIn(room));
  const rents = rooms.map((room) => room.rent).sort((a, b) => a - b);
  const [p25, median, p75] = [1, 2, 3].map((n) => rents[Math.ceil((rents.length * n) / 4) - 1]);
  const within_budget = rents.filter((rent) => rent <= budget).length;
  return { listings: rents.length, min: rents[0], p25, median, p75, within_budget };
}

const SITES = [{}, { showsCount: false }, { sortsByPromotion: true, filtersByPromotion: true }];

test.each(SITES)('on %j, the figures are those of the inventory', async (switches) => {
  const { site, ziroom } = on({ roomsACity: 1200, ...switches });
  const market = await must(ziroom.getMarket({ city, budget: 3000 }));
  expect(new Set(market.groups.map((group) => group.exact))).toEqual(new Set([true, false]));
  for (const group of market.groups) {
    const truth = bruteForce(site, (room) => room.spot.district === group.name, 3000);
    if (group.exact) {
      expect(group).toMatchObject(truth);
    }
    for (const figure of ['listings', 'min', 'p25', 'median', 'p75']) {
      expect(Math.abs(group[figure] / truth[figure] - 1), figure).toBeLessThan(0.03);
    }
    expect(Math.abs(group.within_budget - truth.within_budget)).toBeLessThan(truth.listings / 25);
  }
  const medians = market.groups.map((group) => group.median);
  expect(medians).toEqual(medians.toSorted((a, b) => a - b));
  expect(site.pageLoads().length).toBeLessThan(8 * market.groups.length);
  expect(market.warnings[0]).toContain('合租');
  expect(Buffer.byteLength(JSON.stringify(market))).toBeLessThan(5000);
});

test('a group past 50 pages has all its figures', async () => {
  const { site, ziroom } = on({ roomsACity: 9000 });
  const { groups } = await must(ziroom.getMarket({ city, filters: { area: ['海淀区'] } }));
  const truth = bruteForce(site, (room) => room.spot.district === '海淀');
  expect(groups).toMatchObject([{ name: '海淀', min: truth.min, exact: false }]);
  expect(truth.listings).toBeGreaterThan(1500);
  for (const figure of ['listings', 'p25', 'median', 'p75']) {
    expect(Math.abs(groups[0][figure] / truth[figure] - 1), figure).toBeLessThan(0.03);
  }
});

test('a commute gives the stations in reach with their minutes, by cursor if need be', async () => {
  const { site, ziroom } = on({ roomsACity: 300 }, LIMIT);
  const request = {
    city,
    commute: [{ to: '西二旗', max_minutes: 30 }],
    filters: { rental_type: '整租' },
  };
  let market = await must(withTimeFor(5, site, () => ziroom.getMarket(request)));
  expect(market.report_markdown).toContain('没有读到');
  while (market.cursor) {
    const { cursor } = market;
    market = await must(withTimeFor(5, site, () => ziroom.getMarket({ cursor })));
  }
  const { stations } = await must(ziroom.getCommute({ city, to: ['西二旗'], max_minutes: 30 }));
  const minutesAt = new Map(stations.map(({ station, minutes }) => [station, minutes]));
  const onSite = site.towns[0].spots.filter(({ station }) => minutesAt.has(station));
  expect(market.groups).toHaveLength(onSite.length);
  for (const { name, minutes, median } of market.groups) {
    const truth = bruteForce(site, (room) => room.spot.station === name, 0, '整租');
    expect([minutes, median]).toEqual([minutesAt.get(name), truth.median]);
  }
});

test('types are never pooled, no filter is dropped, and a block is an error', async () => {
  const { site, ziroom } = on({ roomsACity: 100 });
  const refusalOf = async (request) =>
    (await failing(ziroom.getMarket({ city, ...request }))).message;
  expect(await refusalOf({ filters: { rental_type: ['合租', '整租'] } })).toContain('pooled');
  expect(await refusalOf({ filters: { location: '望京' } })).toContain('keyword');
  expect(await refusalOf({ filters: { heating: ['地热'] } })).toContain('could not be set');
  site.fault = () => 'forbidden';
  expect((await failing(ziroom.getMarket({ city }))).code).toBe('access_blocked');
});

test('places with no listing are left out and counted', async () => {
  const { site, ziroom } = on({ roomsACity: 20 });
  const all = await must(ziroom.getMarket({ city }));
  const { min } = bruteForce(site, () => true);
  const few = await must(ziroom.getMarket({ city, filters: { rent: { max: min } } }));
  expect(few.groups.length).toBeLessThan(all.groups.length);
  expect(few.groups.map(({ listings }) => listings)).not.toContain(0);
  expect(few.groups.length + few.empty_places).toBe(all.groups.length + all.empty_places);
  expect(few.report_markdown).toContain(`有 ${few.empty_places} 个地点没有符合条件的房源`);
});

test('a budget can cover the fee, which is estimated from five pages that are then remembered', async () => {
  const { site, ziroom } = on({ roomsACity: 200 });
  const request = { city, budget: 3300, budget_includes_fee: true };
  const market = await must(ziroom.getMarket(request));
  expect(market.service_fee).toEqual({ share: 0.1, listings: 5, max_rent: 3000 });
  for (const { name, within_budget } of market.groups) {
    const truth = bruteForce(site, (room) => room.spot.district === name, 3000);
    expect(within_budget, name).toBe(truth.within_budget);
  }
  expect(market.report_markdown).toContain('服务费是估算的：按 5 套房源');
  const loads = site.pageLoads().length;
  const again = await must(ziroom.getMarket({ ...request, budget: 2200 }));
  expect(again.service_fee.max_rent).toBe(2000);
  expect(site.pageLoads()).toHaveLength(loads);
});

test('no rate is invented for a fee that cannot be read, and a block there is an error', async () => {
  const { site, ziroom } = on({ roomsACity: 100 });
  const request = { city, budget: 3300, budget_includes_fee: true };
  const failDetails = (fault) => {
    site.fault = (url) => (/\/x\/\d+/.test(String(url)) ? fault : undefined);
  };
  failDetails('not_found');
  const market = await must(ziroom.getMarket(request));
  expect(market.service_fee).toBeNull();
  expect(market.report_markdown).toContain('只按租金算');
  failDetails('forbidden');
  const blocked = await failing(ziroom.getMarket({ ...request, max_age_minutes: 0 }));
  expect(blocked.code).toBe('access_blocked');
  expect((await failing(ziroom.getMarket({ ...request, budget: undefined }))).code).toBe(
    'invalid_argument',
  );
});
