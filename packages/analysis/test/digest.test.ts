import { expect, test } from 'vitest';
import { composeDigest } from '../src/alerts/digest.ts';

test("an alert, which a whole group may read, has no note and no workplace's coordinates", () => {
  const change = {
    kind: 'new',
    detected_at: '2026-12-25T00:00:00.000Z',
    watch: '找房',
    name: '合租·甲小区',
    url: 'https://www.ziroom.com/x/1.html',
    new: { rent: 2000, rent_unit: 'month' },
    mark: 'saved',
    note: '我最多出到2300',
    commutes: [
      { to: '116.3012,40.0534', minutes: 20, changes: 0 },
      { to: '116.4612,39.9134', name: '公司', minutes: 30, changes: 0 },
      { to: '国贸', minutes: 40, changes: 0 },
      { to: '116.3512,39.9834', name: '我', minutes: 35, changes: 0 },
    ],
  };
  const health = { alarms: [], recovered: [], told: [] };
  const { paragraphs } = composeDigest(
    { changes: [change], damaged: 0, health, isInvented: false },
    () => true,
  );
  expect(paragraphs.flatMap(({ lines }) => lines)).toEqual([
    '【新上】合租·甲小区',
    '2000 元/月｜到第 1 个目的地 20 分钟｜到公司 30 分钟｜到国贸 40 分钟｜我的通勤 35 分钟',
    '关注：找房',
  ]);
});
