import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawbacksOf, isGrave, leaseEndsSoon } from '../src/advice/drawbacks.ts';
import { whyPicked } from '../src/advice/pick-phrases.ts';
import { choosePicks } from '../src/advice/picks.ts';

const today = '2026-12-29';
const cardOf = (facts) => ({
  name: '合租·示例花园3居室-南卧',
  kind: 'room',
  area: 12,
  floor: 3,
  tags: [],
  ...facts,
});

test.each([
  [{}, [], false],
  [{ status: '已预订' }, ['reserved'], true],
  [{ tags: ['最多签至2027/05/01'] }, ['short_lease'], true],
  [{ tags: ['最多签至2027/09/01'] }, ['short_lease'], false],
  [{ tags: ['最多签至2027/12/20'] }, [], false],
  [{ available: '预计2027/02/15可入住' }, ['free_late'], true],
  [{ available: '预计2027/01/20可入住' }, [], false],
  [{ tags: ['首次出租'] }, ['first_let'], false],
  [{ tags: ['非首次出租'] }, [], false],
  [{ floor: 6, tags: ['无电梯'] }, ['high_without_lift'], false],
  [{ floor: 6 }, [], false],
  [{ name: '合租·示例花园6居室-南卧' }, ['many_bedrooms'], true],
  [{ name: '整租·示例花园5室2厅-南' }, [], false],
  [{ area: 7.5 }, ['very_small'], false],
  [{ area: 5 }, ['very_small'], true],
  [{ metro: { station: '龙泽', distance_m: 1500 } }, ['long_walk'], false],
  [{ metro: { station: '龙泽', distance_m: 2500 } }, ['long_walk'], true],
])('a card with %j has the drawbacks %j (grave: %s)', (facts, codes, hasGrave) => {
  const found = drawbacksOf(cardOf(facts), undefined, today);
  expect(found.map(({ code }) => code)).toEqual(codes);
  expect(found.some((each) => isGrave(each, today))).toBe(hasGrave);
});

test.each([
  ['2027/01/19', true],
  ['2027/03/29', true],
  ['2027/03/30', false],
  ['2026/12/01', false],
])('a lease that must end by %s ends soon: %s', (day, expected) => {
  expect(leaseEndsSoon(cardOf({ tags: [`最多签至${day}`] }), today)).toBe(expected);
});

const contenders = fc
  .array(
    fc.record({
      cost: fc.integer({ min: 15, max: 30 }).map((hundreds) => hundreds * 100),
      minutes: fc.integer({ min: 10, max: 20 }),
      area: fc.integer({ min: 7, max: 15 }),
      hasGraveDrawback: fc.integer({ min: 0, max: 4 }).map((draw) => draw === 0),
    }),
    { minLength: 1, maxLength: 40 },
  )
  .map((rooms) => rooms.map((room, index) => ({ ...room, card: { url: `room ${index}` } })));

function beats(one, other) {
  const gains = [other.cost - one.cost, other.minutes - one.minutes, one.area - other.area];
  return gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0);
}

test('picks are different sound rooms that no sound room beats, and at least three if there are three', () => {
  const property = fc.property(contenders, (rooms) => {
    const sound = rooms.filter(({ hasGraveDrawback }) => !hasGraveDrawback);
    const field = sound.length > 0 ? sound : rooms;
    const unbeaten = field.filter((room) => !field.some((other) => beats(other, room)));
    const distinct = new Set(
      unbeaten.map(({ cost, minutes, area }) => [cost, minutes, area].join()),
    );
    const picks = choosePicks(rooms).map(({ card }) => card.url);
    expect(unbeaten.map(({ card }) => card.url)).toEqual(expect.arrayContaining(picks));
    expect(new Set(picks).size).toBe(picks.length);
    expect(picks.length).toBeGreaterThanOrEqual(Math.min(3, distinct.size));
    expect(picks.length).toBeLessThanOrEqual(5);
  });
  fc.assert(property, { seed: 24, numRuns: 300 });
});

test('a pick says what it gains and gives up against the cheapest', () => {
  const room = (url, cost, minutes, area) => ({ card: { url }, cost, minutes, area });
  const picks = choosePicks([
    room('a', 2000, 40, 9),
    room('b', 2160, 26, 9),
    room('c', 2600, 40, 14),
  ]).map((pick) => ({
    ...pick,
    monthlyTotal: pick.cost * 1.125,
    drawbacks: pick.card.url === 'c' ? ['首次出租'] : [],
  }));
  expect(picks.map((pick) => whyPicked(pick, picks))).toEqual([
    '这几套里最便宜，含服务费每月 2250 元；但比最近的那套远 14 分钟，比最大的那套小 5㎡。',
    '这几套里通勤最短，含服务费每月 2430 元；比最便宜的那套贵 180 元，近 14 分钟。',
    '这几套里面积最大、每平米最便宜，含服务费每月 2925 元；比最便宜的那套贵 675 元，大 5㎡；要注意：首次出租。',
  ]);
});
