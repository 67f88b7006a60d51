import { describe, expect, test } from 'vitest';
import { findStation } from '../src/commute/station-names.ts';
import { estimateFairRents } from '../src/fair-rent/estimate.ts';
import { neighbouringStations } from '../src/fair-rent/neighbouring-stations.ts';
import { byStation, marketCards, median, noMarketFiles, shuffled } from './market-files.ts';
import { noRealNetworks, realNetwork } from './metro-networks.ts';

/** The share of whole flats in Shanghai and Shenzhen that had 8 comparables at their station. */
const SPARSE_SHARE = 27 / 378;
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const SETS = [
  ['beijing-2016', '整租', '北京'],
  ['beijing-2016', '合租', '北京'],
  ['beijing-2021', '合租', '北京'],
  ['chengdu-2020', '合租', '成都'],
];

const cardsAtStations = (file: string, type: string) =>
  marketCards(file, type).filter(({ metro }) => metro);

/** Gives each station's neighbours as these cards spell them. */
function borrowingIn(city: string, cards) {
  const network = realNetwork(city);
  const names = [...new Set<string>(cards.map(({ metro }) => metro.station))];
  const spellings = new Map(names.map((name) => [findStation(network, name), name]));
  const neighboursOf = (name: string) =>
    neighbouringStations(network, name).map((other) => spellings.get(other) ?? other.name);
  const neighbours = new Map(names.map((name) => [name, neighboursOf(name)]));
  return (station: string) => neighbours.get(station);
}

/** A random sample for each seed, just so large that this share has 8 others at its station. */
function thinned(cards) {
  const shuffles = SEEDS.map((seed) => shuffled(cards, seed));
  for (let count = 50; count < cards.length; count += 5) {
    const samples = shuffles.map((mixed) => mixed.slice(0, count));
    const withEnough = samples.flatMap(byStation).filter((group) => group.length > 8);
    if (withEnough.flat().length >= SPARSE_SHARE * count * samples.length) {
      return samples;
    }
  }
  return shuffles;
}

/** Estimates each card from the rest of its sample. Prints and returns how well that went. */
function measure(label: string, samples, borrowFrom) {
  const results = samples.flatMap((cards) => {
    const before = estimateFairRents(cards, cards);
    const after = estimateFairRents(cards, cards, borrowFrom);
    return cards.map(({ rent }, index) => ({ rent, before: before[index], after: after[index] }));
  });
  const own = results.filter(({ before }) => before.kind === 'estimate');
  expect(own.map(({ after }) => after.fair_rent)).toEqual(
    own.map(({ before }) => before.fair_rent),
  );

  const borrowed = results.filter(({ after }) => after.fair_rent?.borrowed_from);
  const held = borrowed.filter(({ after }) => after.position === 'within');
  const errors = borrowed.map(({ rent, after }) => Math.abs(after.fair_rent.estimate / rent - 1));
  const figures = {
    listings: results.length / samples.length,
    estimatedBefore: (100 * own.length) / results.length,
    estimatedAfter: (100 * (own.length + borrowed.length)) / results.length,
    borrowed: borrowed.length,
    error: 100 * median(errors),
    held: (100 * held.length) / borrowed.length,
  };
  const printed = Object.entries(figures).map(([name, value]) => `${name} ${+value.toFixed(1)}`);
  console.info(`${label}: ${printed.join(', ')}`);
  return figures;
}

/** The share in the range may miss 80% by five points, and by two standard errors more. */
function expectSound(figures, independentCount: number) {
  const standardError = 100 * Math.sqrt((0.8 * 0.2) / independentCount);
  expect(figures.estimatedAfter).toBeGreaterThan(figures.estimatedBefore);
  expect(figures.error).toBeLessThan(8);
  expect(Math.abs(figures.held - 80)).toBeLessThan(5 + 2 * standardError);
}

describe.skipIf(noMarketFiles || noRealNetworks)('borrowing, for each real listing', () => {
  describe.each(SETS)('%s, %s', (file, type, city) => {
    test('with all listings', () => {
      const cards = cardsAtStations(file, type);
      const figures = measure(`${file} ${type}`, [cards], borrowingIn(city, cards));
      expectSound(figures, figures.borrowed);
    }, 30_000);

    test('as sparse as whole flats in Shanghai and Shenzhen', () => {
      const cards = cardsAtStations(file, type);
      const samples = thinned(cards);
      const figures = measure(`${file} ${type}, thinned`, samples, borrowingIn(city, cards));
      expectSound(figures, Math.min(figures.borrowed, cards.length));
      expect(figures.estimatedAfter).toBeGreaterThan(3 * figures.estimatedBefore);
    }, 30_000);
  });
});
