import { expect, test } from 'vitest';
import { reconcile } from '../src/watch-changes.ts';

const seen = (facts = {}) => [
  {
    url: 'https://wh.ziroom.com/x/1.html',
    name: 'a',
    matches: true,
    rent: 1500,
    rent_unit: 'month',
    status: '待释放',
    ...facts,
  },
];
const unread = { rent: undefined, rent_unit: undefined, status: undefined };

test.each([
  [
    'comes, goes and returns',
    [[], seen(), [], [], seen({ rent: 1400 })],
    ['new', 'gone', '', 'returned'],
  ],
  [
    'is repriced and released at once',
    [seen(), seen({ rent: 1400, status: '可签约' })],
    ['rent_changed status_changed'],
  ],
  [
    'keeps its facts while they are unread',
    [seen(), seen(unread), seen(), seen(unread), seen({ rent: 1 })],
    ['', '', '', 'rent_changed'],
  ],
  ['has no change in a first readable rent', [seen(unread), seen()], ['']],
  ['turns to a daily rent', [seen(), seen({ rent_unit: 'day' })], ['rent_changed']],
  [
    'stays while it cannot be judged',
    [seen(), seen({ matches: undefined }), seen({ matches: false })],
    ['', 'gone'],
  ],
  [
    'is not new if it was there unjudged from the start',
    [seen({ matches: undefined }), seen()],
    [''],
  ],
  ['is new once judged, if it came later', [[], seen({ matches: undefined }), seen()], ['', 'new']],
])('a listing that %s', (_, [first, ...later], expected) => {
  let { snapshot, changes } = reconcile(undefined, first, '0');
  expect(changes).toEqual([]);
  const reported = later.map((sightings, round) => {
    ({ snapshot, changes } = reconcile(snapshot, sightings, String(round + 1)));
    return changes.map(({ kind }) => kind).join(' ');
  });
  expect(reported).toEqual(expected);
});

test('a reading that proves no absence makes gone only what it saw failing', () => {
  const { snapshot } = reconcile(undefined, seen(), '0');
  const partly = (sightings) => reconcile(snapshot, sightings, '1', { provesAbsence: false });
  expect(partly([])).toEqual({ snapshot, changes: [] });
  expect(partly(seen({ matches: false })).changes).toMatchObject([{ kind: 'gone' }]);
});

test('a listing in an earlier gap is possibly missed, unless it was seen before', () => {
  const flagAfter = (first) => {
    const { snapshot } = reconcile(undefined, first, '0');
    const [change] = reconcile(snapshot, seen({ inEarlierGap: true }), '1').changes;
    return [change.kind, change.possibly_missed];
  };
  expect(flagAfter([])).toEqual(['new', true]);
  expect(flagAfter(seen({ matches: false }))).toEqual(['new', undefined]);
});

test('a gone listing is forgotten by when it went, not by when it came', () => {
  const { snapshot } = reconcile(reconcile(undefined, seen(), '0').snapshot, [], '5');
  expect(reconcile(snapshot, [], '9', { forgetBefore: '4' }).snapshot).toHaveLength(1);
  expect(reconcile(snapshot, [], '9', { forgetBefore: '6' }).snapshot).toEqual([]);
});
