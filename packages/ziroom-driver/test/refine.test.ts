// A page's controls over browsed rooms, held against the search that they stand for.
import { goesWider, refine, spansOf, summariseStations, toSearchRequest } from '@ziroom/analysis';
import { FakeSite, seeded } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { must } from './harness.ts';
import { remembering } from './memory-harness.ts';

const city = '武汉';
const REQUEST = {
  city,
  filters: { rent: { max: 4000 } },
  commute: [
    { to: '街道口', max_minutes: 60 },
    { to: '江汉路', max_minutes: 70 },
  ],
};
const urlsOf = (rooms) => rooms.map(({ url }) => url);

async function browsed(switches = {}) {
  const { ziroom, another } = remembering(new FakeSite({ roomsACity: 280, ...switches }));
  const set = await must(ziroom.browseRooms(REQUEST));
  // It reaches the page as JSON.
  return { ziroom, another, set: JSON.parse(JSON.stringify(set)) };
}

function refinementFrom(random) {
  const sometimes = (value) => (random.chance(0.3) ? value : undefined);
  return {
    min_rent: sometimes(random.int(500, 1200)),
    max_rent: sometimes(random.int(1200, 4000)),
    max_minutes: [sometimes(random.int(20, 60)) ?? null, sometimes(random.int(30, 70)) ?? null],
    min_area: sometimes(random.int(6, 16)),
    max_metro_distance_m: sometimes(random.int(400, 1500)),
    max_bedrooms: sometimes(random.int(2, 5)),
    facing: sometimes(random.pick([['南'], ['东', '北'], ['东南']])),
    exclude_top_floor: sometimes(true),
    exclude_ground_floor: sometimes(true),
    include_rejected: sometimes(true),
    order: sometimes(random.pick(['commute', 'area', 'rent_per_sqm', 'metro_distance'])),
  };
}

test.each([1, 2, 3])(
  'the matches are those of the search that the controls make, seed %i',
  async (seed) => {
    const { ziroom, another, set: unmarked } = await browsed({ seed });
    for (const { url } of unmarked.rooms.slice(3, 6)) {
      await must(ziroom.markListing({ url, mark: 'rejected' }));
    }
    const set = await must(ziroom.browseRooms(REQUEST));
    // It remembers nothing, so its answers are the site's own.
    const witness = another({ memoryMinutes: 0 });
    const random = seeded(seed);
    let compared = 0;
    for (let round = 0; round < 8; round++) {
      const refinement = refinementFrom(random);
      const request = { ...toSearchRequest(REQUEST, refinement), limit: 300 };
      const { items } = await must(witness.searchListings(request));
      expect(urlsOf(refine(set, refinement).matches), JSON.stringify(refinement)).toEqual(
        urlsOf(items),
      );
      expect(goesWider(REQUEST, refinement)).toBe(false);
      compared += items.length;
    }
    expect(compared).toBeGreaterThan(100);
  },
);

test("given the pages that it asks for, its picks are a search's, with their real cost", async () => {
  const { ziroom, set } = await browsed();
  const refinement = { max_rent: 2500, max_bedrooms: 5 };
  const details = new Map();
  let refined = refine(set, refinement);
  expect(refined.picks[0].why).toContain('服务费另计');
  while (refined.toOpen.length > 0) {
    for (const url of refined.toOpen) {
      details.set(url, (await must(ziroom.getListing(url))).listing);
    }
    refined = refine(set, refinement, { details });
  }
  const { picks } = await must(
    ziroom.searchListings({ ...toSearchRequest(REQUEST, refinement), picks: true }),
  );
  const essence = ({ url, labels, why, monthly_total }) => ({ url, labels, why, monthly_total });
  expect(refined.picks.map(essence)).toEqual(picks.map(essence));
  expect(refined.picks[0].monthly_total).toBeGreaterThan(0);

  const { url } = refined.picks[0];
  const after = refine(set, refinement, { details: details.set(url, 'gone') });
  expect(urlsOf([...after.picks, ...after.matches])).not.toContain(url);
});

test('each count is the number of matches with that control changed', async () => {
  const { set } = await browsed();
  const refinement = { max_rent: 2000, facing: ['南'], max_bedrooms: 3, max_minutes: [45] };
  const { counts } = refine(set, refinement);
  const matchesWith = (change) => refine(set, { ...refinement, ...change }).matches.length;
  expect(counts.without.rent).toBe(matchesWith({ max_rent: undefined }));
  expect(counts.without.minutes_0).toBe(matchesWith({ max_minutes: [] }));
  expect(counts.facing.北).toBe(matchesWith({ facing: ['北'] }));
  expect(counts.max_bedrooms[4]).toBe(matchesWith({ max_bedrooms: 4 }));
  expect(counts.exclude_top_floor).toBe(matchesWith({ exclude_top_floor: true }));
  expect(counts.without.rent).toBeGreaterThan(matchesWith({}));
});

test('with nothing left, each loosening gives the rooms that it says', async () => {
  const { set } = await browsed();
  const { rent, area, minutes } = spansOf(set);
  for (const refinement of [
    { max_rent: rent.min - 200 },
    { min_area: area.max + 1 },
    { max_minutes: [minutes[0].min - 1] },
  ]) {
    const [loosening] = refine(set, refinement).loosenings;
    expect(refine(set, loosening.refinement).matches).toHaveLength(loosening.matches);
    expect(loosening.summary).toContain(`有 ${loosening.matches} 套`);
  }
});

test("a station's summary counts the rooms that choosing it leaves, which its search finds too", async () => {
  const { ziroom, set } = await browsed();
  const [{ station, count, median_rent, least_rent }] = summariseStations(set.rooms);
  const refinement = { stations: [station] };
  const { matches, atAnyStation } = refine(set, refinement);
  expect(matches).toHaveLength(count);
  expect(atAnyStation).toHaveLength(set.rooms.length);
  expect(least_rent).toBe(matches[0].rent);
  expect(matches.filter(({ rent }) => rent < median_rent).length).toBeLessThanOrEqual(count / 2);
  const { items } = await must(
    ziroom.searchListings({ ...toSearchRequest(REQUEST, refinement), limit: 300 }),
  );
  expect(urlsOf(items)).toEqual(expect.arrayContaining(urlsOf(matches)));
});

test('a room whose card cannot decide a control is counted, and is no match', async () => {
  const { set } = await browsed();
  const rooms = [{ ...set.rooms[0], orientation: undefined }];
  expect(refine({ ...set, rooms }, { facing: ['南'] })).toMatchObject({
    matches: [],
    undecided: 1,
  });
});

test.each([
  [{ max_rent: 4100 }, true],
  [{ max_minutes: [null, 71] }, true],
  [{ facing: ['南', '北'] }, true],
  [{ facing: [] }, true],
  [{ exclude_top_floor: false }, true],
  [{ facing: ['东南'], exclude_ground_floor: false, max_rent: 4000 }, false],
])('%j goes wider: %s', (refinement, isWider) => {
  const request = { ...REQUEST, rules: { facing: ['南'], exclude_top_floor: true } };
  expect(goesWider(request, refinement)).toBe(isWider);
});
