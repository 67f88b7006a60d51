import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FakeSite } from '@ziroom/fake-site';
import { scrubPage } from '@ziroom/list-parser';
import { expect, test } from 'vitest';
import { replayOf } from '../testing/index.ts';
import { inMemory, must, scratchFolder } from './harness.ts';

const examine = (site, more = {}) =>
  must(inMemory({}, {}, {}, site).ziroom.runDoctor({ city: site.city ?? '北京', ...more }));
const failed = (findings) => findings.filter(({ passed }) => !passed);

test('every assumption holds on the fake site, and again on the pages that were saved from it', async () => {
  const saveTo = scratchFolder();
  const findings = await examine(new FakeSite({ gate: 'self_reloading' }), { saveTo });
  expect(findings.map(({ check }) => check).join()).toBe(
    'browser,list,schema,select,keyword,range,sort price_asc,sort price_desc,sort area_asc,sort area_desc,paging,empty page,detail,sprite,metro',
  );
  expect(failed(findings)).toEqual([]);
  expect(await examine(replayOf(saveTo))).toEqual(findings);
  const saved = [
    'manifest.json',
    ...readdirSync(join(saveTo, 'pages')).map((name) => `pages/${name}`),
  ];
  expect(
    saved.filter((file) =>
      /虚构管家|4000000000|123456|fake_pass/.test(readFileSync(join(saveTo, file), 'utf8')),
    ),
  ).toEqual([]);
});

test.each([
  [{ ignores: ['orientation'] }, ['select']],
  [{ ignores: ['location'] }, ['keyword']],
  [{ ignores: ['rent'] }, ['range', 'empty page']],
  [{ reverseSorts: false }, ['sort price_desc', 'sort area_asc']],
  [{ ignores: ['page'] }, ['paging']],
  [{ sprites: 'corrupt' }, ['sprite']],
])('%j fails %j', async (switches, checks) => {
  expect(failed(await examine(new FakeSite(switches))).map(({ check }) => check)).toEqual(checks);
});

test('after a block nothing more is asked of the site, unless the user has completed the check', async () => {
  const site = new FakeSite();
  site.failNext(undefined, 'forbidden');
  const [first, ...rest] = failed(await examine(site));
  expect([first.reason, rest.length, site.pageLoads().length]).toEqual([
    expect.stringContaining('access_blocked'),
    10,
    2,
  ]);
  site.failNext('verification');
  expect(failed(await examine(site, { onBlock: async () => true }))).toEqual([]);
});

test('a saved page keeps its markup, but no steward, phone number, script or hidden value', () => {
  const page =
    scrubPage(`<script>var ZRCONFIG = {"invNo":"13812345678","keeper_phone":"x1"};</script><script>document.cookie="x2"</script>
    <div class="Z_keeper"><img src="x3"><div class="Z_keeper_info"><p class="n">王小明</p></div></div><!-- x4 --><input type="hidden" value="x5">
    <p>联系王小明 138-1234-5678 或 4001001111 转 77777</p><a href="/x/13812345678.html">房源</a>`);
  expect(page).not.toMatch(/x\d|王小明|1234-5678|77777/);
  expect(page).toContain('<a href="/x/13812345678.html">房源</a>');
});

// A folder from a bug report, as a test: see docs/doctor.md.
test.runIf(process.env.ZIROOM_CAPTURE)(
  'the capture in ZIROOM_CAPTURE passes every check',
  async () => {
    expect(failed(await examine(replayOf(process.env.ZIROOM_CAPTURE)))).toEqual([]);
  },
);
