import { describe, expect, test } from 'vitest';
import { estimateFairRents } from '../src/fair-rent/estimate.ts';
import { byStation, marketCards, median, noMarketFiles, shuffled } from './market-files.ts';

/** Estimates each card from what is read of its group. Prints and returns how well that went. */
function measure(label: string, groups, read = (cards) => cards) {
  const results = groups.flatMap((cards) =>
    estimateFairRents(cards, read(cards)).flatMap((appraisal, index) => {
      if (appraisal.kind !== 'estimate') {
        return [];
      }
      const { rent } = cards[index];
      const medianRent = median(cards.toSpliced(index, 1).map((card) => card.rent));
      return {
        error: Math.abs(appraisal.fair_rent.estimate / rent - 1),
        errorOfMedian: Math.abs(medianRent / rent - 1),
        isHeld: appraisal.position === 'within',
      };
    }),
  );
  const figures = {
    count: results.length,
    error: 100 * median(results.map(({ error }) => error)),
    errorOfMedian: 100 * median(results.map(({ errorOfMedian }) => errorOfMedian)),
    held: (100 * results.filter(({ isHeld }) => isHeld).length) / results.length,
  };
  const printed = Object.entries(figures).map(([name, value]) => `${name} ${+value.toFixed(1)}`);
  console.info(`${label}: ${printed.join(', ')}`);
  return figures;
}

function expectSound(figures, largestError: number) {
  expect(figures.count).toBeGreaterThan(100);
  expect(figures.error).toBeLessThanOrEqual(largestError);
  expect(figures.error).toBeLessThan(figures.errorOfMedian);
  expect(figures.held).toBeGreaterThanOrEqual(75);
  expect(figures.held).toBeLessThanOrEqual(85);
}

/** As many random groups of that size as a station's cards fill. */
function groupsOf(size: number, cards) {
  const mixed = shuffled(cards, 1);
  const count = Math.floor(cards.length / size);
  return Array.from({ length: count }, (_, index) => mixed.slice(index * size, (index + 1) * size));
}

describe.skipIf(noMarketFiles)('each real listing, left out in turn', () => {
  describe.each(['beijing-2016', 'beijing-2021', 'chengdu-2020'])('%s', (file) => {
    test('shared rooms', () => {
      expectSound(measure(file, byStation(marketCards(file))), 6);
    });

    test.each([30, 60])('with %i comparables', (count) => {
      const groups = byStation(marketCards(file)).flatMap((cards) => groupsOf(count + 1, cards));
      expectSound(measure(`${file}, ${count} comparables`, groups), 6);
    });

    test('without tags or facing', () => {
      const cards = marketCards(file).map((card) => ({
        ...card,
        tags: [],
        orientation: undefined,
      }));
      expectSound(measure(`${file}, no tags or facing`, byStation(cards)), 7);
    });
  });

  // Only this file has more than three tags to a listing.
  test('chengdu-2020 with three tags to a card', () => {
    const cards = marketCards('chengdu-2020').map((card, index) => ({
      ...card,
      tags: shuffled(card.tags, index).slice(0, 3),
    }));
    expectSound(measure('chengdu-2020, three tags', byStation(cards)), 6);
  });

  test('whole flats', () => {
    expectSound(measure('whole flats', byStation(marketCards('beijing-2016', '整租'))), 6);
  });
});

describe.skipIf(noMarketFiles)('four pages of a station with more than 150 rooms', () => {
  const largeStations = () =>
    ['beijing-2016', 'beijing-2021']
      .flatMap((file) => byStation(marketCards(file)))
      .filter((cards) => cards.length > 150)
      .map((cards) => shuffled(cards, 3));
  const byArea = (cards) => cards.toSorted((a, b) => b.area - a.area);
  const byRent = (cards) => cards.toSorted((a, b) => a.rent - b.rent);
  const firstPages = (cards) => cards.slice(0, 120);
  const spreadPages = (cards) => {
    const step = (Math.ceil(cards.length / 30) - 1) / 3.5;
    const starts = [0, 1, 2, 3].map((index) => 30 * Math.round(index * step));
    return starts.flatMap((start) => cards.slice(start, start + 30));
  };

  test.each([
    ['by area', byArea],
    ['by rent', byRent],
  ])('%s, spread pages are a sound sample and the first pages are not', (order, sort) => {
    const stations = largeStations().map(sort);
    expectSound(measure(`${order}, spread pages`, stations, spreadPages), 6);
    expect(measure(`${order}, first pages`, stations, firstPages).held).toBeLessThan(75);
  });
});
