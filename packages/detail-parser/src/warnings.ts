// What can be wrong with a reading, as values. warning-sentences.ts puts them into words.
import type { UsualFact } from './missing-facts.ts';

export type SpriteProblem =
  | { readonly kind: 'file_too_large' | 'not_png' | 'truncated' | 'damaged' }
  | { readonly kind: 'not_ten_glyphs' | 'unknown_glyph' | 'repeated_digit' }
  | { readonly kind: 'not_one_row'; readonly width: number; readonly height: number }
  | {
      readonly kind: 'image_too_large';
      readonly width: number;
      readonly height: number;
      readonly maxSide: number;
    };

/** Why a price is given as null. */
export type UnreadCause =
  | { readonly kind: 'unknown_spacing' | 'sprite_missing' | 'implausible_number' }
  | { readonly kind: 'promotion_above_rent' | 'only_promotion_shown' | 'no_price_on_card' }
  | { readonly kind: 'no_number_in_cell' | 'fee_period_unstated' | 'plan_unit_unstated' }
  /** The reason comes from whoever fetched the sprite, and is only passed on. */
  | { readonly kind: 'sprite_unreadable'; readonly reason: string }
  | { readonly kind: 'unknown_unit' | 'not_monthly'; readonly unit: string };

/** `Name` tells which price it is, on a detail page or on a card. */
export interface UnreadPrice<Name> {
  readonly name: Name;
  readonly cause: UnreadCause;
}

export type ListingPriceName =
  | { readonly kind: 'rent' | 'promotion' | 'rent_before_promotion' }
  | {
      readonly kind: 'plan_rent' | 'fee' | 'fee_before_discount' | 'deposit';
      readonly plan: string;
    }
  | { readonly kind: 'vacant_room_rent'; readonly room?: string };

export type ListingWarning =
  | { readonly kind: 'unread_prices'; readonly prices: readonly UnreadPrice<ListingPriceName>[] }
  | { readonly kind: 'no_payment_table' | 'payment_column_missing' }
  | { readonly kind: 'facts_missing'; readonly facts: readonly Exclude<UsualFact, 'payments'>[] }
  | { readonly kind: 'rent_taken_from_plan'; readonly plan: string }
  | {
      readonly kind: 'rent_differs_from_plan';
      readonly rent: number;
      readonly plan: string;
      readonly planRent: number;
    };
