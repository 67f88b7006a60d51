import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { FakeSite } from '@ziroom/fake-site';
import { scrubPage } from '@ziroom/list-parser';
import { expect, test } from 'vitest';
import { gridCellOf } from '../src/features/doctor/site-commute-check.ts';
import { replayOf } from '../testing/index.ts';
import { inMemory, must, scratchFolder } from './harness.ts';

const examine = (site, more = {}) =>
  must(inMemory({}, {}, {}, site).ziroom.runDoctor({ city: site.city ?? '北京', ...more }));
const failed = (findings) => findings.filter(({ passed }) => !passed);

test('every assumption holds on the fake site, and again on the pages that were saved from it', async () => {
  const saveTo = scratchFolder();
  const findings = await examine(new FakeSite({ gate: 'self_reloading' }), { saveTo });
  expect(findings.map(({ check }) => check).join()).toBe(
    'browser,list,schema,select,keyword,range,sort price_asc,sort price_desc,sort area_asc,sort area_desc,paging,empty page,detail,sprite,metro,site commute',
  );
  expect(failed(findings)).toEqual([]);
  expect(await examine(replayOf(saveTo))).toEqual(findings);
  const saved = [
    'manifest.json',
    ...readdirSync(join(saveTo, 'pages')).map((name) => `pages/${name}`),
  ];
  expect(
    saved.filter((file) =>
      /虚构管家|4000000000|123456|fake_pass|天秤座|>设计<|入住\d+个月/.test(
        readFileSync(join(saveTo, file), 'utf8'),
      ),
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

test('the id of a place is that of a known address of the site', () => {
  expect(gridCellOf({ lng: 121.436885, lat: 31.241736 })).toBe(1133988824976);
});

test.each([
  ['seems to ignore our id', (answer, request) => answer(request)],
  ['answers to our id', (answer, { url }) => answer({ url: url.replace(/\?.*/, '?qwd=龙泽') })],
  ['access_blocked', () => ({ status: 403, headers: {}, body: '' })],
])("the site's commute search costs one load, and fails nothing: %s", async (reason, respond) => {
  const site = new FakeSite();
  const answer = site.answer.bind(site);
  const asked = [];
  site.answer = (request) => {
    if (!/[?&]c=c.*-t0-m30-g\d+/.test(request.url)) {
      return answer(request);
    }
    asked.push(request.url);
    return respond(answer, request);
  };
  const findings = await examine(site);
  expect(findings.at(-1)).toEqual({
    check: 'site commute',
    passed: true,
    informational: true,
    reason: expect.stringContaining(reason),
  });
  expect(asked).toHaveLength(1);
});

test("a detail page's faults are told in English", async () => {
  const site = new FakeSite();
  const answer = site.answer.bind(site);
  site.answer = async (request) => {
    const page = await answer(request);
    const isDetail = request.url.includes('/x/');
    return isDetail ? { ...page, body: page.body.replace(/<table.*?<\/table>/gs, '') } : page;
  };
  expect(failed(await examine(site))).toMatchObject([
    { check: 'detail', reason: expect.stringMatching(/^The page has no table of payment plans/) },
    {
      check: 'sprite',
      reason: expect.stringMatching(/^a rent or a service fee could not be read/),
    },
  ]);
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

const textsOf = (page) => page.match(/(?<=>)[^<\s][^<]*/g);

test('a roommate keeps only the room and the gender, and a vacant room keeps all', () => {
  const page = scrubPage(`<ul class="rent_list">
    <li class="rented"><span class="housename">02卧</span><span class="time">入住2个月</span><span>男</span><span>处女座</span><span title="运营/编辑">运营/编辑</span></li>
    <li><span>女</span><span>护士</span></li>
    <li class="rent"><span class="housename">04卧</span><span>12㎡</span><span>朝南</span></li></ul>`);
  expect(textsOf(page).join(' ')).toBe('02卧 [stay] 男 某某座 [job] 女 [job] 04卧 12㎡ 朝南');
  expect(page).not.toContain('运营');
});

test('in markup that we have never seen, a roommate is known by the star sign', () => {
  const about = '小区环境安静'.repeat(8);
  const page = scrubPage(`<p>${about}</p><div><b>女</b><p><em>金牛座</em></p><em>律师</em></div>`);
  expect(textsOf(page)).toEqual([about, '女', '某某座', '[job]']);
});

test("a block page loses the visitor's IP address, and a script keeps its version", () => {
  const page = scrubPage('<p>您的IP：192.0.2.7.</p><a href="/lib/1.2.3.4/a.js">a</a>');
  expect(page).toContain('<p>您的IP：[ip].</p><a href="/lib/1.2.3.4/a.js">');
});

test("the manifest does not name the user's home folder", async () => {
  const saveTo = scratchFolder();
  const { ziroom } = inMemory({}, { metroUrl: join(homedir(), 'metro') });
  const findings = await must(ziroom.runDoctor({ city: '北京', saveTo }));
  const saved = JSON.parse(readFileSync(join(saveTo, 'manifest.json'), 'utf8')).findings;
  expect(findings.at(-1).reason).toContain(join(homedir(), 'metro'));
  expect(saved.at(-1).reason).toBe(findings.at(-1).reason.replaceAll(homedir(), '~'));
});

// A folder from a bug report, as a test: see docs/architecture.md.
test.runIf(process.env.ZIROOM_CAPTURE)(
  'the capture in ZIROOM_CAPTURE passes every check',
  async () => {
    expect(failed(await examine(replayOf(process.env.ZIROOM_CAPTURE)))).toEqual([]);
  },
);
