import { expect, test } from 'vitest';
import { fakeMetroFile } from '../src/metro/metro-file.ts';
import { FakeSite } from '../src/site.ts';
import { minutesFrom, readNetwork } from './journeys.ts';

const site = new FakeSite({ largeTown: '北京' });
const rooms = site.rooms('北京');
const network = readNetwork(site.metroFile('北京'));

function follow(url: string, label: string) {
  const html = String(site.answer({ url }).body);
  return `https:${new RegExp(`href="([^"]*)">${label}<`).exec(html)[1]}`;
}

test('a large town is about the size of Beijing, and all joined up', () => {
  expect(Math.abs(network.stations.size - 420)).toBeLessThan(15);
  expect(network.routes).toHaveLength(27);
  expect(rooms).toHaveLength(12_000);
  expect(new Set(rooms.map(({ spot }) => spot.district)).size).toBe(12);
  expect(new Set(rooms.map(({ spot }) => spot.station))).toEqual(new Set(network.stations.keys()));
  expect([...minutesFrom(network, rooms[0].spot.station).values()]).not.toContain(Infinity);
});

test("its menus lead to the rooms along the network's lines", () => {
  const route = network.routes.find(({ route_ref }) => route_ref === '7');
  const names = route.stations.map((stop) => stop.station_name);
  const line = follow('https://www.ziroom.com/z/', '7号线');
  expect(site.truth(line).all).toEqual(rooms.filter(({ spot }) => names.includes(spot.station)));
  expect(site.truth(follow(line, names[3])).all).toEqual(
    rooms.filter(({ spot }) => spot.station === names[3]),
  );
});

test('a sorted search settles ties by id, in both directions', () => {
  const ids = (sort: number) =>
    site.truth(`https://www.ziroom.com/z/?sort=${sort}`).all.map(({ id }) => id);
  expect(ids(2)).toEqual(rooms.toSorted((a, b) => a.rent - b.rent).map(({ id }) => id));
  expect(ids(3)).toEqual(rooms.toSorted((a, b) => b.rent - a.rent).map(({ id }) => id));
});

test('the other towns stay as they are', () => {
  expect(site.metroFile('上海')).toBe(fakeMetroFile('上海'));
  expect(site.rooms('上海')).toEqual(new FakeSite().rooms('上海'));
});
