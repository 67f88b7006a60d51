// What can be wrong with the cards of a list, as values. `card` is an id, or else a name.
import type { UnreadCause } from '@ziroom/detail-parser';

export type CardPriceName = 'rent' | 'promotion';

export type CardWarning =
  | { readonly kind: 'broken_cards'; readonly count: number }
  | { readonly kind: 'unread_price'; readonly cause: UnreadCause }
  | { readonly kind: 'unit_missing' }
  | {
      readonly kind: 'alt_text_differs';
      readonly card: string;
      readonly rent: number;
      readonly altRent: number;
    };
