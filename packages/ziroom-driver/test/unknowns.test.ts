// Both sides of each thing that is not known about the site.

import { TOWNS } from '@ziroom/fake-site';
import { CITIES } from '@ziroom/list-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endingOf, expectedEnding } from '../testing/change-model.ts';
import { expectTruthful, inMemory, must } from './harness.ts';

const opened = async (switches = {}) => {
  const { site, ziroom } = inMemory(switches);
  return { site, search: await must(ziroom.openSearch({ city: '杭州' })) };
};

test.each(CITIES)('$name opens by any of its names', async ({ name, aliases, host }) => {
  const { site, ziroom } = inMemory();
  for (const city of [`${name}市`, ...aliases, ` ${aliases[0].toUpperCase()} `]) {
    const search = await must(ziroom.openSearch({ city }));
    expect([search.city, new URL(search.state.current_url).host]).toEqual([name, host]);
    await expectTruthful(site, search, {});
  }
});

const choices = {
  area: ['西湖', '西湖/西湖', '西湖/翠苑', '滨江/长河', '不限'],
  metro: ['5号线', '5号线/长河', '5号线/和睦', '不限'],
  rental_type: ['整租', '整租', '合租', '不限'],
  layout: ['1居', '2居'],
  orientation: ['南', '东', '北'],
  promotion: ['限时立减'],
  features: ['独立卫生间', '有电梯'],
  style: ['心舍/优格', '整租4.0/优格', '整租4.0/清语', '业主原装'],
  lease: ['可短签', '可短签/<=1个月', '可短签/1-2个月'],
  rent: ['1500元以下', '4000元以上'],
  楼层: ['低层', '高层'],
};
const selections = Object.entries(choices).flatMap(([field, options]) =>
  options.map((option) => [field, option]),
);
const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(fc.constantFrom(...selections), fc.constantFrom(true, true, false))
      .map(([[field, option], selected]) => ({ kind: 'select', field, option, selected })),
  },
  fc.constantFrom(
    { kind: 'locate', keyword: '西湖' },
    { kind: 'locate', keyword: '翠苑' },
    { kind: 'range', max: 5000 },
    { kind: 'range', min: 900 },
  ),
  fc
    .constantFrom('price_asc', 'price_desc', 'area_asc', 'area_desc', 'default')
    .map((sort) => ({ kind: 'sort', sort })),
  fc.constantFrom(...Object.keys(choices), 'location').map((field) => ({ kind: 'reset', field })),
);
const make = (search, { kind, field, option, selected, keyword, min, max, sort }) =>
  ({
    select: () => search.select(field, option, { selected }),
    locate: () => search.locate(keyword),
    range: () => search.setRange({ min, max }),
    sort: () => search.sort(sort),
    reset: () => search.reset(field),
  })[kind]();
const switches = fc.record({
  year: fc.constantFrom(2023, 2026),
  evidence: fc.constantFrom('all', 'active', 'chips', 'echo'),
  joiner: fc.constantFrom('|', '%7C'),
  sortMarks: fc.constantFrom('active', 'arrow', 'none'),
  ...Object.fromEntries(
    [
      'toggles',
      'keywordChip',
      'linksKeepAll',
      'sortsByPromotion',
      'rowsFollowType',
      'altTexts',
      'extraWrappers',
    ].map((name) => [name, fc.boolean()]),
  ),
});

test('whichever way the site shows its state, every change holds and every reply is true', async () => {
  const town = TOWNS.find(({ name }) => name === '杭州');
  const results = new Set();
  const property = fc.asyncProperty(
    switches,
    fc.array(step, { minLength: 12, maxLength: 12 }),
    async (chosen, steps) => {
      const { site, search } = await opened({
        ...chosen,
        unknownRow: true,
        roomsACity: 300,
        cardsAPage: 10,
      });
      let fields = {};
      for (const change of steps) {
        const expected = expectedEnding(site, town, fields, change);
        const outcome = await must(make(search, change));
        expect(endingOf(outcome), JSON.stringify(change)).toEqual(expected);
        fields = expected.fields;
        results.add(expected.result);
        expect(outcome.warnings).toBeUndefined();
        await expectTruthful(site, search, outcome.current_filters);
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40, endOnFailure: true });
  expect(results).toEqual(
    new Set(['applied', 'already_applied', 'location_mode_conflict', 'option_not_available']),
  );
});

test('where a second option replaces the first, it is not retained and the first stays', async () => {
  const { site, search } = await opened({ multi: false });
  await must(search.select('orientation', '南'));
  expect((await must(search.select('orientation', '东'))).reason).toBe(
    'page_did_not_retain_option',
  );
  await expectTruthful(site, search, { orientation: ['南'] });
});

test('where there is no reverse sort, asking for one keeps the earlier order', async () => {
  const { site, search } = await opened({ reverseSorts: false });
  expect((await must(search.sort('price_desc'))).reason).toBe('page_did_not_retain_change');
  await expectTruthful(site, search, {});
});

test('a condition that outlives its row is taken off, not left to filter unseen', async () => {
  const { site, search } = await opened({ hiddenRowsFilter: true });
  await must(search.select('rental_type', '整租'));
  await must(search.select('layout', '2居'));
  expect((await must(search.select('rental_type', '合租'))).dropped_filters).toEqual({
    layout: ['2居'],
  });
  await expectTruthful(site, search, { rental_type: ['合租'] });
});

test('one option that a row no longer offers is dropped alone', async () => {
  const { site, search } = await opened();
  await must(search.select('rental_type', '合租'));
  for (const feature of ['独立卫生间', '有电梯']) {
    await must(search.select('features', feature));
  }
  expect((await must(search.select('rental_type', '整租'))).dropped_filters).toEqual({
    features: ['独立卫生间'],
  });
  await expectTruthful(site, search, { rental_type: ['整租'], features: ['有电梯'] });
});

test('a price that cannot be applied again rolls the whole change back', async () => {
  const { site, search } = await opened();
  await must(search.setRange({ max: 3000 }));
  site.fault = (url) => {
    site.switches.ignores = url.pathname.includes('z2') ? ['rent'] : [];
  };
  expect(await must(search.select('rental_type', '整租'))).toMatchObject({
    reason: 'page_did_not_retain_option',
    state_version: 2,
  });
  await expectTruthful(site, search, { rent: { min: 0, max: 3000 } });
});

test('a part of a pasted URL that the site ignores is named', async () => {
  const { ziroom } = inMemory({ ignores: ['heating', 'rent'] });
  const search = await must(
    ziroom.openSearch({ url: 'https://hz.ziroom.com/z/z1/?p=n2&cp=0TO3000' }),
  );
  expect(search.state.warnings.join()).toContain('n2, cp=0TO3000');
});
