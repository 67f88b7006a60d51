// Chooses a listing's comparables, and lays them out for the rent model.
import { FACTORS, type Prior } from './factors.ts';
import { type Home, homeStationKey, inSameCommunity, type RentalType } from './home.ts';
import {
  type Comparable,
  type Measures,
  measuresOf,
  type Pools,
  poolKey,
  shortlistOf,
} from './pools.ts';
import type { Observation, Sample } from './rent-model.ts';

export interface Choice {
  /** Most alike first. */
  readonly comparables: readonly Comparable[];
  /** The other stations that gave some of them, nearest first. */
  readonly borrowedFrom: readonly string[];
}

export const FEWEST_COMPARABLES = 8;
/** More would cost time and add nothing. */
const MOST_COMPARABLES = 60;
const OTHER_COMMUNITY_UNLIKENESS = 1;
/** The difference, in a factor's units, that an unknown fact counts as. */
const UNKNOWN_DIFFERENCE = 0.5;
/** Rents at the neighbouring stations are expected to equal the station's own, give or take 5%. */
const OTHER_STATION_PRIOR: Prior = [0, 0.05];

function unlikenessOf(subject: Home, measures: Measures, other: Comparable, weights: Measures) {
  let total = inSameCommunity(subject, other.home) ? 0 : OTHER_COMMUNITY_UNLIKENESS;
  for (let index = 0; index < weights.length; index += 1) {
    const difference = Math.abs((measures[index] ?? 0) - (other.measures[index] ?? 0));
    total += (weights[index] ?? 0) * (Number.isNaN(difference) ? UNKNOWN_DIFFERENCE : difference);
  }
  return total;
}

/** Most alike first. Their rents play no part in the choice. */
function mostAlike(subject: Home, type: RentalType, others: readonly Comparable[], most: number) {
  const measures = measuresOf(subject);
  const weights = FACTORS.map((factor) => (factor.priors[type] ? factor.unlikeness : 0));
  return others
    .map((other) => ({ other, score: unlikenessOf(subject, measures, other, weights) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, most)
    .map(({ other }) => other);
}

/** The comparables at the subject's own station. */
export function chooseComparables(subject: Home, type: RentalType, pools: Pools): Choice {
  const pool = pools.get(poolKey(type, subject.station));
  const others = pool ? shortlistOf(subject, pool) : [];
  return { comparables: mostAlike(subject, type, others, MOST_COMPARABLES), borrowedFrom: [] };
}

/** Adds the listings of one station after another, and stops as soon as there are enough. */
export function borrowComparables(
  subject: Home,
  type: RentalType,
  pools: Pools,
  stations: readonly string[],
): Choice {
  const chosen = [...chooseComparables(subject, type, pools).comparables];
  const borrowedFrom: string[] = [];
  for (const station of stations) {
    if (chosen.length >= FEWEST_COMPARABLES) {
      break;
    }
    const pool = pools.get(poolKey(type, homeStationKey(station)));
    // A listing between two stations may have been read at both.
    const unseen = (pool ? shortlistOf(subject, pool) : []).filter(
      ({ home }) => !chosen.some((other) => other.home.id === home.id),
    );
    if (unseen.length > 0) {
      chosen.push(...mostAlike(subject, type, unseen, MOST_COMPARABLES - chosen.length));
      borrowedFrom.push(station);
    }
  }
  return { comparables: mostAlike(subject, type, chosen, MOST_COMPARABLES), borrowedFrom };
}

/** The factors that the subject and some comparable show, each with the comparables' mean. */
function usableFactors(subject: Home, type: RentalType, comparables: readonly Comparable[]) {
  const cardsShowTags = comparables.some(({ home }) => home.card.tags.length > 0);
  return FACTORS.flatMap((factor, index) => {
    const prior = factor.priors[type];
    const own = factor.measure(subject);
    if (!prior || own === undefined || (factor.isTag && !cardsShowTags)) {
      return [];
    }
    let total = 0;
    let count = 0;
    for (const { measures } of comparables) {
      const measure = measures[index] ?? Number.NaN;
      if (!Number.isNaN(measure)) {
        total += measure;
        count += 1;
      }
    }
    return count > 0 ? [{ index, prior, own, mean: total / count }] : [];
  });
}

/** A home in the subject's community is in the same place, whichever station its card names. */
function isAtOtherStation(subject: Home, other: Home): boolean {
  return other.station !== subject.station && !inSameCommunity(subject, other);
}

/** A comparable that lacks a fact is taken to be average in it. */
export function toSample(
  subject: Home,
  type: RentalType,
  comparables: readonly Comparable[],
): Sample {
  const factors = usableFactors(subject, type, comparables);
  const hasOtherStations = comparables.some(({ home }) => isAtOtherStation(subject, home));
  const ownCommunity: Observation[] = [];
  const others = new Map<string, Observation[]>();
  for (const { home, rent, measures } of comparables) {
    const differences = factors.map(({ index, own, mean }) => {
      const measure = measures[index] ?? Number.NaN;
      return (Number.isNaN(measure) ? mean : measure) - own;
    });
    if (hasOtherStations) {
      differences.push(Number(isAtOtherStation(subject, home)));
    }
    const observation = { differences, logRent: Math.log(rent) };
    if (inSameCommunity(subject, home)) {
      ownCommunity.push(observation);
    } else {
      const key = home.community ?? home.id;
      const neighbours = others.get(key) ?? [];
      neighbours.push(observation);
      others.set(key, neighbours);
    }
  }
  const priors = factors.map(({ prior }) => prior);
  if (hasOtherStations) {
    priors.push(OTHER_STATION_PRIOR);
  }
  return { priors, ownCommunity, otherCommunities: [...others.values()] };
}
