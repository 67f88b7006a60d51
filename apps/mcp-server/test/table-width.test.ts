import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { itemCsv, itemTable } from '../src/cli/columns.ts';
import { table } from '../src/cli/formats.ts';
import { forTerminal } from '../src/cli/terminal-report.ts';

const widthOf = (text) => Math.max(...text.split('\n').map((line) => stringWidth(line)));

const item = {
  name: '合租·回龙观龙腾苑六区4居室-01卧',
  url: 'https://www.ziroom.com/x/800002493.html',
  kind: 'room',
  rent: 2190,
  rent_unit: 'month',
  monthly_total: 2409,
  area: 9,
  floor: 6,
  total_floors: 6,
  tags: [],
  metro: { line: '13号线', station: '龙泽', distance_m: 1552 },
  commutes: [{ to: '西二旗', minutes: 28, changes: 1 }],
  drawbacks: [
    { code: 'short_lease', text: '租约只能签到 2027-05-10，还剩 4 个月' },
    { code: 'long_walk', text: '到地铁要走 1552 米' },
  ],
  other_rooms: [{ room: '02卧', rent: 2890, url: 'https://www.ziroom.com/x/800002494.html' }],
  rent_together: 5080,
};

test.each([44, 60, 80, 100, 140])(
  "a search's table fits %i columns, and loses nothing",
  (width) => {
    const text = table(itemTable([item]), [item], width);
    expect(widthOf(text)).toBeLessThanOrEqual(width);
    const whole = [
      item.url,
      item.other_rooms[0].url,
      '2190 元/月',
      '2890 元',
      '5080 元',
      '2027-05-10',
      '龙泽',
      '28 分钟',
    ];
    expect(whole.filter((fact) => !text.includes(fact))).toEqual([]);
  },
);

test('the rent stays on the first line, and a link is whole even where it cannot fit', () => {
  expect(table(itemTable([item]), [item], 80).split('\n')[1]).toContain('2190 元/月');
  expect(table(itemTable([item]), [item], 20)).toContain(item.url);
});

test("new columns of a search's CSV come last", () => {
  const headings = itemCsv([item]).map(([heading]) => heading);
  expect(headings.slice(-4)).toEqual(['到西二旗换乘次数', '缺点', '同屋空房', '合计租金']);
});

test.each([2, 5, 10])("a report's table of %i listings fits a terminal", (count) => {
  const line = (label, cell) =>
    `| ${[label, ...Array.from({ length: count }, (_, index) => cell(index))].join(' | ')} |`;
  const markdown = [
    line('', (index) => `小区${index}`),
    line('---', () => '---'),
    line('每月实付（季付）', (index) => `${2400 + index} 元`),
    line('路线', () => '步行 21 分 → 13号线 → 西二旗，换乘 → 昌平线 → 生命科学园'),
  ].join('\n');
  const text = forTerminal(markdown, 80);
  expect(widthOf(text)).toBeLessThanOrEqual(80);
  expect(text.match(/24\d\d 元/g)).toHaveLength(count);
  expect(text).toMatch(/2400 元 +2401 元/);
});
