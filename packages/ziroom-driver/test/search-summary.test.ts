import { expect, test } from 'vitest';
import { inMemory, must, scratchFolder } from './harness.ts';
import { urlOf } from './memory-harness.ts';
import { plainSite } from './watch-harness.ts';

const ONE_RELAXATION =
  'relaxations has 1 change that would give more: ask the user before you send one.';

function search(site, request, language = 'en') {
  const { ziroom } = inMemory({}, { language }, {}, site);
  return must(ziroom.searchListings({ city: '武汉', ...request }));
}

test.each([
  [{ limit: 3 }, 'These are the 3 cheapest of all 12 rooms that match.'],
  [{ limit: 1, rank_by: 'area' }, 'This is the largest of all 12 rooms that match.'],
  [
    { limit: 2, filters: { sort: 'price_desc' } },
    'These are the 2 most expensive of all 12 rooms that match.',
  ],
  [{}, 'These are all 12 rooms that match, cheapest first.'],
  [{ filters: { rent: { max: 1005 } } }, `This is the only room that matches. ${ONE_RELAXATION}`],
])('the summary of %j answers the question', async (request, summary) => {
  expect(await search(plainSite(12), request)).toMatchObject({ summary });
});

test('it is in Chinese for a Chinese caller', async () => {
  const { summary } = await search(plainSite(12), { limit: 3 }, 'zh');
  expect(summary).toBe('符合条件的房源共 12 套，这是其中最便宜的 3 套。');
});

test('it gives no total while some rooms are unread', async () => {
  const { summary, coverage } = await search(plainSite(100), { limit: 3 });
  expect(coverage).toMatchObject({ proven: true, complete: false });
  expect(summary).toMatch(/^These are the 3 cheapest of all the rooms on the site that match\./);
});

test('it gives no total while the pages of some candidates are unopened', async () => {
  const request = { limit: 2, rules: { roommate_gender: '女' } };
  const { summary, coverage } = await search(plainSite(12), request);
  expect(coverage).toMatchObject({ complete: true, not_checked: 10 });
  expect(summary).toMatch(/^These are the 2 cheapest of all the rooms on the site that match\./);
});

test('an unproven answer says so first, and counts only what was found', async () => {
  const { summary } = await search(plainSite(100), { rank_by: 'rent_per_sqm', max_pages: 1 });
  expect(summary).toMatch(
    /^Not proven yet.*cheapest per ㎡ of the \d+ matching rooms found so far/,
  );
});

test('rooms that cannot be ranked are not called the best', async () => {
  const site = plainSite(12);
  for (const room of site.rooms('武汉').slice(2)) {
    Object.assign(room, { daily: true, rent: 100 });
  }
  const { summary } = await search(site, { limit: 4 });
  expect(summary).toBe('These are 4 of all 12 rooms that match, cheapest first.');
});

test.each([
  [
    { rules: { min_area: 500 } },
    'We left out 12 rooms smaller than 500 ㎡ (min_area).',
    ONE_RELAXATION,
  ],
  [
    { filters: { rent: { max: 500 } } },
    'The site has nothing left once rent is set to 0-500.',
    'No small change to one or two conditions would give more.',
  ],
])('the empty answer to %j says what emptied it', async (request, reason, advice) => {
  const { summary } = await search(plainSite(12), request);
  expect(summary).toBe(
    `No room matches. ${reason} The search ran to its end, and no condition was relaxed. ${advice}`,
  );
});

const sizeOf = (reply) => JSON.stringify(reply).length;

/** A search of several districts, whose 25 rooms each have a long note and three commutes. */
async function longSearch(settings = {}) {
  const site = plainSite(25);
  const rooms = site.rooms('武汉');
  const { ziroom } = inMemory({}, { dataDir: scratchFolder(), ...settings }, {}, site);
  for (const room of rooms) {
    await must(ziroom.markListing({ url: urlOf(room), mark: 'saved', note: '好'.repeat(500) }));
  }
  const spots = rooms.map(({ spot }) => spot);
  const area = [...new Set(spots.map(({ district }) => district))];
  const commute = spots.slice(0, 3).map(({ station }) => ({ to: station }));
  const request = { city: '武汉', filters: { area, rental_type: ['合租', '整租'] }, commute };
  return (own = {}) => must(ziroom.searchListings({ ...request, ...own }));
}

test('a long reply is cut to size, says what it left out, and is true of what stays', async () => {
  const ask = await longSearch({ fitsReplies: true });
  const fitted = await ask();
  const whole = await ask({ limit: 20 });
  const kept = fitted.items.length;
  expect(sizeOf(whole)).toBeGreaterThan(20_000);
  expect(whole.items).toHaveLength(20);
  expect(sizeOf(fitted)).toBeLessThanOrEqual(20_000);
  expect(fitted.items).toEqual(whole.items.slice(0, kept));
  expect(fitted.summary).toMatch(`These are the ${kept} cheapest of all 25 rooms that match.`);
  expect(fitted.warnings[0]).toMatch(`leaves out the next ${20 - kept} room`);
  expect(fitted.search_urls).toEqual(whole.search_urls.slice(0, 3));
  expect(fitted.warnings.at(-1)).toMatch(
    `search_urls has only the first 3 of ${whole.search_urls.length}. Call again with limit 20`,
  );
});

test('an empty reply gives three addresses, and says how many there are', async () => {
  const ask = await longSearch({ fitsReplies: true });
  const rules = { min_area: 500 };
  const fitted = await ask({ rules });
  const whole = await ask({ rules, limit: 20 });
  expect(sizeOf(whole)).toBeLessThan(15_000);
  expect(fitted).toMatchObject({ items: [], search_urls: whole.search_urls.slice(0, 3) });
  expect(fitted.warnings.at(-1)).toMatch(`only the first 3 of ${whole.search_urls.length}.`);
});

test('a program that does not ask for fitted replies gets whole ones', async () => {
  const ask = await longSearch();
  const reply = await ask();
  expect(sizeOf(reply)).toBeGreaterThan(20_000);
  expect(reply.items).toHaveLength(20);
});
