// What each payment plan costs, from the rows of the payment table.

import { type Amount, omitBlanks, type Payment, roundToFen } from '@ziroom/core';
import { spriteUrlsOf } from './drawn-price.ts';
import type { Element } from './html.ts';
import type { ListingPriceName, ListingWarning } from './messages/listings.ts';
import { type PlanRow, type PriceCell, readPaymentTable } from './payment-table.ts';
import { type Draft, PriceReader, type UnreadPrice } from './price.ts';
import { dueAtSigning } from './signing.ts';
import { knownUnit, periodIn, type RentUnit, rentUnitIn } from './units.ts';

type ListingPriceReader = PriceReader<ListingPriceName>;

interface Payments {
  readonly payments: Payment[];
  readonly unread: readonly UnreadPrice<ListingPriceName>[];
  readonly warnings: readonly ListingWarning[];
}

const MONTHS_IN_PERIOD = new Map([
  ['月', 1],
  ['季', 3],
  ['半年', 6],
  ['年', 12],
]);
/** `免`, `无押金`, `免服务费`. */
const WAIVED = /^(免|无)(费|押金?|服务费)?$/;

function readCell(
  cell: PriceCell | undefined,
  name: ListingPriceName,
  prices: ListingPriceReader,
): Amount {
  if (!cell) {
    return undefined;
  }
  if (cell.price) {
    return prices.read(cell.price, name);
  }
  return WAIVED.test(cell.text) ? 0 : prices.markUnread(name, { code: 'price_cell_empty' });
}

/** The fee is by the year on some pages and by the month on others. If unsaid, it is unknown. */
function toMonthlyFee(
  fee: Amount,
  cell: PriceCell,
  name: ListingPriceName,
  prices: ListingPriceReader,
): Amount {
  if (!fee) {
    return fee;
  }
  const period = periodIn(cell.text) ?? periodIn(cell.heading);
  const months = MONTHS_IN_PERIOD.get(period ?? '');
  if (months === undefined) {
    return prices.markUnread(name, { code: 'fee_period_unstated' });
  }
  return fee / months;
}

/** Fees are rounded last, so that twelve months of a yearly fee come to that fee. */
function rounded(fee: Amount): Amount {
  return typeof fee === 'number' ? roundToFen(fee) : fee;
}

function readFee({ plan, fee: cell }: PlanRow, prices: ListingPriceReader): Amount {
  if (!cell) {
    return undefined;
  }
  const name = { code: 'plan_fee', plan } as const;
  return toMonthlyFee(readCell(cell, name, prices), cell, name, prices);
}

function readFeeBeforeDiscount({ plan, fee: cell }: PlanRow, prices: ListingPriceReader): Amount {
  if (!cell) {
    return undefined;
  }
  const name = { code: 'plan_fee_before_discount', plan } as const;
  return toMonthlyFee(prices.read(cell.priceBeforeDiscount, name), cell, name, prices);
}

function rentUnitOf({ rent: cell }: PlanRow): RentUnit {
  return cell ? rentUnitIn(cell.text, cell.heading) : { kind: 'missing' };
}

/** The table may name no unit, which means a month unless the top of the page says otherwise. */
function readRent(row: PlanRow, headlineUnit: RentUnit, prices: ListingPriceReader): Amount {
  const name = { code: 'plan_rent', plan: row.plan } as const;
  if (!row.rent?.price) {
    return readCell(row.rent, name, prices);
  }
  const unit = rentUnitOf(row);
  const mayBeMonthly = headlineUnit.kind === 'missing' || knownUnit(headlineUnit) === 'month';
  if (unit.kind === 'missing' && !mayBeMonthly) {
    return prices.markUnread(name, { code: 'plan_unit_unstated' });
  }
  return prices.readRent(row.rent.price, unit, name);
}

function addRentAndFee(rent: Amount, fee: Amount): number | null {
  return typeof rent === 'number' && typeof fee === 'number' ? roundToFen(rent + fee) : null;
}

function readPayment(row: PlanRow, headlineUnit: RentUnit, prices: ListingPriceReader): Payment {
  const rent = readRent(row, headlineUnit, prices);
  const fee = readFee(row, prices);
  const feeBeforeDiscount = readFeeBeforeDiscount(row, prices);
  const deposit = readCell(row.deposit, { code: 'plan_deposit', plan: row.plan }, prices);
  const isDaily = knownUnit(rentUnitOf(row)) === 'day';
  return omitBlanks({
    plan: row.plan,
    rent,
    rent_unit: isDaily ? 'day' : undefined,
    service: rounded(fee),
    service_before_discount: rounded(feeBeforeDiscount),
    deposit,
    monthly_total: isDaily ? undefined : addRentAndFee(rent, fee),
    due_at_signing: isDaily ? undefined : dueAtSigning(row.plan, rent, fee, deposit),
  });
}

function warnOfMissingParts(rows: readonly PlanRow[]): ListingWarning[] {
  if (rows.length === 0) {
    return [{ code: 'payment_table_missing' }];
  }
  if (rows.some(({ rent, fee }) => !rent || !fee)) {
    return [{ code: 'payment_column_missing' }];
  }
  return [];
}

export function draftPayments(
  root: Element,
  base: string,
  headlineUnit: RentUnit,
): Draft<Payments> {
  const rows = readPaymentTable(root, base);
  const drawnPrices = rows.flatMap(({ rent, fee, deposit }) => [
    rent?.price,
    fee?.price,
    fee?.priceBeforeDiscount,
    deposit?.price,
  ]);
  return {
    spriteUrls: spriteUrlsOf(drawnPrices),
    finish(sprites) {
      const prices: ListingPriceReader = new PriceReader(sprites);
      const payments = rows.map((row) => readPayment(row, headlineUnit, prices));
      return { payments, unread: prices.unread, warnings: warnOfMissingParts(rows) };
    },
  };
}
