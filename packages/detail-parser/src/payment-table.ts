// The markup of the table of payment plans. Columns are found by their headings.
import { type DrawnPrice, findDrawnPrice } from './drawn-price.ts';
import { all, childrenOf, type Element, one, text } from './html.ts';

export interface PriceCell {
  readonly price?: DrawnPrice;
  readonly priceBeforeDiscount?: DrawnPrice;
  /** Either this or the column's heading may name the period that the price is for. */
  readonly text: string;
  readonly heading: string;
}

/** A cell is absent when the table has no such column. */
export interface PlanRow {
  readonly plan: string;
  readonly rent?: PriceCell;
  readonly fee?: PriceCell;
  readonly deposit?: PriceCell;
}

const OLD_PRICE = '.oldprice';
const UNNAMED_PLAN = '未命名的付款方式';

function readRow(cells: readonly Element[], headings: readonly string[], base: string): PlanRow {
  function readCell(headingPattern: RegExp): PriceCell | undefined {
    const heading = headings.find((candidate) => headingPattern.test(candidate));
    if (heading === undefined) {
      return undefined;
    }
    // With a cell too few or too many, there is no telling which column each one is in.
    const cell = cells.length === headings.length ? cells[headings.indexOf(heading)] : undefined;
    return {
      price: findDrawnPrice(cell, 'payment', base, OLD_PRICE),
      priceBeforeDiscount: findDrawnPrice(one(cell, OLD_PRICE), 'payment', base),
      text: text(cell),
      heading,
    };
  }

  const nameColumn = headings.findIndex((heading) => heading.includes('方式'));
  const nameCell = nameColumn === -1 ? cells[0] : cells[nameColumn];
  return {
    plan: text(nameCell, '.Z_recommend') || UNNAMED_PLAN,
    rent: readCell(/租金|房租/),
    fee: readCell(/服务费/),
    deposit: readCell(/押金/),
  };
}

export function readPaymentTable(root: Element, base: string): PlanRow[] {
  const table = one(root, '#Z_payWay table, .Z_payWay table');
  const [headingCells = [], ...rows] = all(table, 'tr').map(childrenOf);
  const headings = headingCells.map((cell) => text(cell));
  return rows.filter((cells) => cells.length > 1).map((cells) => readRow(cells, headings, base));
}
