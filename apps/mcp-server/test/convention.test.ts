// The calling convention from end to end: on the fake backend, through a browser on loopback and,
// if asked for, live.
import { expect, test } from 'vitest';
import { noBrowser, onLoopback, overStdio, searchWith } from './clients.ts';

async function publicClientSequence({ call }) {
  const { read, change } = await searchWith(call, { city: '武汉' });
  expect((await read('get_filter_schema')).fields).toContainEqual(
    expect.objectContaining({ field_id: 'rent', control: 'range' }),
  );
  expect(
    (await change('select_filter_option', { field_id: 'rental_type', option: '整租' })).applied,
  ).toBe(true);
  expect((await change('search_location', { keyword: '光谷' })).applied).toBe(true);
  expect(
    (await change('set_filter_range', { field_id: 'rent', minimum: 0, maximum: 3000 })).applied,
  ).toBe(true);
  const expected_filters = { rental_type: ['整租'], location: '光谷', rent: { min: 0, max: 3000 } };
  const { items, ...results } = await read('get_results', { limit: 10, expected_filters });
  expect(results).toMatchObject({ filters_verified: true, has_results: true, state_version: 4 });
  expect(items).toHaveLength(10);
  const room = items.find((item) => item.kind === 'room');
  const { listing } = await call('get_listing_detail', {
    url: room.url,
    timeout_seconds: 30,
    retries: 4,
    include_report: true,
  });
  expect(listing).toMatchObject({ url: room.url, rental_mode: '整租', rent: room.rent });
  expect(await read('close_search_session')).toEqual({ closed: true });
  return results;
}

/** Assumes nothing about the inventory, so that it holds on the live site too. */
async function nineSteps({ call }) {
  const { read, change } = await searchWith(call, { city: '北京' });
  const { fields } = await read('get_filter_schema');
  const district = fields.find((field) => field.field_id === 'area').options[0];
  const nowhere = await change('search_location', { keyword: 'qzxjvkwqzxjvkw' });
  if (nowhere.applied) {
    await change('restore_checkpoint', { checkpoint: nowhere.checkpoint, reason: 'empty_results' });
  }
  expect(
    await change('select_filter_option', { field_id: 'area', option: district }),
  ).toMatchObject({
    applied: true,
    has_results: true,
  });
  await change('select_filter_option', { field_id: 'rental_type', option: '合租' });
  await change('set_filter_range', { maximum: 6000 });
  await change('set_sort', { sort: 'area_desc' });
  const expected_filters = {
    location: '',
    area: [district],
    rental_type: ['合租'],
    rent: { max: 6000 },
    sort: 'area_desc',
  };
  const { items, mismatches } = await read('get_results', { expected_filters });
  expect(mismatches).toEqual([]);
  const room = items.find((item) => item.rent_unit === 'month' && !item.promo_rent);
  expect(room.rent).toBeLessThanOrEqual(6000);
  const { listing } = await call('get_listing_detail', { url: room.url });
  expect(listing.rent).toBe(room.rent);
  expect(listing.payments[0].monthly_total).toBeGreaterThanOrEqual(room.rent);
  expect(await read('close_search_session')).toEqual({ closed: true });
}

test("a public client's sequence works on the fake backend, whose results say that they are invented", async () => {
  expect(
    (await publicClientSequence(await overStdio({ ZIROOM_BACKEND: 'fake' }))).notice,
  ).toContain('Invented');
});

test.skipIf(noBrowser)(
  "a public client's sequence, and the live smoke test's walk, work through a browser",
  async () => {
    const server = await overStdio((await onLoopback()).env);
    expect((await publicClientSequence(server)).notice).toBeUndefined();
    await nineSteps(server);
  },
);

test.runIf(process.env.ZIROOM_LIVE_TEST === '1')(
  'live: the nine steps work on ziroom.com',
  { timeout: 300_000 },
  async () => {
    await nineSteps(
      await overStdio({ ...process.env, ZIROOM_BACKEND: 'playwright', ZIROOM_TRANSPORT: 'stdio' }),
    );
  },
);
