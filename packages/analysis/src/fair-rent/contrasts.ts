// How a comparable differs from the listing that it is compared with, as facts.
import { type Home, inSameCommunity } from './home.ts';

/** `by` is the comparable's figure less the listing's, in yuan, ㎡ or metres. */
export type Contrast =
  | { readonly kind: 'rent' | 'area' | 'walk'; readonly by: number }
  | { readonly kind: 'bedrooms' | 'floor'; readonly value: number }
  | { readonly kind: 'orientation' | 'station'; readonly value: string }
  | { readonly kind: 'bathroom' | 'balcony'; readonly shownBy: 'comparable' | 'subject' }
  | { readonly kind: 'same_community' | 'other_community' };

/** Smaller differences are not worth a renter's attention. */
const LEAST_DIFFERENCE = { rent: 1, area: 0.5, walk: 50 };

function amountContrast(kind: 'rent' | 'area' | 'walk', own?: number, other?: number): Contrast[] {
  if (own === undefined || other === undefined) {
    return [];
  }
  const by = Math.round((other - own) * 10) / 10;
  return Math.abs(by) >= LEAST_DIFFERENCE[kind] ? [{ kind, by }] : [];
}

function countContrast(kind: 'bedrooms' | 'floor', own?: number, other?: number): Contrast[] {
  return own === undefined || other === undefined || own === other ? [] : [{ kind, value: other }];
}

function orientationContrast(own?: string, other?: string): Contrast[] {
  return own && other && own !== other ? [{ kind: 'orientation', value: other }] : [];
}

function tagContrast(kind: 'bathroom' | 'balcony', own: boolean, other: boolean): Contrast[] {
  return own === other ? [] : [{ kind, shownBy: other ? 'comparable' : 'subject' }];
}

function communityContrast(subject: Home, other: Home): Contrast[] {
  if (!subject.community || !other.community) {
    return [];
  }
  return [{ kind: inSameCommunity(subject, other) ? 'same_community' : 'other_community' }];
}

function stationContrast(subject: Home, other: Home): Contrast[] {
  const { metro } = other.card;
  return metro && other.station !== subject.station
    ? [{ kind: 'station', value: metro.station }]
    : [];
}

/** A fact that either of them lacks is no contrast. */
export function contrastsOf(subject: Home, other: Home): Contrast[] {
  const isShared = subject.rentalType === '合租';
  return [
    ...amountContrast('rent', subject.rent, other.rent),
    ...communityContrast(subject, other),
    ...amountContrast('area', subject.card.area, other.card.area),
    ...countContrast('bedrooms', subject.bedrooms, other.bedrooms),
    ...(isShared ? tagContrast('bathroom', subject.showsBathroom, other.showsBathroom) : []),
    ...tagContrast('balcony', subject.showsBalcony, other.showsBalcony),
    ...orientationContrast(subject.card.orientation, other.card.orientation),
    ...countContrast('floor', subject.card.floor, other.card.floor),
    ...stationContrast(subject, other),
    ...amountContrast('walk', subject.card.metro?.distance_m, other.card.metro?.distance_m),
  ];
}
