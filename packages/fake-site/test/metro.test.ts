import gcoord from 'gcoord';
import { describe, expect, test } from 'vitest';
import { fakeMetroFile } from '../src/metro/metro-file.ts';
import { FakeSite } from '../src/site.ts';
import { TOWNS } from '../src/towns.ts';
import { km, minutesFrom, readNetwork } from './journeys.ts';

describe.each(TOWNS)('the network of $name', ({ name, spots }) => {
  const network = readNetwork(fakeMetroFile(name));
  const { points, stations, routes, repeated } = network;

  test('has each spot on the lines that its cards name', () => {
    for (const { station, lines } of spots) {
      const calling = routes.filter((route) =>
        route.stations.some((stop) => stop.station_name === station && !stop.pass),
      );
      expect(calling.map((route) => route.route_name).sort()).toEqual(
        lines.map((line) => `${name}地铁${line.replace('(八通线)', '')}`).sort(),
      );
    }
  });

  test('has a loop, a branch, a station passed, and routes on several stretches', () => {
    const ids = routes.map((route) => route.stations.map((stop) => stop.station_id));
    expect(ids.filter((stops) => stops[0] === stops.at(-1))).toHaveLength(1);
    expect(new Set(routes.map((route) => route.route_ref)).size).toBe(routes.length - 1);
    expect(routes.flatMap((route) => route.stations).some(({ pass }) => pass)).toBe(true);
    expect(repeated.length).toBeGreaterThan(routes.length);
    expect(new Set(ids.flat())).toEqual(new Set(points.map((p) => p.properties.station_id)));
    expect(stations.size).toBe(points.length);
  });

  test('is all joined up, with short journeys and long ones between its spots', () => {
    expect([...minutesFrom(network, spots[0].station).values()]).not.toContain(Infinity);
    const minutes = spots.flatMap((from, index) => {
      const times = minutesFrom(network, from.station);
      return spots.slice(index + 1).map((to) => times.get(to.station));
    });
    expect(Math.min(...minutes)).toBeLessThan(25);
    expect(Math.max(...minutes)).toBeGreaterThan(65);
    expect(Math.max(...minutes)).toBeLessThan(90);
  });

  test('has each room about its walk from its station, once BD-09 is converted', () => {
    for (const { position, spot, walk } of new FakeSite({ roomsACity: 100 }).rooms(name)) {
      const converted = gcoord.transform(position, gcoord.BD09, gcoord.WGS84);
      const share = (1000 * km(converted, stations.get(spot.station))) / (walk ?? 3000);
      expect(share).toBeGreaterThan(0.74);
      expect(share).toBeLessThan(0.96);
    }
  });
});

test('a site gives the same network whatever its seed, and refuses an unknown city', () => {
  expect(new FakeSite({ seed: 9 }).metroFile('杭州')).toBe(fakeMetroFile('杭州'));
  expect(() => fakeMetroFile('拉萨')).toThrow('拉萨');
});
