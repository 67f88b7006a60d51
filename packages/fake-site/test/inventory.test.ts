import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Room } from '../src/room.ts';
import { FakeSite } from '../src/site.ts';
import { TOWNS } from '../src/towns.ts';

const site = new FakeSite();

function medianRent(rooms: Room[]) {
  const rents = rooms.filter(({ daily }) => !daily).map(({ rent }) => rent);
  return rents.sort((a, b) => a - b)[rents.length >> 1];
}

function roomsOf(city: string, type: string) {
  return site.rooms(city).filter((room) => room.type === type);
}

test('the default seed keeps its rooms, which other tests name by id', () => {
  const facts = TOWNS.flatMap(({ name }) => site.rooms(name)).map((room) => [
    ...[room.id, room.type, room.spot.station, room.community, room.walk, room.area],
    ...[room.status, room.daily, room.promoRent !== undefined, room.tags, room.others],
  ]);
  const hash = createHash('sha256').update(JSON.stringify(facts)).digest('hex');
  expect(hash.slice(0, 16)).toBe('2e976b9548faef85');
});

test.each([
  ['北京', 3230, 6760],
  ['上海', 3070, 6550],
  ['深圳', 2780, 5880],
  ['杭州', 1925, 4005],
  ['南京', 1630, 3450],
  ['成都', 1220, 2520],
  ['武汉', 1190, 2490],
  ['广州', 1920, 4080],
  ['天津', 1220, 2495],
  ['苏州', 1400, 2970],
])('%s has a median rent near %i for 合租 and %i for 整租', (city, shared, whole) => {
  expect(Math.abs(medianRent(roomsOf(city, '合租')) / shared - 1)).toBeLessThan(0.035);
  expect(Math.abs(medianRent(roomsOf(city, '整租')) / whole - 1)).toBeLessThan(0.035);
});

const shared = roomsOf('北京', '合租');

test.each([
  ['twice the area', (r) => r.area > 18, (r) => r.area < 11, 1.15, 1.4],
  ['a bathroom', (r) => r.tags.includes('独立卫生间'), () => true, 1.08, 1.25],
  ['facing south', (r) => r.facing === '南', (r) => r.facing === '北', 1.02, 1.12],
  ['a short walk', (r) => r.walk < 500, (r) => r.walk > 1200, 1.02, 1.12],
  ['fewer bedrooms', (r) => r.bedrooms === 2, (r) => r.bedrooms === 4, 1.04, 1.18],
  ['the centre', (r) => r.spot.block === '五道口', (r) => r.spot.block === '沙河', 1.1, 1.4],
])('%s costs a little more', (_, isDear, isCheap, least, most) => {
  const ratio = medianRent(shared.filter(isDear)) / medianRent(shared.filter(isCheap));
  expect(ratio).toBeGreaterThan(least);
  expect(ratio).toBeLessThan(most);
});

test('rents are round figures, with many ties', () => {
  const rents = shared.filter(({ daily }) => !daily).map(({ rent }) => rent);
  expect(new Set(rents.map((rent) => rent % 100))).toEqual(new Set([0, 30, 60, 90]));
  expect(new Set(rents).size).toBeLessThan(rents.length / 6);
});
