// What a home costs. The parts are added, level off and go in steps, so that an estimator which
// fits straight lines to log rents does not share the formula.
import { CENTRE, distance } from './geography.ts';
import { type Random, seeded } from './random.ts';
import type { Room } from './room.ts';
import type { Spot, Town } from './towns.ts';

type Home = Pick<
  Room,
  'type' | 'spot' | 'community' | 'walk' | 'area' | 'bedrooms' | 'facing' | 'tags'
>;

// These are shares of the town's level.
const FOR_FACING: Readonly<Record<string, number>> = { 南: 0.025, 东: 0, 西: -0.01, 北: -0.035 };
const FOR_SHARING: Readonly<Record<number, number>> = { 2: 0.07, 3: 0, 4: -0.04 };
const FOR_BEDROOMS: Readonly<Record<number, number>> = { 1: -0.12, 2: 0, 3: 0.17 };

const spotFactors = new WeakMap<Town, Map<Spot, number>>();

/** Dearer near the centre, and by luck. A town's factors average 1. */
function spotFactorsOf(town: Town): Map<Spot, number> {
  const appeals = town.spots.map(({ station, at }) => {
    const luck = seeded(`${town.name} ${station} appeal`).int(-5, 5) / 100;
    return 1 + 0.6 / (1 + (distance(at, CENTRE) / 14) ** 2) + luck;
  });
  const mean = appeals.reduce((sum, appeal) => sum + appeal, 0) / appeals.length;
  return new Map(town.spots.map((spot, index) => [spot, (appeals[index] ?? mean) / mean]));
}

function placeFactor(town: Town, { spot, community }: Home): number {
  const factors = spotFactors.get(town) ?? spotFactorsOf(town);
  spotFactors.set(town, factors);
  return (factors.get(spot) ?? 1) + seeded(`${community} appeal`).int(-50, 50) / 1000;
}

/** The first 400 m are free, and past 1,300 m it no longer matters. */
function forWalk(walk = Infinity): number {
  return -0.06 * Math.min(1, Math.max(0, (walk - 400) / 900));
}

function shareOfLevel({ type, area, bedrooms, facing, walk, tags }: Home): number {
  const balcony = tags.includes('独立阳台') ? 0.03 : 0;
  const comforts = (FOR_FACING[facing] ?? 0) + forWalk(walk) + balcony;
  if (type === '合租') {
    const bathroom = tags.includes('独立卫生间') ? 0.12 + area / 200 : 0;
    return 0.35 + (1.2 * area) / (area + 12) + (FOR_SHARING[bedrooms] ?? 0) + bathroom + comforts;
  }
  const elevator = tags.includes('有电梯') ? 0.08 : 0;
  return (
    0.635 + (3.1 * area) / (area + 70) + (FOR_BEDROOMS[bedrooms] ?? 0) + elevator + 2 * comforts
  );
}

/** Rents end in 30, 60 or 90, or are whole hundreds. */
function roundFigure(amount: number, random: Random): number {
  if (random.chance(0.15)) {
    return 100 * Math.round(amount / 100);
  }
  const hundreds = 100 * Math.floor((amount - 10) / 100);
  return hundreds + 30 * (1 + Math.floor((amount - 10 - hundreds) / (100 / 3)));
}

export function inventMonthlyRent(town: Town, home: Home, random: Random): number {
  const noise = 1 + (random.int(-70, 70) + random.int(-70, 70)) / 1000;
  return roundFigure(town.level * placeFactor(town, home) * shareOfLevel(home) * noise, random);
}
