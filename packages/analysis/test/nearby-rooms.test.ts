import { expect, test } from 'vitest';
import { nearbyContests } from '../src/fair-rent/nearby-rooms.ts';

const HOME = { station: '上地', rental_type: '合租', area: 10, rent: 3000 };
const card = (url, facts) => ({
  name: '合租·花园3居室-南卧',
  url,
  kind: 'room',
  rent: 2800,
  rent_unit: 'month',
  area: 20,
  tags: [],
  ...facts,
});

test('no room wins that cannot be had, or whose rent is unread or only lowered by a promotion', () => {
  const cards = [
    card('free', { area: 11 }),
    card('reserved', { status: '已预订' }),
    card('ends soon', { tags: ['最多签至2027/01/19'] }),
    card('ends soon by its page'),
    card('gone'),
    card('promoted', { rent: 3200, promo_rent: 2900 }),
    card('unread', { rent: null }),
  ];
  const details = {
    'ends soon by its page': { title: '', tags: ['最多签至2027/01/19'], payments: [] },
    gone: 'gone',
  };
  const rooms = { cards, detailOf: ({ url }) => details[url] };
  const { largest } = nearbyContests(HOME, { today: '2026-12-29' });
  expect(largest.winners(rooms).map((room) => room.card.url)).toEqual(['free']);
  expect(largest.unpriced(rooms).map(({ url }) => url)).toEqual(['unread']);
});
