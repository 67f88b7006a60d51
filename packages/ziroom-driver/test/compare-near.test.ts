import { expect, test } from 'vitest';
import { failing, inMemory, must, scratchFolder } from './harness.ts';

function twoRooms() {
  const { site, ziroom } = inMemory({}, { dataDir: scratchFolder() });
  const urls = site
    .rooms('北京')
    .slice(0, 2)
    .map(({ id }) => `www.ziroom.com/x/${id}.html`);
  return { ziroom, urls };
}

test('a map link gives the distances that its coordinates give', async () => {
  const { ziroom, urls } = twoRooms();
  const distances = async (where) =>
    (await must(ziroom.compareListings({ urls, ...where }))).listings.map(
      (row) => row.distance_to_near_m,
    );
  const byPoint = await distances({ near: { lng: 116.306, lat: 40.053, system: 'GCJ-02' } });
  expect(byPoint).toEqual([expect.any(Number), expect.any(Number)]);
  expect(
    await distances({
      near_place: 'https://uri.amap.com/marker?position=116.306,40.053&name=公司',
    }),
  ).toEqual(byPoint);
});

test('a page measures to a station by its name, and an unknown place is refused', async () => {
  const { ziroom, urls } = twoRooms();
  const { html } = await must(ziroom.makePage({ urls, near_place: '西二旗' }));
  expect(html).toContain('到西二旗站（直线）');
  const refused = await failing(ziroom.compareListings({ urls, near_place: '不存在大厦' }));
  expect(refused.code).toBe('invalid_argument');
});

test('a commute by bicycle states its speed, and claims no metro ride', async () => {
  const { ziroom, urls } = twoRooms();
  const request = { urls, commute: [{ to: '西二旗', mode: 'bike' }] };
  const { report_markdown } = await must(ziroom.compareListings(request));
  const { html } = await must(ziroom.makePage(request));
  for (const text of [report_markdown, html]) {
    expect(text).toMatch(/骑车按每小时.*OpenStreetMap/);
    expect(text).not.toContain('按地铁加步行');
  }
  expect(html).toContain('mode=ride');
});
