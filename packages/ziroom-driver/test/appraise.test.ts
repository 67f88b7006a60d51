import { expect, test } from 'vitest';
import { inMemory, must, roomUrl, scratchFolder } from './harness.ts';

const host = 'www.ziroom.com';
/** The city's page and the line's, once for a data folder. */
const MENU_LOADS = 2;
const isPlain = (room) => room.type === '合租' && room.walk && !room.daily && !room.promoRent;
const start = () => inMemory({}, { dataDir: scratchFolder() });

test('a listing is appraised from four pages, and a halved rent is below the range', async () => {
  const { site, ziroom } = start();
  const { room, url } = roomUrl(site, isPlain, host);
  const usual = room.rent;
  room.rent = Math.round(usual / 20) * 10;
  const { listing, report_markdown } = await must(ziroom.getListing(url, { appraise: true }));
  expect(site.pageLoads().length).toBeLessThanOrEqual(1 + MENU_LOADS + 4);
  expect(Math.abs(listing.fair_rent.estimate / usual - 1)).toBeLessThan(0.2);
  expect(report_markdown).toContain('低于');
});

test('a block costs only the estimate, and is not called too few comparables', async () => {
  const { site, ziroom } = start();
  site.fault = (url) => (url.pathname.startsWith('/z') ? 'forbidden' : undefined);
  const detail = await must(
    ziroom.getListing(roomUrl(site, isPlain, host).url, { appraise: true }),
  );
  expect(detail.listing.fair_rent).toBeUndefined();
  expect(detail.warnings.join()).toMatch(/could not be read.*access_blocked/);
});

test('a comparison reads a station once', async () => {
  const { site, ziroom } = start();
  const rooms = site.rooms(host).filter((room) => isPlain(room) && room.spot.station === '上地');
  const urls = rooms.slice(0, 3).map(({ id }) => `https://${host}/x/${id}.html`);
  const { listings } = await must(ziroom.compareListings({ urls, appraise: true }));
  expect(listings.filter((listing) => listing.fair_rent)).toHaveLength(3);
  expect(site.pageLoads().length).toBeLessThanOrEqual(3 + MENU_LOADS + 4);
});

test('value puts a bargain first, and a budget does not change its estimate', async () => {
  const { site, ziroom } = start();
  const isLarge = (room) => isPlain(room) && room.spot.station === '上地' && room.rent > 4000;
  const { room } = roomUrl(site, isLarge, host);
  room.rent = 2700;
  const best = async (rent) => {
    const filters = { metro: ['13号线/上地'], rental_type: ['合租'], rent };
    return (await must(ziroom.searchListings({ city: '北京', filters, rank_by: 'value' }))).items;
  };
  const [capped, open] = [await best({ max: 2800 }), await best(undefined)];
  expect([capped[0].listing_id, capped[0].fair_rent]).toEqual([room.id, open[0].fair_rent]);
  const shares = open.map((item) => item.rent / item.fair_rent.estimate);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
