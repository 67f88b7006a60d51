import { expect, test } from 'vitest';
import { z } from 'zod';
import { readArguments } from '../src/arguments.ts';
import { inEnglish } from './words.ts';

const mode = z.enum(['metro', 'bike_metro', 'bike', 'walk']).optional();
const minutes = z.number().positive().optional();
const schema = z.strictObject({
  mode,
  to: z.array(z.string()).optional(),
  commute: z
    .array(
      z.strictObject({
        to: z.string().min(1),
        max_minutes: minutes,
        name: z.string().optional(),
        mode,
      }),
    )
    .optional(),
  every_minutes: minutes,
  max_bedrooms: z.number().int().min(1).optional(),
  facing: z.array(z.enum(['东', '南', '北', '东南'])).optional(),
  rank_by: z.enum(['rent', 'rent_per_sqm', 'area', 'commute', 'value']).optional(),
  mark: z.enum(['saved', 'rejected']).optional(),
});
const read = (input) => readArguments(schema, input)._unsafeUnwrap();
const trip = (to, max_minutes, mode) => ({ to, max_minutes, mode });

const MAP = 'https://wb.amap.com/?q=39.99,116.48,30';
const SHARED = `青禾大厦, 地址:10号 营业至 21:30\nhttps://surl.amap.com/ab12`;
const WHOLE_PLACES = [
  ...['116.48,39.99', '116.48, 39.99', '116,40', '116.48,40', '39.99,116.48', '116.48 39.99'],
  ...['(116.48, 39.99)', '经度116.48 纬度39.99', '经度:116.48,纬度:39.99', '116.48,39.99,百度'],
  ...['116.48,39.99,BD-09', '坐标:116.48°E, 39.99°N', '望京 SOHO', 'xi er qi', '西二旗 A口'],
  ...['西二旗 地铁站', '西二旗 附近', '北京 13 号线 西二旗', '上地十街 10号', '雍和宫', '五道口'],
  ...['国贸三期', '3号航站楼', MAP, SHARED],
];

test.each(WHOLE_PLACES)('%j is one place, with a limit or without', (place) => {
  expect(read({ commute: place }).value.commute).toEqual([trip(place)]);
  expect(read({ to: place }).value.to).toEqual([place]);
  expect(read({ commute: `${place}:40` }).value.commute).toEqual([trip(place, 40)]);
  expect(read({ commute: `${place} 40分钟` }).value.commute).toEqual([trip(place, 40)]);
  expect(read({ commute: `${place}:40:骑车` }).value.commute).toEqual([trip(place, 40, 'bike')]);
});

test.each([
  ...[
    '西二旗,30',
    '西二旗，３０',
    '西二旗 30',
    '西二旗　30 分钟',
    '西二旗30分钟以内',
    '西二旗半小时',
  ].map((typed) => ['commute', typed, [trip('西二旗', 30)]]),
  ...['西二旗,30,骑车', '西二旗 骑车 30分钟', '西二旗骑车半小时', '西二旗:bike:30'].map((typed) => [
    'commute',
    typed,
    [trip('西二旗', 30, 'bike')],
  ]),
  ...['西二旗:30,国贸:45', '西二旗 30 国贸 45', '西二旗,30、国贸,45', '西二旗:30\n国贸:45'].map(
    (typed) => ['commute', typed, [trip('西二旗', 30), trip('国贸', 45)]],
  ),
  ['commute', '116.48,39.99,30', [trip('116.48,39.99', 30)]],
  ['commute', '六约30分钟', [trip('六约', 30)]],
  ['commute', '西二旗:步行', [trip('西二旗', undefined, 'walk')]],
  ['commute', '西二旗:30:骑车+地铁', [trip('西二旗', 30, 'bike_metro')]],
  ['commute', '西二旗:30:bike_metro', [trip('西二旗', 30, 'bike_metro')]],
  ['commute', '西二旗、国贸:30', [trip('西二旗', 30), trip('国贸', 30)]],
  ['commute', '西二旗:30,国贸', [trip('西二旗', 30), trip('国贸')]],
  ['commute', '国贸,116.48,39.99', [trip('国贸'), trip('116.48,39.99')]],
  ['commute', `国贸:45,${MAP}:30`, [trip('国贸', 45), trip(MAP, 30)]],
  ['commute', [{ to: [116.48, 39.99] }], [trip('116.48,39.99')]],
  ['to', [116.48, 39.99], ['116.48,39.99']],
  ['to', [[116.48, 39.99], '国贸'], ['116.48,39.99', '国贸']],
  ['to', { lng: 116.48, lat: 39.99, system: 'BD-09' }, ['116.48,39.99,BD-09']],
  ['to', '１１６．４８，３９．９９', ['１１６．４８，３９．９９']],
  ...['骑车', '自行车', '共享单车', 'cycling'].map((typed) => ['mode', typed, 'bike']),
  ...['步行', '走路上班'].map((typed) => ['mode', typed, 'walk']),
  ...['地铁', '步行+地铁', 'subway'].map((typed) => ['mode', typed, 'metro']),
  ...['骑车＋地铁', '地铁加单车', '骑车到地铁站', 'bike+metro'].map((typed) => [
    'mode',
    typed,
    'bike_metro',
  ]),
  ...['每小时', '每隔一小时', '1小时一次', 'hourly'].map((typed) => ['every_minutes', typed, 60]),
  ...['半小时', '每半个小时', '30分钟左右', '30m'].map((typed) => ['every_minutes', typed, 30]),
  ...['三居', '3室', '最多三户', '三室一厅', '3居室以下', '少于4户', '3 bedrooms'].map((typed) => [
    'max_bedrooms',
    typed,
    3,
  ]),
  ...['朝南', '南向', 'South', 'south-facing'].map((typed) => ['facing', typed, ['南']]),
  ['facing', '朝南或朝东', ['南', '东']],
  ['facing', 'south east, north', ['东南', '北']],
  ...['性价比', '性价比最高', '按性价比排序'].map((typed) => ['rank_by', typed, 'value']),
  ['rank_by', '单价', 'rent_per_sqm'],
  ...['all', '全部'].map((typed) => ['mark', typed, undefined]),
])('%s %j is %j, also when read again', (name, typed, clean) => {
  const { value } = read({ [name]: typed });
  expect(value[name]).toEqual(clean);
  expect(read(value)).toEqual({ value, notes: [] });
});

test.each([
  [{ commute: '西二旗:30:开车' }, 'commute.0.mode'],
  [{ commute: '西二旗:3公里' }, 'commute.0.max_minutes'],
  [{ commute: '30分钟' }, 'commute.0.to'],
  [{ max_bedrooms: '三居以上' }, '三居'],
  [{ facing: '不朝北' }, 'facing'],
])('%j is refused with %s', (input, advice) => {
  expect(inEnglish(readArguments(schema, input)._unsafeUnwrapErr().note)).toContain(advice);
});

test('a limit that two places come to share is noted', () => {
  expect(read({ commute: '西二旗,国贸:30' }).notes).toHaveLength(1);
  expect(read({ commute: '西二旗:30,国贸:30' }).notes).toEqual([]);
});

test('a mark that is set may be taken off, and is never all', () => {
  const marks = z.strictObject({ mark: z.enum(['saved', 'rejected', 'none']) });
  for (const mark of ['取消收藏', '取消排除', '删除标记', 'unsave']) {
    expect(readArguments(marks, { mark })._unsafeUnwrap().value).toEqual({ mark: 'none' });
  }
  expect(readArguments(marks, { mark: 'all' }).isErr()).toBe(true);
});
