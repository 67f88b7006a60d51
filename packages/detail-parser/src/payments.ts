import { all, childrenOf, type Element, one, text } from './html.ts';
import { type Draft, type DrawnPrice, drawnPrice, money, PriceReader, spritesOf } from './price.ts';
import { type Payment, present } from './schemas.ts';
import { knownUnit, periodIn, type RentUnit, rentUnitIn } from './units.ts';

interface Cell {
  readonly now?: DrawnPrice;
  readonly before?: DrawnPrice;
  /** The cell's text, then its column's heading: either may name the period. */
  readonly words: readonly [string, string];
}

const OLD_PRICE = '.oldprice';
const MONTHS = new Map([
  ['月', 1],
  ['季', 3],
  ['半年', 6],
  ['年', 12],
]);

function amount(cell: Cell | undefined, what: string, prices: PriceReader): number | null | undefined {
  if (!cell) return undefined;
  if (cell.now) return prices.read(cell.now, what);
  return /^(免|无)(费|押金?|服务费)?$/.test(cell.words[0]) ? 0 : prices.miss(what, '表格里没有数字');
}

/** The fee is by the year on some pages and by the month on others. With neither said, it stays unknown. */
function perMonth(fee: number | null | undefined, cell: Cell | undefined, what: string, prices: PriceReader) {
  if (!fee) return fee;
  const period = cell?.words.map(periodIn).find(Boolean);
  const months = MONTHS.get(period ?? '');
  return months ? money(fee / months) : prices.miss(what, '页面没有写明按月还是按年收取');
}

/** A plan's rent. The table may name no unit, which means a month unless the page's top says otherwise. */
function planRent(
  cell: Cell | undefined,
  headlineUnit: RentUnit,
  what: string,
  prices: PriceReader,
): number | null | undefined {
  if (!cell?.now) {
    return amount(cell, what, prices);
  }
  const unit = rentUnitIn(...cell.words);
  const mayBeMonthly = headlineUnit.kind === 'missing' || knownUnit(headlineUnit) === 'month';
  if (unit.kind === 'missing' && !mayBeMonthly) {
    return prices.miss(what, '这套房不按月标价，而付款方式表没有写明单位');
  }
  return prices.readRent(cell.now, unit, what);
}

/** The table of payment plans. Columns are found by their headings. */
export function draftPayments(
  root: Element,
  base: string,
  headlineUnit: RentUnit,
): Draft<{ payments: Payment[]; warnings: string[] }> {
  const [head, ...rows] = all(one(root, '#Z_payWay table, .Z_payWay table'), 'tr').map(childrenOf);
  const headings = head?.map((heading) => text(heading)) ?? [];
  const plans = rows
    .filter((cells) => cells.length > 1)
    .map((cells) => {
      const column = (pattern: RegExp): Cell | undefined => {
        const index = headings.findIndex((heading) => pattern.test(heading));
        if (index < 0) return undefined;
        const cell = cells.length === headings.length ? cells[index] : undefined;
        return {
          now: drawnPrice(cell, 'payment', base, OLD_PRICE),
          before: drawnPrice(one(cell, OLD_PRICE), 'payment', base),
          words: [text(cell), headings[index] ?? ''],
        };
      };
      const name =
        cells[
          Math.max(
            0,
            headings.findIndex((heading) => heading.includes('方式')),
          )
        ];
      return {
        plan: text(name, '.Z_recommend') || '未命名的付款方式',
        rent: column(/租金|房租/),
        fee: column(/服务费/),
        deposit: column(/押金/),
      };
    });

  return {
    spriteUrls: spritesOf(plans.flatMap(({ rent, fee, deposit }) => [rent?.now, fee?.now, fee?.before, deposit?.now])),
    finish(sprites) {
      const prices = new PriceReader(sprites);
      const payments = plans.map(({ plan, fee, ...cells }): Payment => {
        const [feeName, oldFeeName] = [`${plan}的服务费`, `${plan}的原服务费`];
        const rent = planRent(cells.rent, headlineUnit, `${plan}的租金`, prices);
        const daily = knownUnit(rentUnitIn(...(cells.rent?.words ?? []))) === 'day';
        const service = perMonth(amount(fee, feeName, prices), fee, feeName, prices);
        const known = typeof rent === 'number' && typeof service === 'number';
        return present({
          plan,
          rent,
          rent_unit: daily ? 'day' : undefined,
          service,
          service_before_discount: perMonth(prices.read(fee?.before, oldFeeName), fee, oldFeeName, prices),
          deposit: amount(cells.deposit, `${plan}的押金`, prices),
          monthly_total: daily ? undefined : known ? money(rent + service) : null,
        });
      });
      const gaps = plans.length === 0 ? ['页面上找不到付款方式表，服务费和押金未知'] : [];
      if (plans.some(({ rent, fee }) => !rent || !fee)) gaps.push('付款方式表缺少租金或服务费一列，每月合计未知');
      return { payments, warnings: [...prices.warnings(), ...gaps] };
    },
  };
}
