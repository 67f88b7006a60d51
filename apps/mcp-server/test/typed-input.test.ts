import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { REAL_METRO_FOLDER } from '@ziroom/driver/testing';
import { Command } from 'commander';
import { afterAll, describe, expect, test } from 'vitest';
import { addSearchFlags } from '../src/cli/search-flags.ts';
import { httpServer, inProcess } from './clients.ts';

/** Nothing, with a warning, where the file is missing. */
function collectedPairs(name) {
  const file = new URL(`../../../../shared/${name}`, import.meta.url);
  if (existsSync(file)) {
    return JSON.parse(readFileSync(file, 'utf8'));
  }
  if (process.env.CI) {
    throw new Error(`CI needs ../shared/${name}`);
  }
  console.warn(`SKIPPED: collected typed inputs, since ../shared/${name} is missing`);
  return [];
}

const scratch = mkdtempSync(join(tmpdir(), 'ziroom-typed-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
const start = (options = {}) =>
  inProcess({}, { dataDir: mkdtempSync(join(scratch, 'data-')), ...options });

const LIBRARY = {
  search_listings: (ziroom, { toolCallId: _, ...request }) => ziroom.searchListings(request),
  create_watch: (ziroom, request) => ziroom.createWatch(request),
  check_watches: (ziroom, request) => ziroom.checkWatches(request),
  compare_listings: (ziroom, request) => ziroom.compareListings(request),
  get_commute: (ziroom, request) => ziroom.getCommute(request),
  get_market: (ziroom, request) => ziroom.getMarket(request),
  get_listing_detail: (ziroom, { url, timeout_seconds, retries }) =>
    ziroom.getListing(url, { timeoutSeconds: timeout_seconds, retries }),
};

/** What a reply says, without its times, names and the notes on how it was asked. */
const ESSENCE = {
  search_listings: ({ items, unapplied, filters_verified, served_by, coverage }) => ({
    items,
    unapplied,
    filters_verified,
    served_by,
    matched: coverage.matched,
  }),
  create_watch: ({ kind, listings, rules }) => ({ kind, listings, rules }),
  check_watches: ({ watches }) => watches,
  compare_listings: ({ listings, failures }) => ({ listings, failures }),
  get_listing_detail: ({ listing }) => listing,
  get_commute: ({ journeys, stations }) => ({
    journeys: journeys?.map(({ minutes, ride_minutes, changes }) => ({
      minutes,
      ride_minutes,
      changes,
    })),
    stations,
  }),
  get_market: ({ groups }) => groups,
};

async function expectSameResult({ tool, typed, clean }, options = {}) {
  const { call, ziroom } = await start(options);
  const expected = ESSENCE[tool](await call(tool, clean));
  expect(ESSENCE[tool](await call(tool, typed))).toEqual(expected);
  const renamed = typed.name ? { ...typed, name: 'through the library' } : typed;
  expect(ESSENCE[tool]((await LIBRARY[tool](ziroom, renamed))._unsafeUnwrap())).toEqual(expected);
  return expected;
}

const COLLECTIONS = {
  'typed-inputs.json': {},
  'typed-places.json': { metroUrl: REAL_METRO_FOLDER },
};

for (const [name, options] of Object.entries(COLLECTIONS)) {
  const pairs = collectedPairs(name);
  describe.skipIf(pairs.length === 0)(name, () => {
    test.each(pairs.map((pair, index) => [index, JSON.stringify(pair.typed).slice(0, 120), pair]))(
      '%i %s',
      (_, __, pair) => expectSameResult(pair, options),
    );
  });
}

test.each([
  ['上海', { area: '上海市浦东新区张江' }, { area: ['浦东/张江'] }],
  ['上海', { area: '静安静安寺' }, { area: ['静安/静安寺'] }],
  ['深圳', { area: '南山区、福田区' }, { area: ['南山', '福田'] }],
  ['杭州', { area: '西湖区 翠苑商圈' }, { area: ['西湖/翠苑'] }],
  ['南京', { metro: '地铁二号线奥体东站' }, { metro: ['2号线/奥体东'] }],
  ['成都', { metro: '4号线 成都西' }, { metro: ['4号线/成都西站'] }],
  [
    '武汉',
    { rental_type: '单间', rent: '1千2以内' },
    { rental_type: ['合租'], rent: { max: 1200 } },
  ],
  ['广州', { layout: '两房一厅' }, { rental_type: ['整租'], layout: ['2居'] }],
  [
    '天津',
    { orientation: '南向 朝东', features: '电梯' },
    { orientation: ['南', '东'], features: ['有电梯'] },
  ],
  [
    '苏州',
    { area: '苏州工业园区', rent: '1-2k' },
    { area: ['工业园区'], rent: { min: 1000, max: 2000 } },
  ],
])('%s %j', async (city, typed, clean) => {
  const { items } = await expectSameResult({
    tool: 'search_listings',
    typed: { city, filters: typed },
    clean: { city, filters: clean },
  });
  expect(items.length).toBeGreaterThan(0);
});

test('a reinterpretation is told once, by a tool and by the library', async () => {
  const { call, ziroom } = await start();
  const request = { city: '武汉', filters: { layout: ['1居'], rent: { max: '5k' } } };
  const library = (await ziroom.searchListings(request))._unsafeUnwrap();
  for (const { warnings } of [await call('search_listings', request), library]) {
    expect(warnings.filter((warning) => /read as|implies/.test(warning))).toEqual([
      'filters.rent.max "5k" was read as 5000.',
      'rental_type was set to 整租, which the layout implies.',
    ]);
  }
});

test('the step tools take typed input, and say how', async () => {
  const { call } = await start();
  const { session_id, current_url } = await call('create_search_session', {
    city: '武汉',
    url: '',
  });
  const option = { field_id: 'metro', option: '二号线街道口站', state_version: 0 };
  const selected = await call('select_filter_option', {
    session_id,
    expected_version: 1,
    ...option,
  });
  expect(selected.current_url).not.toBe(current_url);
  expect(selected.warnings).toEqual(['metro "二号线街道口站" was read as "2号线/街道口".']);
  const range = { session_id, expected_version: 2, field_id: '', minimum: 0, maximum: '1千5' };
  expect((await call('set_filter_range', range)).warnings).toEqual([
    'maximum "1千5" was read as 1500.',
  ]);
  const verified = async (expected_filters) =>
    (await call('get_results', { session_id, expected_filters, page: 0 })).filters_verified;
  expect(await verified({ metro: '二号线街道口站', rent: '1500以内' })).toBe(true);
  expect(await verified({ metro: [] })).toBe(false);
  expect(await verified({ rent: {} })).toBe(false);
});

test('fillers do not turn the watch of a listing into a search', async () => {
  const { call } = await start();
  const watch = await call('create_watch', {
    name: '一套',
    city: '',
    url: 'https://www.ziroom.com/x/700000007.html',
    filters: { location: '', area: [], other: [{ field_id: '', values: [] }] },
    rules: { exclude_top_floor: false, required_tags: [] },
  });
  expect(watch.kind).toBe('listing');
});

test.each(['', null, '{}'])('arguments may be %j', async (sent) => {
  const { client } = await start();
  const request = { method: 'tools/call', params: { name: 'list_watches', arguments: sent } };
  const { structuredContent } = await client.request(request, CallToolResultSchema);
  expect(structuredContent.watches).toEqual([]);
});

test('any HTTP client that accepts JSON is answered', async () => {
  const { url } = await httpServer({});
  const statusFor = async (accept) => {
    const headers = { accept, 'content-type': 'application/json' };
    const body = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
    return (await fetch(url, { method: 'POST', headers, body })).status;
  };
  const accepts = ['application/json', '*/*', 'text/plain, */*;q=0.1', 'text/html'];
  expect(await Promise.all(accepts.map(statusFor))).toEqual([200, 200, 200, 406]);
});

test('the flags of a search pass their values on as typed', () => {
  const command = new Command();
  const readRequest = addSearchFlags(command);
  const flags = '--rent 2k-3k --lease-months 半年 --commute 西二旗：45 --commute 116.3,40.05';
  command.parse([...flags.split(' '), '--include-rejected'], { from: 'user' });
  expect(readRequest()).toEqual({
    filters: { rent: '2k-3k' },
    rules: { lease_months: '半年' },
    commute: [{ to: '西二旗', max_minutes: '45' }, { to: '116.3,40.05' }],
    include_rejected: true,
  });
});
