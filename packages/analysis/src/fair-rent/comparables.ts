// Chooses a listing's comparables, and lays them out for the rent model.
import { FACTORS } from './factors.ts';
import { type Home, inSameCommunity, isSameListing, type RentalType } from './home.ts';
import type { Observation, Sample } from './rent-model.ts';

export interface Comparable {
  readonly home: Home;
  readonly rent: number;
  readonly measures: Measures;
}

/** A number for each of FACTORS, or NaN where the home does not show the fact. */
type Measures = readonly number[];

/** Candidates by rental type and station. */
export type Pools = ReadonlyMap<string, readonly Comparable[]>;

/** More would cost time and add nothing. */
const MOST_COMPARABLES = 60;
const SHORTLIST = 160;
const OTHER_COMMUNITY_UNLIKENESS = 1;
/** The difference, in a factor's units, that an unknown fact counts as. */
const UNKNOWN_DIFFERENCE = 0.5;

function measuresOf(home: Home): Measures {
  return FACTORS.map((factor) => factor.measure(home) ?? Number.NaN);
}

function poolKey(home: Home): string {
  return `${home.rentalType} ${home.station}`;
}

function areaOf(home: Home): number {
  return home.card.area ?? 0;
}

function byAreaThenId({ home: a }: Comparable, { home: b }: Comparable): number {
  return areaOf(a) - areaOf(b) || (a.id < b.id ? -1 : 1);
}

/** Keeps each usable listing once, smallest first, so that the order read does not matter. */
export function groupCandidates(homes: readonly Home[]): Pools {
  const usable = new Map<string, Comparable>();
  for (const home of homes) {
    if (home.card.kind === 'room' && home.rent && home.rentalType && home.station) {
      usable.set(home.id, { home, rent: home.rent, measures: measuresOf(home) });
    }
  }
  const pools = new Map<string, Comparable[]>();
  for (const comparable of [...usable.values()].sort(byAreaThenId)) {
    const pool = pools.get(poolKey(comparable.home)) ?? [];
    pool.push(comparable);
    pools.set(poolKey(comparable.home), pool);
  }
  return pools;
}

function unlikenessOf(subject: Home, measures: Measures, other: Comparable, weights: Measures) {
  let total = inSameCommunity(subject, other.home) ? 0 : OTHER_COMMUNITY_UNLIKENESS;
  for (let index = 0; index < weights.length; index += 1) {
    const difference = Math.abs((measures[index] ?? 0) - (other.measures[index] ?? 0));
    total += (weights[index] ?? 0) * (Number.isNaN(difference) ? UNKNOWN_DIFFERENCE : difference);
  }
  return total;
}

/**
 * The pool without the subject. Of a very large pool it keeps only the subject's community and the
 * homes nearest in area, since scoring every pair of 1,500 cards would take seconds.
 */
function shortlistByArea(subject: Home, pool: readonly Comparable[]): Comparable[] {
  const others = pool.filter(({ home }) => !isSameListing(subject, home));
  if (others.length <= SHORTLIST) {
    return others;
  }
  const smaller = others.findLastIndex(({ home }) => areaOf(home) < areaOf(subject)) + 1;
  const middle = subject.card.area ? smaller : others.length / 2;
  const start = Math.max(0, Math.min(middle - SHORTLIST / 2, others.length - SHORTLIST));
  return others.filter(
    ({ home }, index) =>
      (index >= start && index < start + SHORTLIST) || inSameCommunity(subject, home),
  );
}

/** The comparables, most alike first. Their rents play no part in the choice. */
export function chooseComparables(subject: Home, type: RentalType, pools: Pools): Comparable[] {
  const pool = pools.get(poolKey(subject)) ?? [];
  const measures = measuresOf(subject);
  const weights = FACTORS.map((factor) => (factor.priors[type] ? factor.unlikeness : 0));
  return shortlistByArea(subject, pool)
    .map((other) => ({ other, score: unlikenessOf(subject, measures, other, weights) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, MOST_COMPARABLES)
    .map(({ other }) => other);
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

/** A comparable that lacks a fact is taken to be average in it. */
export function toSample(
  subject: Home,
  type: RentalType,
  comparables: readonly Comparable[],
): Sample {
  const factors = usableFactors(subject, type, comparables);
  const ownCommunity: Observation[] = [];
  const others = new Map<string, Observation[]>();
  for (const { home, rent, measures } of comparables) {
    const differences = factors.map(({ index, own, mean }) => {
      const measure = measures[index] ?? Number.NaN;
      return (Number.isNaN(measure) ? mean : measure) - own;
    });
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
  return { priors, ownCommunity, otherCommunities: [...others.values()] };
}
