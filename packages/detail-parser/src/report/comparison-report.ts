import type { Compared } from '../comparison.ts';
import { money } from '../price.ts';
import { escaped, link, section, table } from './markdown.ts';
import { ABSENT, floorPhrase, joined, metroPhrase, occupantPhrase, rentPhrase, yuan } from './phrases.ts';

type Lettered = Compared & { readonly letter: string };
type Line = readonly [label: string, cell: (row: Compared) => string | undefined];

function distance(metres: number): string {
  return metres < 1000 ? `${metres} 米` : `${(metres / 1000).toFixed(1)} 公里`;
}

function roommates({ roommates: rooms, rental_mode }: Compared): string {
  if (!rooms) return rental_mode === '整租' ? '无（整租）' : '';
  const kinds = rooms.map(occupantPhrase);
  return joined([...new Set(kinds)].map((kind) => `${kind} ${kinds.filter((other) => other === kind).length}`));
}

function lines(rows: readonly Compared[]): Line[] {
  const plans = [...new Set(rows.flatMap((row) => row.payments.map(({ plan }) => plan)))];
  const total = (plan: string): Line => [
    `每月实付（${plan}）`,
    (row) => yuan(row.payments.find((payment) => payment.plan === plan)?.monthly_total),
  ];
  return [
    ['标价租金', (row) => rentPhrase(row.rent, row.rent_unit)],
    ...plans.map(total),
    ['押金', (row) => yuan(row.deposit)],
    ['每平米实付', (row) => yuan(row.cost_per_sqm)],
    [
      '房间',
      (row) =>
        joined([
          row.rental_mode,
          row.layout,
          row.area ? `${row.area}㎡` : '',
          row.orientation && `朝${row.orientation}`,
        ]),
    ],
    ['楼层', floorPhrase],
    ['地铁', (row) => metroPhrase(row.metro)],
    ['到目的地（直线）', (row) => (row.distance_to_near_m === undefined ? '' : distance(row.distance_to_near_m))],
    ['室友', roommates],
    ['首次出租', (row) => (row.first_letting === undefined ? '' : row.first_letting ? '是' : '否')],
    ['空气检测', (row) => row.air_tested_on],
    ['状态', (row) => row.status],
    ['可入住', (row) => row.available],
    ['签约时长', (row) => row.lease],
  ];
}

function letters(rows: readonly Lettered[]): string {
  return joined(
    rows.map((row) => row.letter),
    '、',
  );
}

/** Which listing leads on one fact, and by how much. Those that lack the fact are named, not ranked. */
function leader(
  rows: readonly Lettered[],
  claim: string,
  fact: (row: Compared) => number | null | undefined,
  word: (value: number) => string,
  way = 1,
): string {
  const known = rows.filter((row) => typeof fact(row) === 'number');
  const values = [...new Set(known.map((row) => fact(row) ?? 0))].sort((a, b) => way * (a - b));
  const [best, next] = values;
  if (best === undefined || next === undefined) return '';
  const having = (value: number): string => letters(known.filter((row) => fact(row) === value));
  const left = rows.filter((row) => !known.includes(row));
  return `${claim}：${having(best)}（${word(best)}），与其次的 ${having(next)} 相差 ${word(money(Math.abs(next - best)))}${left.length > 0 ? `；${letters(left)} 缺少这项数据，未参与比较` : ''}`;
}

function differences(rows: readonly Lettered[]): string[] {
  const only = (claim: string, test: (row: Compared) => unknown): string =>
    rows.some(test) ? `${claim}：${letters(rows.filter(test))}` : '';
  const variety = (fact: (row: Compared) => string | undefined): string[] => [
    ...new Set(rows.flatMap((row) => fact(row) ?? [])),
  ];
  const plans = variety((row) => row.plan).join('或');
  return [
    leader(rows, `每月实付（${plans}）最低`, (row) => row.monthly_total, yuan),
    leader(rows, '每平米实付最低', (row) => row.cost_per_sqm, yuan),
    leader(
      rows,
      '面积最大',
      (row) => row.area,
      (area) => `${area}㎡`,
      -1,
    ),
    variety((row) => row.area_basis).length > 1
      ? `面积的口径不同（${variety((row) => row.area_basis).join('、')}），不宜直接相比`
      : '',
    leader(rows, '离地铁最近', (row) => row.metro?.distance_m, distance),
    leader(rows, '离目的地最近（直线）', (row) => row.distance_to_near_m, distance),
    only('按天计租，不能与月租直接相比', (row) => row.rent_unit === 'day'),
    only('在顶层', (row) => row.floor && row.floor === row.total_floors),
    only('在一层或地下', (row) => row.floor !== undefined && row.floor <= 1),
    only('四层以上且无电梯', (row) => row.elevator === false && (row.floor ?? 0) >= 4),
    only('首次出租', (row) => row.first_letting),
    ...variety((row) => row.status)
      .filter((status) => status !== '可签约')
      .map((status) => only(`状态是${status}`, (row) => row.status === status)),
  ].filter(Boolean);
}

/** Listings side by side, then the differences that matter. It holds facts alone: no score, and no fee that a page does not state. */
export function comparisonReport(
  listings: readonly Compared[],
  failures: readonly { url: string; code: string }[],
): string {
  const rows = listings.map((row, index) => ({ ...row, letter: String.fromCharCode(65 + index) }));
  const body = lines(rows)
    .map(([label, cell]) => [escaped(label), ...rows.map((row) => escaped(cell(row) || ABSENT))])
    .filter(([, ...cells]) => cells.some((cell) => cell !== ABSENT));
  const bullets = (points: readonly string[]): string => points.map((point) => `- ${escaped(point)}`).join('\n');
  return joined(
    [
      '# 房源对比',
      rows.length > 0 &&
        table([['', ...rows.map((row) => `${row.letter} ${link(row.community ?? row.title, row.url)}`)], ...body]),
      rows.length > 0 && `每月实付是租金加服务费，不含页面未列出的费用。“${ABSENT}”表示页面没有这项信息。`,
      section('主要差别', bullets(differences(rows))),
      section(
        '未能读出或需要核对',
        bullets([
          ...rows.flatMap((row) => row.warnings.map((warning) => `${row.letter}：${warning}`)),
          ...failures.map(({ url, code }) => `未能读取 ${url}（${code}），没有列入对比`),
        ]),
      ),
    ],
    '\n\n',
  );
}
