import type { EmptyReachNote } from '../messages/commutes.ts';
import type { Station } from './network.ts';

export interface StationInReach {
  readonly station: Station;
  /** From a room at its door to each destination. */
  readonly minutes: readonly number[];
  readonly longest: number;
}

export type CommuteReach =
  /** The station whose longest commute is the shortest comes first. */
  | { readonly kind: 'stations'; readonly stations: readonly StationInReach[] }
  | { readonly kind: 'none'; readonly note: EmptyReachNote };
