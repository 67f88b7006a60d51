// Turns drawn prices into amounts, once the digits of their sprites are known.

import type { Amount, AnyNote } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { type DrawnPrice, digitsOf, type PriceRole, type SpriteDigit } from './drawn-price.ts';
import type { UnreadCause } from './messages/prices.ts';
import type { RentUnit } from './units.ts';

/** For each sprite's address, its digits or why they are unknown. */
export type Sprites = ReadonlyMap<string, Result<string, AnyNote>>;

/** `Name` tells which price it is, on a detail page or on a card. */
export interface UnreadPrice<Name> {
  readonly name: Name;
  readonly cause: UnreadCause;
}

/** A page that has been read, but for its prices. It keeps no hold on the document. */
export interface Draft<T> {
  readonly spriteUrls: readonly string[];
  /** `today`, an ISO date in China's time, dates wordings such as 随时入住. */
  finish(sprites: Sprites, today?: string): T;
}

/** The pixels from one digit of a sprite to the next. */
const SPACINGS: Readonly<Record<PriceRole, readonly number[]>> = {
  card: [21.4],
  cardPromotion: [20],
  cardStruck: [15],
  detail: [31.24, 30],
  payment: [18.1],
  vacantRoom: [17.8],
};
const TOLERANCE_PX = 0.55;

/** From 10 to 99999.99. */
const PLAUSIBLE_RENT = /^[1-9]\d{1,4}(\.\d\d?)?$/;
/** From 0 to 999999.99, since the payment table also holds waived fees and deposits. */
const PLAUSIBLE_PAYMENT = /^(0|[1-9]\d{0,5})(\.\d\d?)?$/;

/** Which of the sprite's ten places a digit shows. Nothing if its offset lies between two. */
function findSlot({ offset }: SpriteDigit, spacing: number): number | undefined {
  if (offset === undefined) {
    return undefined;
  }
  const slot = Math.round(offset / spacing);
  const fits = slot >= 0 && slot <= 9 && Math.abs(offset - slot * spacing) <= TOLERANCE_PX;
  return fits ? slot : undefined;
}

function findSpacing(price: DrawnPrice): number | undefined {
  return SPACINGS[price.role].find((spacing) =>
    digitsOf(price).every((digit) => findSlot(digit, spacing) !== undefined),
  );
}

function readDigit(
  digit: SpriteDigit,
  spacing: number,
  sprites: Sprites,
): Result<string, UnreadCause> {
  const sprite = sprites.get(digit.spriteUrl ?? '');
  if (!sprite) {
    return err({ code: 'price_sprite_missing' });
  }
  if (sprite.isErr()) {
    return err({ code: 'price_sprite_unreadable', reason: sprite.error });
  }
  const slot = findSlot(digit, spacing);
  const character = slot === undefined ? undefined : sprite.value[slot];
  return character === undefined ? err({ code: 'price_implausible' }) : ok(character);
}

/** The amount, or why it cannot be read. It is never guessed. */
function readAmount(price: DrawnPrice, sprites: Sprites): Result<number, UnreadCause> {
  const spacing = findSpacing(price);
  if (spacing === undefined) {
    return err({ code: 'price_spacing_unknown' });
  }
  let written = '';
  for (const part of price.parts) {
    if (part.kind === 'text') {
      written += part.text.replaceAll(',', '');
      continue;
    }
    const digit = readDigit(part, spacing, sprites);
    if (digit.isErr()) {
      return err(digit.error);
    }
    written += digit.value;
  }
  const plausible = price.role === 'payment' ? PLAUSIBLE_PAYMENT : PLAUSIBLE_RENT;
  return plausible.test(written) ? ok(Number(written)) : err({ code: 'price_implausible' });
}

/** Reads prices. One that cannot be read is null, and is listed in `unread` under its `Name`. */
export class PriceReader<Name> {
  readonly unread: UnreadPrice<Name>[] = [];

  constructor(private readonly sprites: Sprites) {}

  read(price: DrawnPrice | undefined, name: Name): Amount {
    if (!price) {
      return undefined;
    }
    const amount = readAmount(price, this.sprites);
    return amount.isOk() ? amount.value : this.markUnread(name, amount.error);
  }

  /** A rent in a unit that we do not know is null, since its digits would pass for a month's. */
  readRent(price: DrawnPrice | undefined, unit: RentUnit, name: Name): Amount {
    if (price && unit.kind === 'unknown') {
      return this.markUnread(name, { code: 'price_unit_unknown', unit: unit.written });
    }
    return this.read(price, name);
  }

  /** A promotion above the list rent shows that one was misread, most likely the promotion. */
  checkPromotion(promotion: Amount, rent: Amount, name: Name): Amount {
    if (promotion && rent && promotion > rent) {
      return this.markUnread(name, { code: 'promotion_above_rent' });
    }
    return promotion;
  }

  markUnread(name: Name, cause: UnreadCause): null {
    this.unread.push({ name, cause });
    return null;
  }
}
