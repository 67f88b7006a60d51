import { expect, test } from 'vitest';
import { failing, inMemory, must, scratchFolder } from './harness.ts';

const HOME = { city: '北京', station: '上地', rental_type: '合租', area: 10 };
const GRAVE = ['free_late', 'many_bedrooms', 'short_lease'];
const idsOf = (items) => items.map((item) => item.listing_id);

function start() {
  const { site, ziroom } = inMemory({}, { dataDir: scratchFolder(), headless: true });
  const appraise = (facts) => must(ziroom.appraiseHome({ ...HOME, max_age_minutes: 0, ...facts }));
  const roomOf = ({ listing_id }) => site.rooms('北京').find(({ id }) => id === listing_id);
  return { site, ziroom, appraise, roomOf };
}

test('the estimate is that of a listing with the same facts, whatever rent is given', async () => {
  const { ziroom, appraise } = start();
  const { largest } = await appraise({ rent: 3500 });
  const { listing } = await must(ziroom.getListing(largest[0].url, { appraise: true }));
  const facts = {
    station: listing.metro.station,
    area: listing.area,
    community: listing.community,
    own_bathroom: listing.own_bathroom,
    orientation: listing.orientation,
    metro_distance_m: listing.metro.distance_m,
  };
  const cheap = await appraise({ ...facts, rent: 1000 });
  const dear = await appraise({ ...facts, rent: 9000 });
  expect(Math.abs(cheap.fair_rent.estimate / listing.fair_rent.estimate - 1)).toBeLessThan(0.08);
  expect(dear.fair_rent).toEqual(cheap.fair_rent);
  expect(cheap.position).toBe('below');
  expect(dear.position).toBe('above');
});

test('the rooms are those that a search of the same stations finds', async () => {
  const { ziroom, appraise } = start();
  const home = await appraise({ rent: 3500 });
  const search = async (max, more) => {
    const filters = { metro: home.stations, rental_type: ['合租'], rent: { max } };
    const { items } = await must(ziroom.searchListings({ city: '北京', filters, ...more }));
    return items
      .filter(({ rent, rent_unit }) => rent_unit === 'month' && rent <= max)
      .filter(({ drawbacks }) => !drawbacks.some((drawback) => GRAVE.includes(drawback.code)))
      .slice(0, 3);
  };
  expect(home.stations.length).toBeGreaterThan(1);
  expect(home).toMatchObject({ proven: true, compared_by: 'rent' });
  expect(home.cheaper).toHaveLength(3);
  expect(idsOf(home.largest)).toEqual(idsOf(await search(3500, { rank_by: 'area' })));
  expect(idsOf(home.cheaper)).toEqual(idsOf(await search(3499, { rules: { min_area: 10 } })));
});

test('a total is held against totals, and is not placed among list rents', async () => {
  const { appraise } = start();
  const home = await appraise({ monthly_total: 3500 });
  expect(home).toMatchObject({ position: 'unknown', compared_by: 'monthly_total' });
  expect(Math.max(...home.largest.map((item) => item.monthly_total))).toBeLessThanOrEqual(3500);
  const [{ monthly_total, differences }] = home.cheaper;
  expect(differences).toContain(`便宜 ${Math.round(3500 - monthly_total)} 元`);
});

test('a room that is rejected, or let by the day, is passed over', async () => {
  const { ziroom, appraise, roomOf } = start();
  const [first, second, third] = (await appraise({ rent: 3500 })).largest;
  await must(ziroom.markListing({ url: first.url, mark: 'rejected' }));
  Object.assign(roomOf(second), { daily: true, rent: 100 });
  const { largest, cheaper } = await appraise({ rent: 3500 });
  expect(largest[0].listing_id).toBe(third.listing_id);
  expect(idsOf(cheaper)).not.toContain(second.listing_id);
});

test('a block is an error, and one after the estimate is not "no rooms"', async () => {
  const { site, ziroom, appraise } = start();
  site.fault = (url) => (url.pathname.startsWith('/x') ? 'forbidden' : undefined);
  const partly = await appraise({ monthly_total: 3500 });
  expect(partly).toMatchObject({ proven: false, failures: [{ code: 'access_blocked' }] });
  expect(partly.report_markdown).toContain('没有读全');
  site.fault = () => 'forbidden';
  const error = await failing(ziroom.appraiseHome({ ...HOME, rent: 3000, max_age_minutes: 0 }));
  expect(error.code).toBe('access_blocked');
});

test('too few comparables give no estimate', async () => {
  const { site, appraise } = start();
  site.rooms('北京').splice(5);
  const home = await appraise({ rent: 3000 });
  expect(home.fair_rent).toBeUndefined();
  expect(home.position).toBe('unknown');
  expect(home.warnings.join()).toContain('it takes 8 comparables');
});

test.each(['上地站', '13号线/上地', '地铁13号线上地'])('%s is 上地', async (station) => {
  const home = await start().appraise({ station, area: '10平米', rent: '1.5k' });
  expect(home.stations[0]).toBe('上地');
  expect(home.position).toBe('below');
});

test.each([
  [{}, /Give rent/],
  [{ rent: 3000, monthly_total: 2800 }, /cannot be below/],
  [{ rent: 3000, station: '火星' }, /no station "火星"/],
])('%j is refused', async (facts, message) => {
  expect(await failing(start().ziroom.appraiseHome({ ...HOME, ...facts }))).toMatchObject({
    code: 'invalid_argument',
    message: expect.stringMatching(message),
  });
});
