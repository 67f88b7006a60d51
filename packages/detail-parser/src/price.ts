import { err, ok, type Result } from 'neverthrow';
import { attribute, type Element, pieces, webUrl } from './html.ts';
import type { RentUnit } from './units.ts';

/** The pixels from one digit to the next, by the role of the element that shows the price. */
const STEPS = {
  card: [21.4],
  cardPromotion: [20],
  cardStruck: [15],
  detail: [31.24, 30],
  payment: [18.1],
  vacantRoom: [17.8],
} as const;
const TOLERANCE_PX = 0.55;

const DIGIT = '.num, .s_num, .way_num, [style*="background-position"]';

export type PriceRole = keyof typeof STEPS;

/** For each sprite's address, its digits or why they are unknown. */
export type Sprites = ReadonlyMap<string, Result<string, string>>;

/** A page that has been read, but for its prices. It keeps no hold on the document. */
export interface Draft<T> {
  readonly spriteUrls: readonly string[];
  finish(sprites: Sprites): T;
}

/** A price as the page draws it: sprite digits, and literal text such as a decimal point. */
export interface DrawnPrice {
  readonly role: PriceRole;
  readonly parts: readonly (string | { readonly sprite?: string; readonly x: number })[];
}

function digitOf(element: Element, base: string): { sprite?: string; x: number } {
  const style = attribute(element, 'style').slice(0, 1000);
  const image = /url\(\s*['"]?([^'")\s]+)/.exec(style)?.[1] ?? '';
  const position = /background(?:-position(?:-x)?)?\s*:[^;]*?(?<![\w.#-])(-?[\d.]+)(px|[\s;]|$)/.exec(
    style.replace(/url\([^)]*\)/g, ' '),
  );
  const x = Number(position?.[1]);
  return { sprite: webUrl(image, base)?.href, x: position?.[2] === 'px' || x === 0 ? -x : Number.NaN };
}

/** The price in `element`, leaving out what matches `except`; nothing if it shows none. */
export function drawnPrice(
  element: Element | undefined,
  role: PriceRole,
  base: string,
  except?: string,
): DrawnPrice | undefined {
  const aside = new Set(except ? pieces(element, except) : []);
  const found = pieces(element, except ? `${DIGIT}, ${except}` : DIGIT).filter(
    (p) => typeof p === 'string' || !aside.has(p),
  );
  const flat = found.map((piece) => {
    const written = typeof piece === 'string' ? piece : pieces(piece).join('');
    return typeof piece === 'string' || (written.trim() && !attribute(piece, 'style'))
      ? written.trim()
      : digitOf(piece, base);
  });
  const first = flat.findIndex((part) => typeof part !== 'string');
  if (first >= 0) {
    return { role, parts: flat.slice(first, flat.findLastIndex((part) => typeof part !== 'string') + 1) };
  }
  const written = /(?:[￥¥]|^)(\d[\d,]*(?:\.\d+)?)(?=$|元|\/)/.exec(flat.join('').slice(0, 200))?.[1];
  return written === undefined ? undefined : { role, parts: [written] };
}

export function spritesOf(prices: readonly (DrawnPrice | undefined)[]): string[] {
  const parts = prices.flatMap((price) => price?.parts ?? []);
  return [...new Set(parts.flatMap((part) => (typeof part !== 'string' && part.sprite ? [part.sprite] : [])))];
}

function fits(x: number, step: number): boolean {
  const slot = Math.round(x / step);
  return slot >= 0 && slot <= 9 && Math.abs(x - slot * step) <= TOLERANCE_PX;
}

/** The amount, or why it cannot be read. It is never guessed. */
function readPrice({ role, parts }: DrawnPrice, sprites: Sprites): Result<number, string> {
  const steps: readonly number[] = STEPS[role];
  const step = steps.find((size) => parts.every((part) => typeof part === 'string' || fits(part.x, size)));
  if (step === undefined) return err('数字的偏移不符合已知的间距');
  let written = '';
  for (const part of parts) {
    if (typeof part === 'string') {
      written += part.replaceAll(',', '');
      continue;
    }
    const digits = sprites.get(part.sprite ?? '') ?? err('没有这张图片');
    if (digits.isErr()) return err(`价格图片无法识别：${digits.error}`);
    written += digits.value[Math.abs(Math.round(part.x / step))];
  }
  const plausible = role === 'payment' ? /^(0|[1-9]\d{0,5})(\.\d\d?)?$/ : /^[1-9]\d{1,4}(\.\d\d?)?$/;
  return plausible.test(written) ? ok(Number(written)) : err('读出的数字不像一个价格');
}

/** Reads prices, giving null for one that cannot be read and noting it under its cause. */
export class PriceReader {
  private readonly unread = new Map<string, Set<string>>();

  constructor(private readonly sprites: Sprites) {}

  read(price: DrawnPrice | undefined, what: string): number | null | undefined {
    return (
      price &&
      readPrice(price, this.sprites).match(
        (yuan) => yuan,
        (cause) => this.miss(what, cause),
      )
    );
  }

  /** A rent in a unit that we do not know is null, since its digits would pass for a month's. */
  readRent(price: DrawnPrice | undefined, unit: RentUnit, what: string): number | null | undefined {
    if (price && unit.kind === 'unknown') {
      return this.miss(what, `计价单位是“${unit.written}”，无法按月或按天比较`);
    }
    return this.read(price, what);
  }

  /** A promotion above the list rent shows that one of them was misread, most likely the promotion. */
  checkPromotion(
    promotion: number | null | undefined,
    rent: number | null | undefined,
    what: string,
  ): number | null | undefined {
    if (promotion && rent && promotion > rent) {
      return this.miss(what, '读出的优惠价高于原价，不可信，请打开页面核对');
    }
    return promotion;
  }

  miss(what: string, cause: string): null {
    this.unread.set(cause, (this.unread.get(cause) ?? new Set()).add(what));
    return null;
  }

  warnings(): string[] {
    return [...this.unread].map(([cause, what]) => `未能读出${[...what].join('、')}（${cause}）`);
  }
}

export function money(yuan: number): number {
  return Math.round(yuan * 100) / 100;
}

/** A daily rent has no rent per ㎡ that could stand beside a monthly one. */
export function perSquareMetre(
  rent: number | null | undefined,
  unit?: string,
  area?: number,
): number | null | undefined {
  if (rent === undefined || unit !== 'month' || !area) return undefined;
  return rent && money(rent / area);
}
