import * as html from '@ziroom/detail-parser/html';
import { draftCards } from '@ziroom/list-parser';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../core/test/words.ts';
import { draftListing } from '../../detail-parser/test/markup.ts';
import { noSavedSite, savedRows, savedText } from '../../detail-parser/test/saved-site.ts';
import { checkRules } from '../src/rules/check-rules.ts';
import { narrowRent } from '../src/rules/monthly-total.ts';
import { resolveRules } from '../src/rules/resolve-rules.ts';
import { featureWarnings, tagWarnings } from '../src/rules/rule-warnings.ts';

const today = '2026-12-25';
const cardOf = (facts) => ({
  name: '合租·示例花园3居室-南卧',
  kind: 'room',
  rent: 2000,
  rent_unit: 'month',
  tags: [],
  ...facts,
});
const pageOf = (facts) =>
  facts && { tags: ['智能锁'], payments: [], rental_mode: '合租', ...facts };
const verdict = (rules, card, page?, day = today) =>
  checkRules(rules, cardOf(card), pageOf(page), { today: day }).kind;

const plans = (quarterly) => ({
  payments: [
    { plan: '月付', monthly_total: 2400 },
    { plan: '季付', monthly_total: quarterly },
  ],
});

test.each([
  [{ rent: 2201 }, undefined, 'fail'],
  [{ rent: 2200 }, undefined, 'needs_detail'],
  [{ rent: 2300, promo_rent: 1900 }, undefined, 'needs_detail'],
  [{ rent: null }, undefined, 'needs_detail'],
  [{ rent: 74, rent_unit: 'day' }, undefined, 'fail'],
  [{ rent: 70, rent_unit: 'day' }, undefined, 'unknown'],
  [{}, plans(2200), 'pass'],
  [{}, plans(2200.5), 'fail'],
  [{}, plans(null), 'unknown'],
  [{}, { ...plans(2200), rent_note: '月付价' }, 'fail'],
])('max_monthly_total 2200 on %j and %j: %s', (card, page, expected) => {
  expect(verdict({ max_monthly_total: 2200 }, card, page)).toBe(expected);
});

test.each([
  [undefined, { max: 3000 }],
  [
    { min: 1000, max: 4000 },
    { min: 1000, max: 3000 },
  ],
  [{ max: 2500 }, { max: 2500 }],
  [{ min: 3500 }, { min: 3500 }],
])('a total of 3000 narrows the rent %j to %j', (rent, narrowed) => {
  expect(narrowRent({ rent }, { max_monthly_total: 3000 }).rent).toEqual(narrowed);
});

test.each([
  [{ available: '预计2027-02-01可入住' }, undefined, 'pass'],
  [{ available: '预计2027-02-02可入住', status: '可签约' }, undefined, 'fail'],
  [{ status: '可签约' }, undefined, 'pass'],
  [{ status: '可签约', tags: ['待释放'] }, undefined, 'needs_detail'],
  [{ status: '待释放' }, { available: '预计3月1日可入住' }, 'fail'],
  [{ status: '待释放' }, {}, 'unknown'],
  [{}, { available: '随时入住' }, 'pass'],
])('move_in_by 2027-02-01 on %j and %j: %s', (card, page, expected) => {
  expect(verdict({ move_in_by: '2027-02-01' }, card, page)).toBe(expected);
});

describe('lease_months', () => {
  test.each([
    [{ lease: '可长租1年' }, [12]],
    [{ lease: '可长租1年 | 可签约至2027-12-24' }, [12]],
    [{ lease: '可长租1年 | 可签约至2027-06-24' }, [1, 3, 6]],
    [{ lease: '长租1年以上 长租2年' }, [12, 24]],
    [{ lease: '长租2年以下' }, [12]],
    [{ lease: '长租1年以上 长租2年以上' }, [12, 24, 36]],
    [{ lease: '可短签 <=1个月' }, [1]],
    [{ lease: '可短签 2-4个月', tags: ['可短签'] }, [3]],
    [{ lease: '可长租1年', tags: ['可短签4-7个月'] }, [6, 12]],
    [{ lease: '可长租1年', tags: ['可短签'] }, [1, 3, 6, 12]],
    [{ lease: '可短签', tags: ['最多签至2027/03/24'] }, [1, 3]],
    [{ lease: '可短签', tags: ['最多签至2027/03/23'] }, [1]],
    [{ tags: ['最多签至2027/03/24'], rent_note: '需租满89天' }, [3]],
    [{ lease: '可短签', tags: ['最多签至2027/03/24'], available: '2027-02-01' }, [1]],
  ])('%j allows %j', (page, lengths) => {
    const passes = (lease_months) => verdict({ lease_months }, {}, page) === 'pass';
    expect([1, 3, 6, 12, 24, 36].filter(passes)).toEqual(lengths);
  });

  test('is unknown on a page that says nothing of it', () => {
    expect(verdict({ lease_months: 12 }, {}, {})).toBe('unknown');
  });

  test('fails on the card by its last day, counting from the move', () => {
    const card = { tags: ['最多签至2028/01/10'] };
    expect(verdict({ lease_months: 12 }, card)).toBe('needs_detail');
    expect(verdict({ lease_months: 12, move_in_by: '2027-02-01' }, card)).toBe('fail');
  });
});

const rooms = (...occupied) => ({ roommates: occupied.map((taken) => ({ occupied: taken })) });

test.each([
  [1, {}, undefined, 'pass'],
  [4, {}, undefined, 'fail'],
  [4, { name: '示例公寓3居+·02卧' }, undefined, 'needs_detail'],
  [3, { tags: ['全部空置'] }, undefined, 'needs_detail'],
  [3, { tags: ['全部空置'] }, {}, 'pass'],
  [2, { name: '整租·示例花园2居室-南' }, undefined, 'pass'],
  [2, { name: '示例路3号院1居' }, undefined, 'fail'],
  [2, {}, rooms(true, false), 'pass'],
  [3, {}, rooms(true, false), 'fail'],
  [2, {}, {}, 'unknown'],
])('min_vacant_rooms %i on %j and %j: %s', (min_vacant_rooms, card, page, expected) => {
  expect(verdict({ min_vacant_rooms }, card, page)).toBe(expected);
});

test.each([
  ['示例683居室-02卧', '示例68', 'pass', 'fail'],
  ['示例683居室-02卧', '示例', 'fail', 'pass'],
  ['整租·示例园(一期)2居室-南', '示例园（一期）', 'pass', 'fail'],
  ['整租·示例园(一期)2居室-南', '示例园小区1期', 'pass', 'fail'],
  ['望京西园一区2居·02卧', '望京西园二区', 'fail', 'pass'],
  ['望京西园一区2居·02卧', '望京西园', 'fail', 'pass'],
  ['示例·花园3居室-01卧', '示例花园', 'pass', 'fail'],
  ['示例·花园3居室-01卧', '花园', 'needs_detail', 'needs_detail'],
  ['改了版的标题', '示例花园', 'needs_detail', 'needs_detail'],
])('%s against the community %s', (name, wanted, included, excluded) => {
  expect(verdict({ community: [wanted] }, { name })).toBe(included);
  expect(verdict({ excluded_communities: [wanted] }, { name })).toBe(excluded);
});

test.each([
  [['有电梯', '可养宠物'], { elevator: true, tags: ['可养宠物'] }, 'pass', 'fail'],
  [['有电梯', '可养宠物'], { elevator: true }, 'fail', 'fail'],
  [['电梯'], { elevator: false }, 'fail', 'pass'],
  [['无电梯'], { elevator: false }, 'pass', 'fail'],
  [['有电梯'], {}, 'unknown', 'unknown'],
  [['空调'], { facilities: ['中央空调'] }, 'pass', 'fail'],
  [['洗衣机'], { facilities: ['床'] }, 'fail', 'pass'],
  [['洗衣机'], {}, 'unknown', 'unknown'],
  [['近地铁', '主卧独卫'], { tags: ['离地铁近'], own_bathroom: true }, 'pass', 'fail'],
  [['可短签'], { tags: ['可短签2-4个月'] }, 'pass', 'fail'],
])('the tags %j on %j', (tags, page, required, excluded) => {
  expect(verdict({ required_tags: tags }, {}, page)).toBe(required);
  expect(verdict({ excluded_tags: tags }, {}, page)).toBe(excluded);
});

describe('a typed date', () => {
  const resolved = (move_in_by) => resolveRules({ move_in_by }, today);

  test.each([
    ...['2027-02-01', '2027/2/1', '2月1日', '2月1号', '2027年2月1日', '2.1', '2/1', '20270201'],
    ...[
      '２０２７．２．１',
      '二月一日',
      '明年2月1日之前',
      ' 2 月 1 日 ',
      '2027-02-01T00:00:00+08:00',
    ],
  ])('%s', (typed) => {
    const { rules, notes } = resolved(typed).value;
    expect(rules.move_in_by).toBe('2027-02-01');
    expect(notes).toHaveLength(typed === '2027-02-01' ? 0 : 1);
  });

  test.each([
    ['12月25日', today],
    ['十二月二十四日', '2027-12-24'],
    ['十月二十号', '2027-10-20'],
    ['2月29日', '2028-02-29'],
    ['2月底', '2027-02-28'],
  ])('%s is the next such day', (typed, date) => {
    expect(resolved(typed).value.rules.move_in_by).toBe(date);
  });

  test.each([
    ['01/02/2027', 'ambiguous'],
    ['2027-02-29', 'calendar'],
    ['13月1日', 'calendar'],
    ['2027年2月', 'no day'],
    ['过完年', 'ambiguous'],
    ['过几天', 'cannot be read'],
  ])('%s is refused', (typed, cause) => {
    expect(inEnglish(resolved(typed).error.note)).toMatch(new RegExp(`${cause}.*2027-02-01`));
  });

  test('in the past is kept, with a note', () => {
    expect(resolved('2026-02-01').value.notes.map(inEnglish)).toEqual([
      expect.stringContaining('past'),
    ]);
  });
});

test('a tag that no listing has is a warning, with the nearest', () => {
  const rules = { required_tags: ['电梯'], excluded_tags: ['大阳台'] };
  expect(tagWarnings(rules, ['有电梯', '新小区', '独立阳台']).map(inEnglish)).toEqual([
    expect.stringMatching(/excluded_tags.*"大阳台".*: 独立阳台/),
  ]);
  expect(tagWarnings(rules, [])).toEqual([]);
});

test('several features are a warning, unless all are required', () => {
  const features = ['可养宠物', '有电梯'];
  expect(featureWarnings({ features }).map(inEnglish)).toEqual([
    expect.stringContaining('required_tags'),
  ]);
  expect(featureWarnings({ features }, { required_tags: features })).toEqual([]);
  expect(featureWarnings({ features: ['有电梯'] })).toEqual([]);
});

test.each([
  [{ max_bedrooms: 3 }, {}, undefined, 'pass'],
  [{ max_bedrooms: 2 }, {}, undefined, 'fail'],
  [{ max_bedrooms: 2 }, { name: '整租·示例花园2室1厅-南' }, undefined, 'pass'],
  [{ max_bedrooms: 2 }, { name: '示例花园' }, undefined, 'needs_detail'],
  [{ max_bedrooms: 2 }, { name: '示例花园' }, { layout: '4室1厅' }, 'fail'],
  [{ facing: ['南'] }, { orientation: '东南' }, undefined, 'pass'],
  [{ facing: ['南', '东'] }, { orientation: '西北' }, undefined, 'fail'],
  [{ facing: ['南北'] }, { orientation: '南' }, undefined, 'fail'],
  [{ facing: ['南'] }, {}, undefined, 'needs_detail'],
  [{ facing: ['南'] }, {}, { orientation: '南' }, 'pass'],
])('%j on a card with %j and a page with %j: %s', (rules, card, page, expected) => {
  expect(verdict(rules, card, page)).toBe(expected);
});

describe.skipIf(noSavedSite)('on the saved site', () => {
  const rootOf = (name) => html.parseHtml(savedText(`pages/${name}.html`)).value;

  test.each([
    ['detail-bj-2019-shared', '2020-10-01', '日光清城', 'fail'],
    ['detail-sh-2022-whole', '2022-08-28', '蓝朝部落', 'pass'],
    ['detail-sh-2022-whole', today, '蓝朝部落', 'pass'],
  ])('%s, read on %s', (name, day, community, freeAtOnce) => {
    const page = draftListing(rootOf(name)).finish(new Map(), day);
    const judge = (rules) => verdict(rules, { name: page.title }, page, day);
    expect([6, 12, 24].map((lease_months) => judge({ lease_months }))).toEqual([
      'fail',
      'pass',
      'fail',
    ]);
    expect(judge({ move_in_by: day })).toBe(freeAtOnce);
    expect(judge({ community: [`${community}小区`] })).toBe('pass');
    expect(judge({ min_vacant_rooms: 2 })).toBe('fail');
  });

  test.each(['list-hz-2023', 'list-hz-2023-xihu', 'list-sh-2022-whole-4000to8000'])(
    'every room of %s is judged by its card',
    (name) => {
      const cards = html.outermost(rootOf(name), '.Z_list-box > .item');
      const { items } = draftCards(cards, 'https://hz.ziroom.com/z/').finish(new Map());
      const homes = items.filter((item) => item.kind === 'room');
      expect(homes.length).toBeGreaterThan(5);
      for (const home of homes) {
        const date = home.available?.match(/[\d-]{10}/)?.[0];
        expect(home.available_from).toBe(date);
        const isLate = date > '2023-02-12';
        expect(verdict({ move_in_by: '2023-02-12' }, home)).toBe(isLate ? 'fail' : 'pass');
        const community = home.name.slice(3).replace(/\d居室.*/, '');
        expect(verdict({ community: [community] }, home)).toBe('pass');
      }
    },
  );

  test('the cards of 2025 are judged by their titles and tags', () => {
    const rows = savedRows('cards-cd-2025.tsv');
    expect(rows.length).toBeGreaterThan(50);
    for (const [, bedrooms, , name, , , tags] of rows) {
      const judge = (rules) =>
        verdict(rules, { name, tags: tags.split(' ') }, undefined, '2025-05-15');
      const community = name.slice(0, name.lastIndexOf(`${bedrooms}居`));
      expect(judge({ community: [community] })).toBe('pass');
      expect(judge({ community: [community.slice(1)] })).toBe('fail');
      expect(judge({ min_vacant_rooms: Number(bedrooms) + 1 })).toBe('fail');
      const endsEarly = /最多签至(.{10})/.exec(tags)?.[1] < '2026/05/14';
      expect(judge({ lease_months: 12 })).toBe(endsEarly ? 'fail' : 'needs_detail');
    }
  });
});
