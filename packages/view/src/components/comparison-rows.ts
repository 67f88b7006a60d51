// The rows of the comparison table.
import { distancePhrase, roommatesPhrase } from '@ziroom/analysis';
import {
  areaPhrase,
  floorPhrase,
  perSquareMetrePhrase,
  rentPhrase,
  yuanPhrase,
} from '@ziroom/detail-parser';
import { AREA, COST, COST_PER_SQM, RENT_SHARE, type Score } from '../measures.ts';
import { type ComparedHome, type Workplace, workplacePhrase } from '../page-facts.ts';

/** A row with no score has no best: which floor is better is the reader's to say. */
export type TableRow = readonly [
  label: string,
  cell: (home: ComparedHome) => string | undefined,
  score?: Score,
];

function sharePhrase(home: ComparedHome): string {
  const share = RENT_SHARE(home);
  if (!share) {
    return '';
  }
  const percent = Math.round((share - 1) * 100);
  return percent === 0 ? '相当' : `${percent > 0 ? '高' : '低'} ${Math.abs(percent)}%`;
}

/** Every sum in the table is by the month, so only another unit takes up room. */
function askedRentPhrase({ rent, rent_unit, isApartment }: ComparedHome): string {
  const sum = rent_unit === 'month' ? yuanPhrase(rent) : rentPhrase(rent, rent_unit);
  return isApartment && rent ? `${sum}起` : sum;
}

function commuteRow(workplace: Workplace, index: number): TableRow {
  const minutes: Score = (home) => home.commutes?.[index]?.minutes;
  const cell = (home: ComparedHome): string =>
    typeof minutes(home) === 'number' ? `${minutes(home)} 分钟` : '未能估算';
  return [workplacePhrase(workplace), cell, minutes];
}

export function rowsFor(workplaces: readonly Workplace[], nearLabel = '目的地'): TableRow[] {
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
      `到${nearLabel}（直线）`,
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
    ['不足', (home) => home.drawbacks.map(({ text }) => text).join('；')],
  ];
}
