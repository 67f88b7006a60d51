// Finds how a page draws a price. Each digit is an element that shows one slice of a sprite:
// <i class="num" style="background-image: url(//host/a.png); background-position: -42.8px">
import { attribute, type Element, pieces, webUrl } from './html.ts';

/** Where on the site a price stands, which decides the spacing of its digits. */
export type PriceRole =
  'card' | 'cardPromotion' | 'cardStruck' | 'detail' | 'payment' | 'vacantRoom';

export interface SpriteDigit {
  readonly kind: 'digit';
  readonly spriteUrl?: string;
  /** Pixels from the sprite's left edge. Absent when the style gives no position in pixels. */
  readonly offset?: number;
}

type PricePart = SpriteDigit | { readonly kind: 'text'; readonly text: string };

/** Sprite digits, and literal text such as a decimal point. */
export interface DrawnPrice {
  readonly role: PriceRole;
  readonly parts: readonly PricePart[];
}

const DIGIT = '.num, .s_num, .way_num, [style*="background-position"]';
const IMAGE_URL = /url\(\s*['"]?(?<url>[^'")\s]+)/;
/** The first length in `background-position: -42.8px 0` or `background: no-repeat 0 0`. */
const POSITION =
  /background(?:-position(?:-x)?)?\s*:[^;]*?(?<![\w.#-])(?<x>-?[\d.]+)(?<unit>px|[\s;]|$)/;
/** A price in plain text: `￥3,090/月`, `216.5元`. */
const WRITTEN_PRICE = /(?:[￥¥]|^)(?<amount>\d[\d,]*(?:\.\d+)?)(?=$|元|\/)/;

function readOffset(style: string): number | undefined {
  const position = POSITION.exec(style.replace(/url\([^)]*\)/g, ' '))?.groups;
  if (!position) {
    return undefined;
  }
  const x = Number(position.x);
  return position.unit === 'px' || x === 0 ? -x : undefined;
}

function readPart(piece: string | Element, base: string): PricePart {
  if (typeof piece === 'string') {
    return { kind: 'text', text: piece.trim() };
  }
  const text = pieces(piece).join('').trim();
  const style = attribute(piece, 'style').slice(0, 1000);
  if (text && !style) {
    return { kind: 'text', text };
  }
  const image = IMAGE_URL.exec(style)?.groups?.url ?? '';
  return { kind: 'digit', spriteUrl: webUrl(image, base)?.href, offset: readOffset(style) };
}

function findTextsAndDigits(element: Element | undefined, except?: string): (string | Element)[] {
  if (!except) {
    return pieces(element, DIGIT);
  }
  const excluded = new Set(pieces(element, except));
  return pieces(element, `${DIGIT}, ${except}`).filter(
    (piece) => typeof piece === 'string' || !excluded.has(piece),
  );
}

function isDigit(part: PricePart): part is SpriteDigit {
  return part.kind === 'digit';
}

/** The price in `element`, leaving out what matches `except`. Nothing if it shows none. */
export function findDrawnPrice(
  element: Element | undefined,
  role: PriceRole,
  base: string,
  except?: string,
): DrawnPrice | undefined {
  const parts = findTextsAndDigits(element, except).map((piece) => readPart(piece, base));
  if (parts.some(isDigit)) {
    return { role, parts: parts.slice(parts.findIndex(isDigit), parts.findLastIndex(isDigit) + 1) };
  }
  const wholeText = parts.map((part) => (part.kind === 'text' ? part.text : '')).join('');
  const amount = WRITTEN_PRICE.exec(wholeText.slice(0, 200))?.groups?.amount;
  return amount === undefined ? undefined : { role, parts: [{ kind: 'text', text: amount }] };
}

export function digitsOf(price: DrawnPrice | undefined): SpriteDigit[] {
  return price?.parts.filter(isDigit) ?? [];
}

export function spriteUrlsOf(prices: readonly (DrawnPrice | undefined)[]): string[] {
  const urls = prices.flatMap(digitsOf).flatMap((digit) => digit.spriteUrl ?? []);
  return [...new Set(urls)];
}
