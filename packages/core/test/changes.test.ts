import { expect, test } from 'vitest';
import { reconcile } from '../src/index.ts';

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
  ['comes, goes and returns', [[], seen(), [], [], seen({ rent: 1400 })], ['new', 'gone', '', 'returned']],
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
  ['stays while it cannot be judged', [seen(), seen({ matches: undefined }), seen({ matches: false })], ['', 'gone']],
  ['is not new if it was there unjudged from the start', [seen({ matches: undefined }), seen()], ['']],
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
