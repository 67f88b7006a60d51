// What can be wrong with the cards of a list, as values. `card` is an id, or else a name.
import type { UnreadPrice } from '@ziroom/detail-parser';

export interface CardPriceName {
  readonly kind: 'rent' | 'promotion';
  readonly card: string;
}

export type CardWarning =
  | { readonly kind: 'broken_cards' | 'rents_from_alt_text'; readonly count: number }
  | { readonly kind: 'unread_prices'; readonly prices: readonly UnreadPrice<CardPriceName>[] }
  | { readonly kind: 'unit_missing'; readonly card: string }
  | {
      readonly kind: 'alt_text_differs';
      readonly card: string;
      readonly rent: number;
      readonly altRent: number;
    };
