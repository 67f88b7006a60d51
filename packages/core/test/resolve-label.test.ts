import { expect, test } from 'vitest';
import { labelMeaning } from '../src/label-meaning.ts';
import { resolveLabel } from '../src/resolve-label.ts';

const option = (label, children = []) => ({
  label,
  selected: children.length > 0,
  children: children.map((child) => option(child)),
});
const options = (labels) => labels.split(' ').map((label) => option(label));
const FIELDS = {
  area: [
    ...options('朝阳 静安 浦东 钱塘区 工业园区 上海周边'),
    option('西湖', ['西湖', '嘉绿商圈', '西湖大道']),
  ],
  metro: [
    ...options(
      '11号线 1号线柯桥段 1号线(萧山国际机场-湘湖) 3号线 3号线支线 4号线大兴线 13号线 S1号线',
    ),
    ...options('6号线(杭富线) 6号线(枸桔弄-双浦)'),
    option('14号线', ['北京南站', '望京']),
  ],
  layout: options('1居 2居 3居+'),
  floor_area: options('40㎡以下 40-60㎡'),
  features: options('近地铁 有电梯 主卧独卫 可养宠物'),
  lease: options('长租1年 长租2年 可短签'),
};
const resolve = (id, typed) =>
  resolveLabel({ id, nested: ['area', 'metro'].includes(id), options: FIELDS[id] }, typed);

test.each([
  ['area', '上海市浦东新区', '浦东'],
  ['area', '苏州工业园区', '工业园区'],
  ['area', '钱塘', '钱塘区'],
  ['area', '西湖区', '西湖'],
  ['area', '西湖商圈', '西湖/西湖'],
  ['area', '嘉绿', '西湖/嘉绿商圈'],
  ['area', '西湖/大道', '西湖/西湖大道'],
  ['area', '北京市朝阳区望京', '朝阳/望京'],
  ['area', '朝阳 > 望京', '朝阳/望京'],
  ['metro', '杭州地铁一号线', '1号线(萧山国际机场-湘湖)'],
  ['metro', '1号线龙翔桥', '1号线(萧山国际机场-湘湖)/龙翔桥'],
  ['metro', '十一号线', '11号线'],
  ['metro', '三号线', '3号线'],
  ['metro', '三号线支线', '3号线支线'],
  ['metro', '4号线', '4号线大兴线'],
  ['metro', '大兴线', '4号线大兴线'],
  ['metro', '杭富线', '6号线(杭富线)'],
  ['metro', 's1线', 'S1号线'],
  ['metro', '十三号线五道口', '13号线/五道口'],
  ['metro', '北京南站地铁站', '14号线/北京南站'],
  ['metro', '14号线望京站', '14号线/望京'],
  ['layout', '两室一厅一卫', '2居'],
  ['layout', '三居以上', '3居+'],
  ['floor_area', '40到60平', '40-60㎡'],
  ['floor_area', '40平米以内', '40㎡以下'],
  ['features', '独卫', '主卧独卫'],
  ['lease', '长租两年', '长租2年'],
  ['lease', '短租', '可短签'],
])('%s %s is %s', (id, typed, value) =>
  expect(resolve(id, typed)).toEqual({ kind: 'found', value }),
);

test.each([
  ['area', '静安寺'],
  ['area', '上海'],
  ['metro', '12号线西二旗'],
  ['metro', '21号线'],
  ['metro', '14号线西二旗'],
  ['layout', '两居以上'],
  ['floor_area', '40-50㎡'],
  ['features', '无电梯'],
])('%s has no %s', (id, typed) => expect(resolve(id, typed)).toEqual({ kind: 'absent' }));

test('a name that fits two lines names both', () => {
  const values = ['6号线(杭富线)', '6号线(枸桔弄-双浦)'];
  expect(resolve('metro', '6号线')).toEqual({ kind: 'ambiguous', values });
});

test.each([
  ['首租', '首次出租', '非首次出租'],
  ['电梯', '有电梯', '没有电梯'],
  ['带阳台', '独立阳台', '无阳台'],
  ['可以养宠物', '可养宠物', '不可养宠物'],
])('%s means %s, and not %s', (typed, same, opposite) => {
  expect(labelMeaning(typed)).toBe(labelMeaning(same));
  expect(labelMeaning(typed)).not.toBe(labelMeaning(opposite));
});
