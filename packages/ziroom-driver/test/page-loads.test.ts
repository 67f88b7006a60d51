// How many loads a search takes, and that going straight there never changes its answer.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toConditions, toFilters } from '@ziroom/core';
import { FakeSite, seeded } from '@ziroom/fake-site';
import { findCityByName } from '@ziroom/list-parser';
import { describe, expect, test } from 'vitest';
import { MemoryBackend } from '../src/backends/memory/memory-backend.ts';
import { PageLoader } from '../src/loading/page-loader.ts';
import { ListTab } from '../src/reading/list-tab.ts';
import { applyStepByStep } from '../src/reading/searches/apply-conditions.ts';
import { openPlaces } from '../src/reading/searches/open-places.ts';
import { openSiteSearch } from '../src/reading/searches/open-with-sort.ts';
import { childrenOf, parentsOf } from '../src/reading/searches/place-options.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { inMemory, must, scratchFolder } from './harness.ts';

const CITY = 'https://www.ziroom.com/z/';
const { signal } = new AbortController();
const FIVE = {
  area: ['海淀/上地'],
  rental_type: ['整租'],
  layout: ['1居', '2居'],
  orientation: ['南', '东'],
  rent: { min: 0, max: 30_000 },
};

function tabOn(site, options = {}) {
  const settings = settingsFrom({ backend: 'fake', ...options });
  const loader = new PageLoader(new MemoryBackend(site), settings);
  return new ListTab(loader, findCityByName('北京').value);
}

/** `held` is the site's own record of each search that was opened. */
function searcher(site = new FakeSite({ roomsACity: 400 }), options = {}) {
  const tab = tabOn(site, options);
  const run = async (filters, plan = {}) => {
    site.log.length = 0;
    const found = await must(
      openPlaces(tab, { url: CITY, filters, sort: 'price_asc', ...plan }, signal),
    );
    const held = found.searches.map(({ page }) => site.truth(page.url).filters);
    return { ...found, held, loads: site.pageLoads().length };
  };
  const loadsOf = async (filters, plan = {}) => (await run(filters, plan)).loads;
  return { site, tab, run, loadsOf };
}

describe('loads up to the first page of results', () => {
  test.each([
    ['a keyword and a rent', { location: '上地', rent: { max: 9000 } }, {}, 1, 1],
    ['a district', { area: ['海淀'] }, {}, 2, 1],
    ['five filters', FIVE, {}, 3, 1],
    ['five filters, in an order whose code is not known', FIVE, { sort: 'price_desc' }, 3, 1],
    ['two lines', { metro: ['13号线/上地', '14号线/望京'] }, {}, 5, 2],
    ['two rental types', { rental_type: ['整租', '合租'] }, {}, 3, 2],
    ['a bare station', { metro: ['九龙山站'] }, {}, 4, 1],
    ['a bare business area', { area: ['双井'] }, {}, 6, 1],
    ['a pasted search', {}, { url: `${CITY}d1-z2/` }, 1, 1],
    ['a pasted search and a filter', { layout: ['2居'] }, { url: `${CITY}d1-z2/?p=g1` }, 2, 1],
  ])('%s', async (_, filters, plan, first, later) => {
    const { run } = searcher();
    const [cold, warm] = [await run(filters, plan), await run(filters, plan)];
    expect([cold.loads, warm.loads]).toEqual([first, later]);
    expect(warm.held).toEqual(cold.held);
    expect(warm.held[0].sort).toBe(plan.sort ?? 'price_asc');
    expect(warm.searches.flatMap((search) => search.unsetValues)).toEqual([]);
  });

  test('a label that is not offered, and a sort that is ignored, leave the ids', async () => {
    const { site, run, loadsOf } = searcher();
    await run(FIVE);
    expect(await loadsOf({ ...FIVE, heating: ['地暖'] })).toBe(1);
    site.switches.ignores = ['sort'];
    const unsorted = await run(FIVE);
    expect(unsorted).toMatchObject({
      held: [FIVE],
      loads: 2,
      searches: [{ unsetValues: [], sortFailure: undefined }],
    });
    expect(toFilters(unsorted.searches[0].view.conditions)).not.toHaveProperty('sort');
    site.switches.ignores = [];
    expect(await loadsOf(FIVE)).toBe(1);
  });

  test("a watch's check, in a later run, loads its one page", async () => {
    const site = new FakeSite({ roomsACity: 400 });
    const dataDir = scratchFolder();
    const library = () => inMemory({}, { dataDir }, {}, site).ziroom;
    const filters = { ...FIVE, area: ['上地商圈'] };
    await must(library().createWatch({ name: '上地', city: '北京', filters }));
    site.log.length = 0;
    const { watches } = await must(library().checkWatches({}));
    expect([site.pageLoads().length, watches[0].changes]).toEqual([1, []]);
    expect(watches[0].error).toBeUndefined();
  });

  test('a search, the parents and the children cost one load or none', async () => {
    const site = new FakeSite();
    const tab = tabOn(site);
    for (const _ of [1, 2]) {
      expect(await must(parentsOf(tab, 'metro', signal))).toContain('14号线');
      expect(await must(childrenOf(tab, 'metro', '14号线', signal))).toContain('望京');
    }
    const conditions = toConditions({ metro: ['14号线/望京'], sort: 'area_desc' });
    const { page } = await must(openSiteSearch(tab, conditions, signal));
    expect(page.view.conditions).toEqual(conditions);
    expect(site.pageLoads()).toHaveLength(3);
  });
});

describe('the file of ids', () => {
  test('serves a later run, and damage to it costs only loads', async () => {
    const dataDir = scratchFolder();
    const loadsInNewRun = () => searcher(undefined, { dataDir }).loadsOf(FIVE);
    expect([await loadsInNewRun(), await loadsInNewRun()]).toEqual([3, 1]);
    const folder = join(dataDir, 'fake-site');
    expect(readdirSync(folder)).toEqual(['ids-www.ziroom.com.json']);
    writeFileSync(join(folder, 'ids-www.ziroom.com.json'), '{"since":1,"ids":[');
    expect([await loadsInNewRun(), await loadsInNewRun()]).toEqual([3, 1]);
  });

  test('that cannot be written leaves the ids in memory', async () => {
    const dataDir = scratchFolder();
    mkdirSync(join(dataDir, 'fake-site', 'ids-www.ziroom.com.json'), { recursive: true });
    const { loadsOf } = searcher(undefined, { dataDir });
    expect([await loadsOf(FIVE), await loadsOf(FIVE)]).toEqual([3, 1]);
  });
});

describe.each(['all', 'active', 'chips', 'echo'])('a renumbered site (%s)', (evidence) => {
  test('gives the search that was asked for, and is learnt again', async () => {
    const { site, run, loadsOf } = searcher(new FakeSite({ roomsACity: 400, evidence }));
    for (const idSeed of [0, 1, 2]) {
      site.switches.idSeed = idSeed;
      expect((await run(FIVE)).held).toEqual([{ ...FIVE, sort: 'price_asc' }]);
      expect(await loadsOf(FIVE)).toBe(1);
    }
  });

  test('gives a pasted address the meaning that it has now', async () => {
    const { site, run } = searcher(new FakeSite({ roomsACity: 400, evidence }));
    await run({ area: ['海淀'] });
    site.switches.idSeed = 1;
    const url = `${CITY}?p=g1|2`;
    const now = site.truth(url).filters;
    const { held } = await run({ area: ['海淀', '朝阳'] }, { url });
    expect(held).toEqual(
      ['海淀', '朝阳'].map((name) => ({ ...now, area: [name], sort: 'price_asc' })),
    );
  });
});

describe('a bare name', () => {
  test.each([
    [{ metro: ['西二旗地铁站'] }, { metro: [expect.stringMatching(/线\/西二旗$/)] }],
    [{ area: ['望京商圈'] }, { area: ['朝阳/望京'] }],
    [{ area: ['龙泽'] }, { metro: ['13号线/龙泽'] }],
    [{ area: ['望京站'] }, { metro: ['14号线/望京'] }],
    [{ metro: ['双井'] }, { area: ['朝阳/双井'] }],
  ])('%j is the filter %j', async (filters, expected) => {
    const { held, notes } = await searcher().run(filters);
    expect(held).toEqual([{ ...expected, sort: 'price_asc' }]);
    expect(notes.map(({ code }) => code)).toEqual(['label_respelt']);
  });

  test('is found where the cards name no line', async () => {
    const { run } = searcher(new FakeSite({ roomsACity: 400, year: 2023 }));
    expect((await run({ metro: ['九龙山'], orientation: ['朝南'] })).filters).toEqual({
      metro: ['14号线/九龙山'],
      orientation: ['南'],
    });
  });

  test('in a large city is found by a keyword search, and then from memory', async () => {
    const { site, run } = searcher(new FakeSite({ largeTown: '北京', roomsACity: 3000 }));
    const { spot } = site.rooms('北京').findLast((room) => room.spot.lines.length === 1);
    const station = await run({ metro: [spot.station] });
    expect([station.filters.metro, station.loads]).toEqual([
      [`${spot.lines[0]}/${spot.station}`],
      4,
    ]);
    // The keyword search, a listing, the district and the search itself.
    for (const loads of [4, 1]) {
      expect(await run({ area: [spot.block] })).toMatchObject({
        filters: { area: [`${spot.district}/${spot.block}`] },
        notes: [{ code: 'label_respelt' }, { code: 'place_perhaps_partial' }],
        loads,
      });
    }
  });

  test('under two districts is searched in both', async () => {
    const site = new FakeSite({ roomsACity: 400 });
    const answer = site.answer.bind(site);
    site.answer = (request) => {
      const page = answer(request);
      const isText = typeof page.body === 'string';
      return isText ? { ...page, body: page.body.replaceAll('>沙河<', '>上地<') } : page;
    };
    const { held } = await searcher(site).run({ area: ['上地'] });
    expect(held.map(({ area }) => area)).toEqual([['海淀/上地'], ['昌平/沙河']]);
  });

  test.each([
    [{ area: ['望京'] }, '[["location","望京"]]', '?qwd=望京'],
    [{ metro: ['13号线/上地站'] }, '[["metro","13号线/上地站"]]', ''],
    [{ metro: ['13号线/上地'] }, '[["metro","13号线/上地站"]]', ''],
    [{ metro: ['西二旗'] }, '[["metro","昌平线/西二旗"]]', ''],
  ])('%j stays on the stored search %s', async (filters, key, query) => {
    const { run } = searcher();
    await run({ metro: ['13号线'] });
    const { searches } = await run(filters, { shortcuts: { [key]: CITY + query } });
    expect(searches.map((search) => [search.key, search.unsetValues])).toEqual([[key, []]]);
  });
});

test.each(Array.from({ length: 24 }, (_, seed) => seed))(
  'going straight there equals stepping (seed %i)',
  async (seed) => {
    const random = seeded(`direct ${seed}`);
    const flags = [
      ...['toggles', 'keywordChip', 'linksKeepAll', 'reverseSorts', 'showsCount', 'unknownRow'],
      ...['rowsFollowType', 'hiddenRowsFilter', 'extraWrappers', 'recommendations', 'adverts'],
    ];
    const site = new FakeSite({
      ...Object.fromEntries(flags.map((name) => [name, random.chance(0.5)])),
      roomsACity: 200,
      year: random.pick([2023, 2026]),
      evidence: random.pick(['all', 'active', 'chips', 'echo']),
      joiner: random.pick(['|', '%7C']),
      sortMarks: random.pick(['active', 'arrow', 'none']),
      scriptLinks: random.pick([[], [], ['南'], ['整租'], ['上地'], ['海淀']]),
      ignores: random.pick([[], [], [], ['orientation'], ['sort'], ['rent']]),
    });
    const tab = tabOn(site);
    const choices = {
      area: [['海淀'], ['海淀/上地'], ['海淀/上地', '海淀/五道口'], ['海淀/无此处']],
      rental_type: [['整租'], ['合租']],
      layout: [['2居'], ['1居', '2居']],
      orientation: [['南'], ['东', '南'], ['东南', '北']],
      features: [['独立卫生间']],
      rent: [{ max: 20_000 }, { min: 1000 }],
    };
    const outcome = ({ page, unsetValues }) => {
      const { sort: _, ...held } = site.truth(page.url).filters;
      const unset = unsetValues.map(({ fieldId, value }) => `${fieldId} ${value}`);
      return { held, unset: unset.sort() };
    };
    for (const idSeed of [0, 0, seed + 1]) {
      site.switches.idSeed = idSeed;
      const some = Object.entries(choices).filter(() => random.chance(0.5));
      const filters = Object.fromEntries(some.map(([id, values]) => [id, random.pick(values)]));
      const sorted = toConditions({ ...filters, sort: 'price_asc' });
      const direct = await must(openSiteSearch(tab, sorted, signal));
      const stepper = tabOn(site);
      const start = await must(stepper.open(CITY, signal));
      const stepped = await must(applyStepByStep(stepper, start, toConditions(filters), signal));
      expect(outcome(direct), JSON.stringify([filters, site.switches])).toEqual(outcome(stepped));
    }
  },
);
