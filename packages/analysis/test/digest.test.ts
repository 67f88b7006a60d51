import { expect, test } from 'vitest';
import { composeDigest } from '../src/alerts/digest.ts';

test("an alert, which a whole group may read, has no workplace's coordinates", () => {
  const news = {
    kind: 'new',
    watch: '找房',
    name: '合租·甲小区',
    url: 'https://www.ziroom.com/x/1.html',
    now: { rent: 2000, rent_unit: 'month' },
    description: {
      commutes: [
        { to: '116.3012,40.0534', minutes: 20, changes: 0 },
        { to: '116.4612,39.9134', name: '公司', minutes: 30, changes: 0 },
        { to: '国贸', name: '我', minutes: 40, changes: 0 },
      ],
    },
  };
  const moment = { today: '2026-12-25', hoursSince: () => 0 };
  const { message } = composeDigest({ news: [news], moment, isInvented: false }, () => true);
  expect(message.paragraphs.flatMap(({ lines }) => lines)).toEqual([
    '【新上】合租·甲小区',
    '2000 元/月｜到第 1 个目的地 20 分钟｜到公司 30 分钟｜我的通勤 40 分钟',
    '关注：找房',
  ]);
});
