import { comparedFacts } from '@ziroom/analysis';
import { expect, test } from 'vitest';
import { listingReport } from '../src/report/listing-report.ts';
import { detail, digits, readDetail } from './markup.ts';

/** A page whose table has a 季付 plan at 3090, and one more plan at 2990. */
function readWithPlan(plan: string, price: string) {
  const row = `<tr><td>${plan}</td><td>3000</td><td>2990</td><td>1200</td></tr>`;
  return readDetail(detail({ price }).replace('</table>', `${row}</table>`));
}

const promotion = (note) => `<span class="red">￥</span>${digits(2790, 30)}/月（${note}）`;

test.each([
  ['半年付', '季付价，半年付更优惠', '季付', 3090],
  ['分期月付', '分期月付价', '分期月付', 2990],
  ['半年付', '半年付价', '半年付', 2990],
])('with a %s plan and the note %s, all agree on %s', (otherPlan, note, plan, rent) => {
  const listing = readWithPlan(otherPlan, promotion(note));
  expect(listing.rent).toBe(rent);
  expect(comparedFacts(listing).plan).toBe(plan);
  expect(listingReport(listing)).toContain(`（${plan}：租金 ${rent} +`);
});

test('半年付价 does not name the 年付 plan', () => {
  expect(comparedFacts(readWithPlan('年付', promotion('半年付价'))).plan).toBe('季付');
});

test('a plan that only stands in neither gives the rent nor contradicts it', () => {
  expect(readWithPlan('年付', promotion('月付价')).rent).toBeNull();
  expect(readWithPlan('年付', `${digits(3290, 31.24)}/月（月付价）`).warnings).toEqual([]);
});
