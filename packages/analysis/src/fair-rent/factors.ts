// What moves a rent, and by how much before a station's own listings are seen.
import type { Home, RentalType } from './home.ts';

/** A change in log rent for one unit of a factor, and how far a station may differ from it. */
export type Prior = readonly [effect: number, spread: number];

export interface Factor {
  /** Undefined where the home does not show the fact. */
  measure(home: Home): number | undefined;
  /** A factor has no prior for a rental type that it does not bear on. */
  readonly priors: Partial<Record<RentalType, Prior>>;
  /** How unlike one unit of it makes two homes. */
  readonly unlikeness: number;
  /** Read from tags, so that cards without any tags say nothing of it. */
  readonly isTag?: boolean;
}

function logOf(amount: number | undefined): number | undefined {
  return amount ? Math.log(amount) : undefined;
}

function facesSouth({ card }: Home): number | undefined {
  return card.orientation ? Number(card.orientation.includes('南')) : undefined;
}

function kilometresToStation({ card }: Home): number | undefined {
  const metres = card.metro?.distance_m;
  return metres === undefined ? undefined : metres / 1000;
}

export const FACTORS: readonly Factor[] = [
  {
    measure: (home) => logOf(home.card.area),
    priors: { 合租: [0.3, 0.08], 整租: [0.4, 0.15] },
    unlikeness: 4,
  },
  {
    measure: (home) => Number(home.showsBathroom),
    priors: { 合租: [0.2, 0.05] },
    unlikeness: 2,
    isTag: true,
  },
  {
    measure: (home) => Number(home.showsBalcony),
    priors: { 合租: [0.03, 0.02], 整租: [0, 0.02] },
    unlikeness: 0.3,
    isTag: true,
  },
  { measure: facesSouth, priors: { 合租: [0.02, 0.02], 整租: [0.02, 0.02] }, unlikeness: 0.3 },
  {
    measure: kilometresToStation,
    priors: { 合租: [-0.04, 0.04], 整租: [-0.04, 0.04] },
    unlikeness: 0.8,
  },
  {
    measure: (home) => logOf(home.bedrooms),
    priors: { 合租: [-0.14, 0.07], 整租: [0.14, 0.07] },
    unlikeness: 1.5,
  },
  {
    measure: (home) => logOf(home.card.total_floors),
    priors: { 合租: [0.03, 0.03], 整租: [0.03, 0.03] },
    unlikeness: 0.1,
  },
];
