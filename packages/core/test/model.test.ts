import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toFilters } from '../src/conditions.ts';
import { mismatches } from '../src/verify.ts';
import { modelSearch } from './model-search.ts';
import { ROWS } from './model-site.ts';

const choices = Object.entries(ROWS).flatMap(([field, parents]) =>
  Object.entries(parents)
    .flatMap(([parent, children]) => [
      parent,
      ...children.map((child) => `${parent}/${child}`),
      `${parent}/无此处`,
    ])
    .concat('不限')
    .map((option) => ({ field, option })),
);
const fields = [...Object.keys(ROWS), 'location', 'rent', 'sort'];
const command = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(fc.constantFrom(...choices), fc.constantFrom(true, true, true, false))
      .map(([choice, selected]) => ({ kind: 'select', ...choice, selected })),
  },
  fc.constantFrom('文三路', '滨江', ' ').map((keyword) => ({ kind: 'locate', keyword })),
  fc
    .constantFrom({ max: 3000 }, { min: 2000 }, { min: 9, max: 1 })
    .map((range) => ({ kind: 'range', field: 'rent', range })),
  fc
    .constantFrom('price_asc', 'price_desc', 'area_asc', 'default')
    .map((sort) => ({ kind: 'sort', sort })),
  fc.constantFrom(...fields).map((field) => ({ kind: 'reset', field })),
  fc
    .integer({ min: 1, max: 12 })
    .map((version) => ({ kind: 'restore', checkpoint: `c${version}` })),
);
// Half of the runs start with a 户型, the one condition that this site stops offering.
const withLayout = [
  { kind: 'select', field: 'rental_type', option: '整租', selected: true },
  { kind: 'select', field: 'layout', option: '1居', selected: true },
];
const commands = fc
  .tuple(fc.constantFrom([], withLayout), fc.array(command, { minLength: 10, maxLength: 40 }))
  .map((parts) => parts.flat());

const FAULTS = {
  none: (asked) => asked,
  ignores: (_asked, before) => before,
  forgetsAll: () => new Map(),
  forgetsOne: (asked) => new Map([...asked].slice(1)),
  addsOne: (asked) => new Map([...asked, ['宠物', ['猫']]]),
  fails: () => undefined,
};
const faults = fc.array(fc.constantFrom(...Object.keys(FAULTS), ...Array(12).fill('none')), {
  minLength: 1,
  maxLength: 60,
});

const pairs = (conditions) =>
  [...conditions]
    .flatMap(([id, values]) => values.map((value) => `${id}=${JSON.stringify(value)}`))
    .sort();
const fieldOf = (sent) => ({ locate: 'location', sort: 'sort' })[sent.kind] ?? sent.field;

test('over any commands and site misbehaviour, the machine keeps its promises', () => {
  const seen = { applied: 0, skipped: 0, failed: 0, restored: 0, dropped: 0 };
  const property = fc.property(commands, faults, fc.boolean(), (sequence, script, chips) => {
    let load = 0;
    const search = modelSearch({
      chips,
      misbehave: (...pages) => FAULTS[script[load++ % script.length]](...pages),
    });
    const history = new Map();
    for (const sent of sequence) {
      const before = search.state;
      const outcome = search.run(sent, before.version);
      const after = search.state;
      if (!outcome.applied) {
        seen[outcome.error ? 'failed' : 'skipped'] += 1;
        expect(after).toBe(before);
        continue;
      }
      seen.applied += 1;
      expect(after.version).toBe(before.version + 1);
      expect(
        ['location', 'area', 'metro'].filter((id) => after.conditions.has(id)).length,
      ).toBeLessThanOrEqual(1);
      history.set(outcome.checkpoint, pairs(before.conditions));
      if (sent.kind === 'restore') {
        seen.restored += 1;
        expect(pairs(after.conditions)).toEqual(history.get(sent.checkpoint));
        continue;
      }
      const others = (conditions) =>
        pairs(conditions).filter((pair) => !pair.startsWith(`${fieldOf(sent)}=`));
      const dropped = others(Object.entries(outcome.dropped));
      expect([...others(after.conditions), ...dropped].sort()).toEqual(others(before.conditions));
      if (dropped.length > 0) {
        seen.dropped += 1;
        expect(mismatches(toFilters(after.intended), after.conditions)).not.toEqual([]);
      }
    }
  });
  fc.assert(property, { seed: 20_26, numRuns: 400 });
  for (const count of Object.values(seen)) {
    expect(count).toBeGreaterThan(5);
  }
});

test('on a site that behaves, every change is made, or is skipped for a true reason', () => {
  let made = 0;
  const property = fc.property(commands, fc.boolean(), (sequence, chips) => {
    const search = modelSearch({ chips });
    for (const sent of sequence) {
      const { applied, reason = '' } = search.run(sent);
      expect(reason).not.toMatch(/retain/);
      const isSelection = sent.kind === 'select' && sent.option !== '不限';
      if (isSelection && (applied || reason === 'already_applied')) {
        const held = search.state.conditions.get(sent.field) ?? [];
        const holds = held.some((value) => `${value}/`.startsWith(`${sent.option}/`));
        expect(holds, JSON.stringify(sent)).toBe(sent.selected);
        made += applied ? 1 : 0;
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
  expect(made).toBeGreaterThan(500);
});
