import { expect, test } from 'vitest';
import { z } from 'zod';
import { readArguments } from '../src/arguments.ts';
import { filtersSchema } from '../src/filters.ts';
import { inEnglish } from './words.ts';

const names = z.array(z.string()).optional();
const amount = z.number().min(0).optional();
const schema = z.strictObject({
  url: z.string().optional(),
  filters: filtersSchema.optional(),
  budget: amount,
  min_area: amount,
  max_metro_distance_m: amount,
  lease_months: z.number().int().min(1).optional(),
  minimum: amount,
  retries: z.number().int().min(0).default(4),
  limit: z.number().int().min(1).optional(),
  selected: z.boolean().optional(),
  mark: z.enum(['saved', 'rejected', 'none']).optional(),
  note: z.string().optional(),
  community: names,
  urls: names,
  to: names,
  commute: z
    .array(
      z.strictObject({ to: z.string().min(1), max_minutes: amount, name: z.string().optional() }),
    )
    .optional(),
});
const read = (input) => readArguments(schema, input)._unsafeUnwrap();
const refusal = (input) => inEnglish(readArguments(schema, input)._unsafeUnwrapErr().note);
const A = 'https://sh.ziroom.com/x/700000001.html';
const B = 'sh.ziroom.com/x/700000002.html';
const MAP = 'https://uri.amap.com/marker?position=116.3,40.05&name=a,b';

test.each([
  ...[
    '3500',
    '3,500元',
    '３.５Ｋ',
    '3千5',
    '3千500',
    '三千五',
    '三千五百块',
    '¥3500/月',
    '3k5以内',
  ].map((typed) => ['budget', typed, 3500]),
  ...['1.2w', '1万2', '1万2千', '一万二', '一万两千'].map((typed) => ['budget', typed, 12_000]),
  ['budget', '三千零五', 3005],
  ['budget', '不限', undefined],
  ['max_metro_distance_m', '1.1km', 1100],
  ['max_metro_distance_m', '一公里以内', 1000],
  ['max_metro_distance_m', '1千米', 1000],
  ['max_metro_distance_m', 0, undefined],
  ['min_area', '十五平以上', 15],
  ['min_area', '12.5㎡', 12.5],
  ['lease_months', '半年', 6],
  ['lease_months', '一年半', 18],
  ['lease_months', '两年', 24],
  ['lease_months', '3个月', 3],
  ['limit', 0, undefined],
  ['limit', [], undefined],
  ['url', false, undefined],
  ['url', 'None', undefined],
  ['minimum', 0, 0],
  ['retries', 0, 0],
  ['selected', false, false],
  ['mark', 'None', 'none'],
  ['note', 'null', 'null'],
  ['note', ' 吵, 但 [便宜] ', ' 吵, 但 [便宜] '],
  ['community', '新城68 青禾 3号院、望岚(东区,西区)', ['新城68', '青禾 3号院', '望岚(东区,西区)']],
  ['community', '安慧里一、二区，BOBO 自由城', ['安慧里一、二区', 'BOBO 自由城']],
  ['urls', `${A}, ${B}\n700000003`, [A, B, '700000003']],
  ['urls', `看看 ${A} ${B}`, [`看看 ${A}`, B]],
  ['to', '116.3,40.05,BD-09', ['116.3,40.05,BD-09']],
  ['to', '国贸,116.3,40.05、13号线 西二旗', ['国贸', '116.3,40.05', '13号线 西二旗']],
  ['to', MAP, [MAP]],
  ['commute', '116.3,40.05：1小时20分', [{ to: '116.3,40.05', max_minutes: 80 }]],
  ['commute', [MAP], [{ to: MAP }]],
  ['commute', { to: '国贸', max_minutes: '半小时' }, [{ to: '国贸', max_minutes: 30 }]],
  [
    'commute',
    [
      { to: '', max_minutes: 0, name: '' },
      { to: '国贸', max_minutes: 0 },
    ],
    [{ to: '国贸' }],
  ],
  ['filters', "{'area': ['None 区'], 'sort': None}", { area: ['None 区'] }],
  ['filters', { area: [], rent: {}, location: '' }, { area: [], rent: {}, location: '' }],
  ['filters', { rent: '2-3k' }, { rent: { min: 2000, max: 3000 } }],
  ['filters', { rent: '800到2千' }, { rent: { min: 800, max: 2000 } }],
  ['filters', { rent: '不超过三千' }, { rent: { max: 3000 } }],
  ['filters', { rent: [1999.5, 3181.8] }, { rent: { min: 2000, max: 3181 } }],
  ['filters', { rent: { min: 0, max: 0 } }, {}],
  ['filters', { area: '海淀 / 上地 朝阳\n昌平' }, { area: ['海淀 / 上地', '朝阳', '昌平'] }],
  ['filters', { metro: '13 号线 昌平线 沙河' }, { metro: ['13 号线', '昌平线 沙河'] }],
  ['filters', { floor_area: '40 - 60 ㎡ 60㎡ 以上' }, { floor_area: ['40 - 60 ㎡', '60㎡ 以上'] }],
  ['filters', { area: '北京 朝阳' }, { area: ['北京 朝阳'] }],
  ['filters', { layout: '[1居,2居]' }, { layout: ['1居', '2居'] }],
])('%s %j is %j, also when read again', (name, typed, clean) => {
  const { value } = read({ [name]: typed });
  expect(value[name]).toEqual(clean);
  expect(read(value)).toEqual({ value, notes: [] });
});

test.each([
  [{ budget: '三四千' }, '"3k"'],
  [{ budget: '3000以上' }, '"3k"'],
  [{ max_metro_distance_m: '10分钟' }, '"1km"'],
  [{ filters: { rent: 3000 } }, '"3000以内", "2000以上"'],
  [{ filters: { rent: '3000左右' } }, '"2000-3000"'],
  [{ filters: { rent: '3000-2000' } }, 'minimum is above'],
  [{ filters: { rent: { max: 0, mni: 5 } } }, 'mni'],
  [{ commute: [{ to: '', max_minutes: 45 }] }, 'commute.0.to'],
  [{ bugdet: 0 }, 'budget'],
])('%j is refused with %s', (input, advice) => expect(refusal(input)).toContain(advice));

test('a reinterpretation is noted, and a change of form is not', () => {
  const { notes } = read({ budget: '3k', min_area: '12平米', max_metro_distance_m: 0, limit: 0 });
  expect(notes.map(inEnglish)).toEqual([
    'budget "3k" was read as 3000.',
    'max_metro_distance_m 0 was read as no limit.',
  ]);
});

test('a list is noted only if spaces parted it', () => {
  expect(read({ filters: { area: '海淀, 朝阳' } }).notes).toEqual([]);
  expect(read({ filters: { area: '海淀 朝阳' } }).notes).toHaveLength(1);
});
