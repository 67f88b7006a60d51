// Whatever was asked before, an answer from memory is what a fresh reading of that moment gives.
import { FakeSite, inventRoom, seeded, TOWNS } from '@ziroom/fake-site';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { inMemory, must } from './harness.ts';
import { remembering, urlOf } from './memory-harness.ts';

const SWITCHES = [
  'hidesListings',
  'showsCount',
  'unsteadyTies',
  'sortsByPromotion',
  'filtersByPromotion',
  'sortsDailyByMonth',
  'filtersDailyByMonth',
];
const SCORES = {
  rent: (item) => item.rent,
  area: (item) => item.area,
  rent_per_sqm: (item) => item.rent_per_sqm,
  metro_distance: (item) => item.metro?.distance_m,
};

function inventRequest(random, rooms) {
  const sometimes = (chance, value) => (random.chance(chance) ? value : undefined);
  const { spot, rent } = random.pick(rooms.filter((room) => !room.daily));
  const place = random.pick([
    {},
    {},
    { area: [spot.district] },
    { metro: [`${spot.lines[0]}/${spot.station}`] },
  ]);
  const request = {
    city: '武汉',
    filters: {
      ...place,
      rental_type: sometimes(0.4, [random.pick(['合租', '整租'])]),
      orientation: sometimes(0.2, ['南']),
      rent: sometimes(0.5, { min: sometimes(0.3, rent - 500), max: rent }),
    },
    rules: {
      min_area: sometimes(0.3, random.int(8, 20)),
      roommate_gender: sometimes(0.15, '女'),
      lease_months: sometimes(0.1, 3),
    },
    rank_by: random.pick(['rent', 'rent', ...Object.keys(SCORES)]),
    limit: random.pick([3, 10, 40]),
  };
  // Chosen by the rent, and not by a draw, so that each seed keeps its sequence of draws.
  const isDearestFirst = request.rank_by === 'rent' && rent % 40 === 0;
  return isDearestFirst
    ? { ...request, rank_by: undefined, filters: { ...request.filters, sort: 'price_desc' } }
    : request;
}

/** Of rooms with equal scores any may be given, so answers are compared by their scores. */
function scoresOf({ items, coverage }, { rank_by = 'rent' }) {
  const scoreOf = (item) => (item.rent_unit === 'day' ? undefined : SCORES[rank_by](item));
  return { scores: items.map(scoreOf), proven: coverage.proven };
}

// With 184, a daily let that no page has shown yet is filtered by the day and sorted by the month.
test.each([...range(16), 184])('seed %i', async (seed) => {
  const random = seeded(`memory ${seed}`);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, random.chance(0.5)]));
  const site = new FakeSite({ roomsACity: random.pick([70, 160, 260]), seed, ...switches });
  const { ziroom, another, rooms, passMinutes } = remembering(site);
  const fresh = inMemory({}, { memoryMinutes: 0 }, {}, site).ziroom;
  await must(ziroom.createWatch({ name: '全城', city: '武汉' }));

  let nextId = 800_000_000;
  const reprice = () => {
    const room = random.pick(rooms.filter((each) => each.type !== '自如寓' && !each.daily));
    return Object.assign(room, {
      rent: room.rent + 10 * random.int(-30, 30),
      promoRent: undefined,
    });
  };
  const churn = () => {
    reprice();
    rooms.splice(random.int(0, 5), 1);
    rooms.push(inventRoom(TOWNS[6], String(nextId++), random));
  };
  // Memory cannot know of a change that nobody saw, so each is seen, or grows old.
  const changes = [
    () => {
      churn();
      passMinutes(31);
    },
    () => {
      churn();
      return must(ziroom.checkWatches());
    },
  ];
  for (let step = 0; step < 8; step++) {
    if (random.chance(0.3)) {
      await random.pick(changes)();
    }
    const request = inventRequest(random, rooms);
    const label = JSON.stringify({ step, request, switches });
    const remembered = await must(random.pick([ziroom, another()]).searchListings(request));
    const read = await must(fresh.searchListings(request));
    expect(scoresOf(remembered, request), label).toEqual(scoresOf(read, request));
    const rents = new Map(rooms.map((room) => [urlOf(room), room.rent]));
    expect(remembered.items.filter(({ url, rent }) => rents.get(url) !== rent)).toEqual([]);
  }
});
