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
  /** `limit`, for every destination that has one, is the smallest that `best` would meet. */
  | { readonly kind: 'limits_too_low'; readonly limit: number; readonly best: StationInReach }
  /** The destinations lie on parts of the network that do not join. */
  | { readonly kind: 'not_connected' };
