import { expect, test } from 'vitest';
import { daysAfter } from '../src/calendar.ts';
import { FakeSite } from '../src/site.ts';

const HOME = 'https://www.ziroom.com';

function pageOf(site: FakeSite, path: string) {
  return String(site.answer({ url: HOME + path }).body);
}

function texts(html: string, pattern: RegExp) {
  return [...html.matchAll(pattern)].map((match) => match[1]);
}

const tagsOn = (html: string) => texts(html, /<span class="tag">(.*?)<\/span>/g).slice(0, -1);
const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

/** A site of one shared room with these facts, with its card and its detail page. */
function oneRoom(facts: object, switches = {}) {
  const site = new FakeSite({ roomsACity: 1, recommendations: false, ...switches });
  const plain = { type: '合租', status: '可签约', lease: '长租1年', tags: [], daily: false };
  const unset = { promoRent: undefined, availableFrom: undefined, leaseEndsBy: undefined };
  const room = Object.assign(site.rooms('北京')[0], plain, unset, facts);
  return { site, room, card: pageOf(site, '/z/'), detail: pageOf(site, `/x/${room.id}.html`) };
}

test('days are counted as the calendar has them', () => {
  for (let days = 0; days < 900; days++) {
    expect(daysBetween('2026-12-25', daysAfter('2026-12-25', days))).toBe(days);
  }
});

test('many homes are free now, and the rest from late December into spring', () => {
  const rooms = new FakeSite().rooms('北京');
  const dates = rooms.flatMap(({ availableFrom }) => availableFrom ?? []).sort();
  expect(dates.length / rooms.length).toBeCloseTo(0.5, 1);
  expect(dates[0]).toMatch(/^2026-12-2/);
  expect(dates.at(-1)).toMatch(/^2027-04/);
  expect(new Set(dates).size).toBeGreaterThan(100);
});

test('the move-in date is on the card and on the detail page', () => {
  const later = oneRoom({ availableFrom: '2027-02-03' });
  expect(later.card).toContain('<div class="tip-info">预计2027-02-03可入住</div>');
  expect(later.detail).toContain('>预计2027-02-03可入住<');
  const now = oneRoom({});
  expect(now.card).not.toContain('tip-info');
  expect(now.detail).toContain('>随时入住<');
});

test.each([
  [{}, 2026, '可长租1年', []],
  [{ type: '整租' }, 2023, '可长租1年 | 可签约至2027-12-24', []],
  [{ lease: '长租1年以上/长租2年' }, 2026, '可长租2年', []],
  [
    { lease: '可短签/2-4个月', leaseEndsBy: '2027-03-01' },
    2026,
    '可短签2-4个月 | 可签约至2027-03-01',
    ['可短签2-4个月', '最多签至2027/03/01'],
  ],
])('the lease %j is worded in %i as %s', (facts, year, wording, tags) => {
  const { card, detail } = oneRoom(facts, { year });
  expect(detail).toContain(`签约时长</span><span class="info_value">${wording}<`);
  expect(tagsOn(detail)).toEqual(tags);
  expect(tags.filter((tag) => !card.includes(`<span>${tag}</span>`))).toEqual([]);
});

test('the lease filter finds the homes tagged so, and each has time for its lease', () => {
  const site = new FakeSite({ roomsACity: 300 });
  const [href] = texts(pageOf(site, '/z/'), /href="([^"]*)">4-7个月</g);
  const found = site.truth(`https:${href}`).all.filter(({ type }) => type !== '自如寓');
  const tagged = site
    .rooms('北京')
    .filter(({ id }) => tagsOn(pageOf(site, `/x/${id}.html`)).includes('可短签4-7个月'));
  expect(found).toEqual(tagged);

  const ending = found.filter(({ leaseEndsBy }) => leaseEndsBy);
  expect(ending.length).toBeGreaterThan(3);
  for (const { availableFrom = '2026-12-25', leaseEndsBy } of ending) {
    expect(daysBetween(availableFrom, leaseEndsBy)).toBeGreaterThanOrEqual(4 * 31);
  }
});

test('a vacant room has a page, which lists the first room as vacant', () => {
  const otherRooms = [1, 2, 3].map((n) => ({ rent: 2000 + n, area: 9 + n, facing: '西' }));
  const facts = { others: ['空', '女', '空'], otherRooms, bedrooms: 4, area: 17.5, facing: '东' };
  const { site, room, detail } = oneRoom(facts);
  const vacantLinks = (html: string) => texts(html, /<li class="rent"><a href="(.*?)"/g);
  const links = vacantLinks(detail);
  expect(links).toEqual([`/x/${room.id}0.html`, `/x/${room.id}2.html`]);
  expect(detail).toContain('<span>12㎡</span><span>朝西</span>');

  const fourth = pageOf(site, links[1]);
  expect(fourth).toContain('4居室-04卧</h1>');
  expect(fourth).toMatch(/<dd>约12㎡<\/dd>.*<dd>朝西<\/dd>/s);
  expect(texts(fourth, /"housename">(\d+)/g)).toEqual(['01', '02', '03']);
  expect(vacantLinks(fourth)).toEqual([`/x/${room.id}.html`, links[0]]);
  expect(fourth).toContain('<span>17.5㎡</span><span>朝东</span>');
  expect(site.listing('北京', `${room.id}2`)).toMatchObject({
    rent: 2003,
    others: ['空', '空', '女'],
  });
  expect(site.answer({ url: `${HOME}/x/${room.id}1.html` }).status).toBe(404);
});

test('some flats have no roommates yet', () => {
  const empty = new FakeSite().rooms('北京').filter((r) => r.others?.every((who) => who === '空'));
  expect(empty.length).toBeGreaterThan(50);
});

test.each([
  [true, true, []],
  [true, false, ['有电梯']],
  [false, true, ['有电梯']],
])('with omitsElevatorTags %s and elevatorUntagged %s, tags are %j', (omits, untagged, tags) => {
  const facts = { floors: 18, tags: ['有电梯'], elevatorUntagged: untagged };
  const { detail } = oneRoom(facts, { omitsElevatorTags: omits });
  expect(tagsOn(detail)).toEqual(tags);
  expect(detail).toContain('电梯</span><span class="va">有<');
});
