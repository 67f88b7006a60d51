// Commutes by bicycle or on foot, which go by a home's position.
import { createCommutePlanner, parseMetroNetwork } from '@ziroom/analysis';
import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { must } from './harness.ts';
import { idsOf, remembering } from './memory-harness.ts';

const city = '北京';
const ALL = { city, filters: { rental_type: ['合租'] }, limit: 300 };
const UNHURRIED = { unhurried: true };
const isDetail = (load) => load.includes('/x/');

/** As in a real city, the rooms of a community are in one place. */
function town() {
  const site = new FakeSite({ roomsACity: 400 });
  const rooms = site.rooms(city);
  for (const room of rooms) {
    const { position, walk } = rooms.find(
      ({ community, spot }) => community === room.community && spot === room.spot,
    );
    Object.assign(room, { position, walk, leaseEndsBy: undefined });
  }
  return { ...remembering(site, {}, { inventedMetro: () => site.metroFile(city) }), rooms };
}

function minutesFrom(site, commute) {
  const network = parseMetroNetwork(site.metroFile(city), city);
  const planner = createCommutePlanner(network, commute)._unsafeUnwrap();
  return ({ position: [lng, lat] }) =>
    planner.fromHome({ coordinates: { lng, lat, system: 'BD-09' } })[0].minutes;
}

test.each([
  ['bike', 20],
  ['walk', 25],
])('a search by %s finds whoever is in reach, opening few pages', async (mode, max_minutes) => {
  const { site, ziroom, rooms, counting, passMinutes } = town();
  const commute = [{ to: '西二旗', max_minutes, mode }];
  const minutesOf = minutesFrom(site, commute);
  const inReach = rooms.filter(
    (room) => room.type === '合租' && room.walk !== undefined && minutesOf(room) <= max_minutes,
  );
  const search = () => counting(() => ziroom.searchListings({ ...ALL, commute }, UNHURRIED));
  const found = await search();
  expect(inReach.length).toBeGreaterThan(3);
  const withStation = { items: found.items.filter(({ metro }) => metro) };
  expect(idsOf(withStation).sort()).toEqual(inReach.map(({ id }) => id).sort());
  expect(found.loads.filter(isDetail).length).toBeLessThan(found.coverage.cards_read / 2);
  expect(found.warnings.join().includes('12 km/h')).toBe(mode === 'bike');

  passMinutes(60 * 24 * 90);
  const later = await search();
  expect(idsOf(later)).toEqual(idsOf(found));
  expect(later.loads.filter(isDetail)).toEqual([]);
});

test('ranked by a ride, the times are those of the positions, in order', async () => {
  const { site, ziroom, rooms } = town();
  const commute = [{ to: '西二旗', max_minutes: 30, mode: 'bike' }];
  const request = { ...ALL, commute, rank_by: 'commute', limit: 5 };
  const { items } = await must(ziroom.searchListings(request, UNHURRIED));
  const shared = rooms.filter(({ type, walk }) => type === '合租' && walk !== undefined);
  const times = shared.map(minutesFrom(site, commute)).sort((a, b) => a - b);
  expect(items.map(({ commutes }) => commutes[0].minutes)).toEqual(times.slice(0, 5));
});

test('a bicycle to the station shortens a long walk, and never lengthens a short one', () => {
  const network = parseMetroNetwork(new FakeSite().metroFile(city), city);
  const minutes = (mode, distance_m) =>
    createCommutePlanner(network, [{ to: '西二旗', mode }])
      ._unsafeUnwrap()
      .fromHome({ metro: { station: '望京', distance_m } })[0].minutes;
  expect(minutes('metro', 3000) - minutes('bike_metro', 3000)).toBeGreaterThan(20);
  expect(minutes('bike_metro', 100)).toBe(minutes('metro', 100));
});
