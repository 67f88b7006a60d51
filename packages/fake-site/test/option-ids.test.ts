import { expect, test } from 'vitest';
import { Catalogue } from '../src/query.ts';
import { FakeSite } from '../src/site.ts';
import { TOWNS } from '../src/towns.ts';

/** The address of every option of every row, and of every rent band. */
function addresses(site: FakeSite) {
  const catalogue = new Catalogue(TOWNS[0], site.switches, 0);
  const picks = catalogue.facets.flatMap(({ id, values }) =>
    values.map((value) => ({ picks: { [id]: [value] } })),
  );
  const bands = [1, 2, 3, 4].map((band) => ({ picks: {}, band }));
  return [...picks, ...bands].map((query) => `https:${catalogue.href(query)}`);
}

function meanings(site: FakeSite, urls: string[]) {
  return urls.map((url) => JSON.stringify(site.truth(url).filters));
}

test('by default an id is a position', () => {
  expect(new FakeSite().truth('https://www.ziroom.com/z/d1-b2-z1-r1/').filters).toEqual({
    area: ['海淀/西二旗'],
    rental_type: ['合租'],
    rent: { min: 0, max: 2500 },
  });
});

test.each([1, 2, 3])('idSeed %i gives every option another id, which works', (idSeed) => {
  const site = new FakeSite({ roomsACity: 5, rowsFollowType: false });
  const old = addresses(site);
  const meant = meanings(site, old);
  site.switches.idSeed = idSeed;
  expect(meanings(site, addresses(site))).toEqual(meant);

  const now = meanings(site, old);
  expect(now.filter((meaning, index) => meaning === meant[index])).toEqual([]);
  expect(now).toContain('{}');
  expect(now.some((meaning) => meant.includes(meaning))).toBe(true);
});
