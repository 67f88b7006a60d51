import { describe, expect, test } from 'vitest';
import { parseArguments } from '../src/arguments.ts';
import { toConditions } from '../src/conditions.ts';
import { bandRange, filtersSchema } from '../src/filters.ts';
import { nearest } from '../src/labels.ts';
import { mismatches } from '../src/verify.ts';
import { modelSearch } from './model-search.ts';
import { inEnglish, shown } from './words.ts';

describe('parents and children', () => {
  test('a child is selected before the page shows it, in one version', () => {
    const search = modelSearch();
    search.select('area', '西湖/翠苑');
    expect([search.filters, search.state.version, search.loads]).toEqual([
      { area: ['西湖/翠苑'] },
      2,
      2,
    ]);
  });

  test.each([
    ['a bare child joins its siblings', '古荡', true, ['西湖/翠苑', '西湖/古荡']],
    ['a name that a parent and a child share selects the parent', '西湖', true, ['西湖']],
    ['another parent replaces the field', '滨江/长河', true, ['滨江/长河']],
    ['a parent outlasts its only child', '翠苑', false, ['西湖']],
    ['removing the parent removes its children', '西湖', false, undefined],
    ['a district may end in 区', '滨江区', true, ['滨江']],
    ['so may the parent of a child not yet shown', '滨江区/长河商圈', true, ['滨江/长河']],
    ['不限 resets', '不限', true, undefined],
  ])('%s', (_, option, selected, area) => {
    const search = modelSearch();
    search.select('area', '西湖/翠苑');
    expect(search.select('area', option, selected).applied).toBe(true);
    expect(search.filters.area).toEqual(area);
  });

  test('a child under two parents is named in full by the skip', () => {
    expect(inEnglish(modelSearch().select('lease', '1-2个月').note)).toContain(
      '可短签/1-2个月, 月租/1-2个月',
    );
  });

  test('an unknown child of a real parent is not available, with the nearest ones', () => {
    const skip = modelSearch().select('area', '西湖/翠园');
    expect(skip.reason).toBe('option_not_available');
    expect(inEnglish(skip.note)).toContain('Nearest: 西湖/翠苑');
  });
});

test('skips come in their order: conflict, not available, already applied', () => {
  const search = modelSearch();
  search.select('area', '西湖');
  expect(search.select('metro', '无此线').reason).toBe('location_mode_conflict');
  expect(search.select('metro', '2号线', false).reason).toBe('already_applied');
  expect(search.run({ kind: 'reset', field: 'layout' }).reason).toBe('option_not_available');
  expect(search.run({ kind: 'reset', field: 'rent' }).reason).toBe('already_applied');
});

test('the price that 类型 drops is applied again, and a row that goes is reported', () => {
  const search = modelSearch();
  search.select('rental_type', '整租');
  search.select('layout', '1居');
  search.select('rent', '１０００ 元以下');
  expect(search.select('rental_type', '合租').dropped).toEqual({ layout: ['1居'] });
  expect(search.filters).toEqual({ rental_type: ['合租'], rent: { min: 0, max: 1000 } });
});

test('the last 100 checkpoints stay valid, also after a restore', () => {
  const search = modelSearch();
  for (let max = 1; max <= 101; max++) {
    search.run({ kind: 'range', field: 'rent', range: { max } });
  }
  expect(search.run({ kind: 'restore', checkpoint: 'c1' }).error.code).toBe('checkpoint_not_found');
  search.run({ kind: 'restore', checkpoint: 'c3' });
  expect(search.filters).toEqual({ rent: { min: 0, max: 2 } });
  search.run({ kind: 'restore', checkpoint: 'c101' });
  expect(search.filters).toEqual({ rent: { min: 0, max: 100 } });
});

test('a stale version names the current one', () => {
  expect(shown(modelSearch().run({ kind: 'sort', sort: 'price_asc' }, 4).error)).toMatchObject({
    code: 'version_conflict',
    message: expect.stringContaining('is 1, not 4'),
  });
});

describe('expected_filters', () => {
  const shown = toConditions({
    area: ['西湖/翠苑', '西湖/古荡'],
    floor_area: ['40-60㎡'],
    rent: { min: 0, max: 3000 },
    other: [{ field_id: '宠物', values: ['猫'] }],
  });

  test.each([
    { area: ['西湖/古荡', '西湖/翠苑'] },
    { rent: { max: 3000 }, floor_area: ['40～60 m²'] },
    { metro: [], location: '', sort: 'default', status: ['不限'] },
    { other: [{ field_id: '宠物', values: ['猫'] }] },
  ])('%j matches', (expected) => expect(mismatches(expected, shown)).toEqual([]));

  test.each([
    [
      { area: ['西湖'] },
      { field_id: 'area', expected: ['西湖'], actual: ['西湖/翠苑', '西湖/古荡'] },
    ],
    [{ rent: {} }, { field_id: 'rent', expected: {}, actual: { min: 0, max: 3000 } }],
    [{ sort: 'price_asc' }, { field_id: 'sort', expected: 'price_asc', actual: 'default' }],
    [{ location: '文三路' }, { field_id: 'location', expected: '文三路', actual: '' }],
  ])('%j does not', (expected, mismatch) =>
    expect(mismatches(expected, shown)).toEqual([mismatch]),
  );

  test('an unknown field is refused with the nearest real one', () => {
    expect(inEnglish(parseArguments(filtersSchema, { orientaton: ['南'] }).error.note)).toContain(
      'nearest first: orientation',
    );
  });
});

test('bands read as their bounds', () => {
  expect(['1000元以下', '1000-1500元', '4000~8000元', '9000元以上', '1居'].map(bandRange)).toEqual([
    { min: 0, max: 1000 },
    { min: 1000, max: 1500 },
    { min: 4000, max: 8000 },
    { min: 9000 },
    undefined,
  ]);
});

test('the nearest label may be a child', () => {
  expect(nearest('翠园', ['滨江', '西湖', '西湖/翠苑'], 1)).toEqual(['西湖/翠苑']);
});
