import { describe, expect, test } from 'vitest';
import { TOOLS } from '../src/tools/index.ts';
import { inProcess, searchWith } from './clients.ts';

const opened = async (switches = {}, options = {}) => {
  const server = await inProcess(switches, options);
  return { ...server, ...(await searchWith(server.call, { city: 'hangzhou' })) };
};

test('each change tool applies, and a checkpoint undoes them all', async () => {
  const { created, read, change } = await opened();
  expect(created).toMatchObject({
    city: '杭州',
    state_version: 1,
    session_id: expect.stringMatching(/^[0-9a-f]{32}$/),
  });
  const { checkpoint } = await change('search_location', { keyword: '翠苑' });
  await change('select_filter_option', { field_id: 'orientation', option: '南' });
  await change('set_filter_range', { minimum: 1000 });
  await change('set_sort', { sort: 'area_asc' });
  const { current_filters } = await change('reset_filter', { field_id: 'location' });
  expect(current_filters).toEqual({ orientation: ['南'], rent: { min: 1000 }, sort: 'area_asc' });
  expect((await read('get_filter_schema', { field_id: 'orientation' })).fields).toEqual([
    {
      field_id: 'orientation',
      label: '朝向',
      control: 'multi',
      options: ['南', '东', '北', '西'],
      selected: ['南'],
    },
  ]);
  expect(await read('get_results', { limit: 4, page: 2 })).toMatchObject({
    more_on_page: 25,
    page: 2,
    filters_verified: true,
  });
  const restored = await read('restore_checkpoint', { checkpoint, state_version: 6 });
  expect([restored.state_version, restored.current_filters]).toEqual([7, {}]);
});

test.each([
  ['set_sort', { sort: 'price_asc', expected_version: 9 }, /^version_conflict: .* is 1,/],
  ['set_sort', { sort: 'price_asc' }, /^invalid_argument: .*expected_version/],
  ['set_sort', { sort: 'cheap', expected_version: 1 }, /^invalid_argument: sort: .*price_asc/],
  [
    'set_filter_range',
    { minimum: 3000, maximum: 2000, expected_version: 1 },
    /^invalid_argument: .*above the maximum/,
  ],
  ['set_filter_range', { expected_version: 1 }, /^invalid_argument: Give a minimum/],
  [
    'set_filter_range',
    { minimum: 1, max: 2000, expected_version: 1 },
    /^invalid_argument: .*"max" \(nearest first: maximum/,
  ],
  [
    'set_filter_range',
    { maximum: '三四千', expected_version: 1 },
    /^invalid_argument: maximum.*"3k"/,
  ],
  [
    'search_location',
    { keyword: '　\u200b', expected_version: 1 },
    /^invalid_argument: The keyword is empty/,
  ],
  [
    'search_location',
    { keyword: '路'.repeat(101), expected_version: 1 },
    /^invalid_argument: keyword: .*100/,
  ],
  ['search_location', { expected_version: 1 }, /^invalid_argument: keyword is required/],
  ['restore_checkpoint', { checkpoint: 'x', expected_version: 1 }, /^checkpoint_not_found: /],
  ['get_filter_schema', { field_id: 'rentaltype' }, /^invalid_argument: .*Nearest: rental_type/],
  [
    'get_results',
    { expected_filters: { heat: ['x'] } },
    /^invalid_argument: .*nearest first: heating/,
  ],
  ['get_results', { session_id: 'nope' }, /^session_not_found: /],
  ['get_result', {}, /^invalid_argument: .*Nearest: get_results/],
])('%s with %j is an error in the one form', async (tool, input, message) => {
  await expect((await opened()).read(tool, input)).rejects.toThrow(message);
});

test('searches are limited in number, and closing one makes room', async () => {
  const { call, read } = await opened({}, { maxSessions: 1 });
  await expect(call('create_search_session', { city: '北京' })).rejects.toThrow(
    /^too_many_sessions: /,
  );
  expect([await read('close_search_session'), await read('close_search_session')]).toEqual([
    { closed: true },
    { closed: false },
  ]);
  await expect(call('create_search_session', { city: '西安' })).rejects.toThrow(
    /^invalid_argument: .*北京, 上海/,
  );
  expect((await call('create_search_session', { city: '北京', url: null })).city).toBe('北京');
});

describe('what models really send', () => {
  test('is read as the clean form', async () => {
    const { read, change } = await opened();
    await read('select_filter_option', {
      expected_version: '1',
      state_version: null,
      field_id: ' 类型 ',
      option: ['整租'],
      selected: 'True',
    });
    await read('select_filter_option', {
      expected_version: '２',
      field_id: 'floor_area',
      option: '４０～６０ m²',
      selected: null,
    });
    await read('set_filter_range', {
      expected_version: 3,
      field_id: null,
      minimum: '',
      maximum: '¥8,000元',
    });
    await read('set_sort', { expected_version: 4, sort: 'Price-Asc ' });
    const expected_filters =
      '{"rental_type": "整租", "floor_area": "[\\"40-60m²\\"]", "rent": {"min": null, "max": "8000"}, "area": null}';
    const results = await read('get_results', {
      expected_filters,
      limit: '3',
      page: null,
      expected_version: 5,
    });
    expect(results.current_filters).toEqual({
      rental_type: ['整租'],
      floor_area: ['40-60㎡'],
      rent: { min: 0, max: 8000 },
      sort: 'price_asc',
    });
    expect([results.filters_verified, results.items.length]).toEqual([true, 3]);
    expect(
      (await change('search_location', { expected_version: 5, keyword: 68 })).current_filters
        .location,
    ).toBe('68');
  });

  test('an unknown label or field is a skip that names the nearest', async () => {
    const { change } = await opened();
    expect(
      (await change('select_filter_option', { field_id: 'area', option: '滨江道' })).message,
    ).toContain('Nearest: 滨江,');
    expect((await change('reset_filter', { field_id: 'orientaton' })).message).toContain(
      'Nearest: orientation,',
    );
  });
});

describe('what is advertised', () => {
  const ALLOWED = [
    'type',
    'description',
    'default',
    'enum',
    'minimum',
    'maximum',
    'minItems',
    'maxItems',
    'items',
    'properties',
    'required',
  ];
  function expectPortable(schema, path) {
    expect(
      Object.keys(schema).filter((key) => !ALLOWED.includes(key)),
      path,
    ).toEqual([]);
    expect(['object', 'array', 'string', 'number', 'integer', 'boolean'], path).toContain(
      schema.type,
    );
    if (schema.type === 'array') {
      expectPortable(schema.items, `${path}[]`);
    }
    if (schema.type !== 'object') {
      return;
    }
    expect(Object.keys(schema.properties).length, path).toBeGreaterThan(0);
    for (const [name, part] of Object.entries(schema.properties)) {
      expectPortable(part, `${path}.${name}`);
    }
  }

  test.each([
    ['all', 26, 27_000],
    ['renter', 16, 21_000],
    ['original', 11, 9000],
  ])(
    '%s is %i tools under %i bytes, portable and described, and speaks of no other tool',
    async (toolSet, count, budget) => {
      const { client, tools } = await inProcess({}, {}, undefined, toolSet);
      const shown = tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        inputSchema,
      }));
      expect(shown).toHaveLength(count);
      expect(Buffer.byteLength(JSON.stringify(shown))).toBeLessThan(budget);
      for (const { name, inputSchema } of tools) {
        expectPortable(inputSchema, name);
        for (const [argument, { description }] of Object.entries(inputSchema.properties)) {
          expect(description, `${name}.${argument}`).toBeTruthy();
        }
      }
      const told = JSON.stringify([shown, client.getInstructions()]);
      const named = TOOLS.filter(({ name }) => told.includes(name));
      expect(named).toHaveLength(count);
    },
  );

  test('a tool that the set leaves out cannot be called, and the reply says why', async () => {
    const { call, client } = await inProcess({}, {}, undefined, 'original');
    await expect(call('list_watches')).rejects.toThrow('ZIROOM_TOOLS=original');
    expect(client.getServerCapabilities()).toEqual({ tools: {} });
  });

  test('only tools that change nothing say so, and only those that discard are destructive', async () => {
    const { tools } = await inProcess();
    const having = (hint) =>
      tools
        .filter((tool) => tool.annotations[hint])
        .map((tool) => tool.name)
        .sort();
    expect(having('readOnlyHint')).toEqual([
      'appraise_home',
      'compare_listings',
      'get_commute',
      'get_filter_schema',
      'get_listing_detail',
      'get_market',
      'get_results',
      'list_watches',
      'read_page_part',
      'search_listings',
    ]);
    expect(having('destructiveHint')).toEqual([
      'close_search_session',
      'delete_watch',
      'get_recent',
      'mark_listing',
      'set_alerts',
    ]);
  });

  test('the instructions teach all nine steps', async () => {
    expect((await inProcess()).client.getInstructions().match(/^\d\. /gm)).toHaveLength(9);
  });
});
