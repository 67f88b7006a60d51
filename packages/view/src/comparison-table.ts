// Homes side by side, with the best of each row marked.
import { canBeBest, distancePhrase, roommatesPhrase } from '@ziroom/analysis';
import {
  ABSENT,
  areaPhrase,
  floorPhrase,
  perSquareMetrePhrase,
  rentPhrase,
  yuanPhrase,
} from '@ziroom/detail-parser';
import { html, type Markup } from './markup.ts';
import { AREA, bestOf, COST, COST_PER_SQM, RENT_SHARE, type Score } from './measures.ts';
import {
  cardIdOf,
  type NumberedHome,
  nameOf,
  type SharePageFacts,
  type ShownHome,
  type Workplace,
  workplacePhrase,
} from './page-facts.ts';

/** More columns than this do not fit a picture. */
const MOST_IN_A_PICTURE = 10;

/** A row with no score has no best: which floor is better is the reader's to say. */
type TableRow = readonly [
  label: string,
  cell: (home: ShownHome) => string | undefined,
  score?: Score,
];

function sharePhrase(home: ShownHome): string {
  const share = RENT_SHARE(home);
  if (!share) {
    return '';
  }
  const percent = Math.round((share - 1) * 100);
  return percent === 0 ? '相当' : `${percent > 0 ? '高' : '低'} ${Math.abs(percent)}%`;
}

/** Every sum in the table is by the month, so only another unit takes up room. */
function askedRentPhrase({ rent, rent_unit, isApartment }: ShownHome): string {
  const sum = rent_unit === 'month' ? yuanPhrase(rent) : rentPhrase(rent, rent_unit);
  return isApartment && rent ? `${sum}起` : sum;
}

function commuteRow(workplace: Workplace, index: number): TableRow {
  const minutes: Score = (home) => home.commutes?.[index]?.minutes;
  const cell = (home: ShownHome): string =>
    typeof minutes(home) === 'number' ? `${minutes(home)} 分钟` : '未能估算';
  return [workplacePhrase(workplace), cell, minutes];
}

function rowsFor({ workplaces, near }: SharePageFacts): TableRow[] {
  const monthlyRent: Score = (home) =>
    home.rent_unit === 'month' && !home.isApartment ? home.rent : undefined;
  return [
    ['每月实付', (home) => yuanPhrase(home.monthly_total), COST],
    ['标价租金', askedRentPhrase, monthlyRent],
    ['签约时应付', (home) => yuanPhrase(home.due_at_signing), (home) => home.due_at_signing],
    ['付款方式', (home) => home.plan],
    ['面积', (home) => areaPhrase(home.area), AREA],
    ['每平米实付', (home) => perSquareMetrePhrase(home.cost_per_sqm), COST_PER_SQM],
    ['比合理租金', sharePhrase, RENT_SHARE],
    ...workplaces.map(commuteRow),
    [
      `到${near?.label ?? '目的地'}（直线）`,
      (home) => distancePhrase(home.distance_to_near_m),
      (home) => home.distance_to_near_m,
    ],
    [
      '到地铁站',
      (home) => distancePhrase(home.metro?.distance_m),
      (home) => home.metro?.distance_m,
    ],
    ['朝向', (home) => home.orientation],
    ['楼层', floorPhrase],
    ['室友', roommatesPhrase],
    ['可入住', (home) => home.available],
  ];
}

function tableRow([label, cellOf, score]: TableRow, homes: readonly NumberedHome[]): Markup {
  const texts = homes.map((home) => cellOf(home) || ABSENT);
  if (texts.every((text) => text === ABSENT)) {
    return html``;
  }
  const best = score ? bestOf(homes, score) : [];
  const cells = homes.map((home, index) =>
    best.includes(home)
      ? html`<td class="best" data-home="${home.number}">${texts[index]}<span class="unseen">（最优）</span></td>`
      : html`<td data-home="${home.number}">${texts[index]}</td>`,
  );
  return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
}

export function comparisonTable(homes: readonly NumberedHome[], facts: SharePageFacts): Markup {
  const headings = homes.map(
    (home) =>
      html`<th scope="col" data-home="${home.number}"><a href="#${cardIdOf(home)}"><span class="number">${home.number}</span><span class="name">${nameOf(home)}</span></a></th>`,
  );
  const bases = new Set(homes.flatMap((home) => home.area_basis ?? []));
  const caveat = bases.size > 1 && `面积的口径不同（${[...bases].join('、')}），不宜直接相比。`;
  return html`<section class="panel${homes.length > MOST_IN_A_PICTURE && ' of-many'}">
<div class="heading"><h2>对比</h2><p class="quiet">绿色是每一行里最好的。${!homes.every(canBeBest) && '已预订和已排除的不参与排名。'}${caveat}</p></div>
<div class="scroller" tabindex="0" role="group" aria-label="对比表"><table>
<thead><tr><th scope="col">房源</th>${headings}</tr></thead>
<tbody>${rowsFor(facts).map((row) => tableRow(row, homes))}</tbody>
</table></div>
</section>`;
}
