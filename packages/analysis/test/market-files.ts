import { existsSync, readFileSync } from 'node:fs';

const market = new URL('../../../../shared/market/', import.meta.url);

/** The real listings lie beside the checkout. Without them their tests skip, but never in CI. */
export const noMarketFiles = !existsSync(market);
if (noMarketFiles && process.env.CI) {
  throw new Error('CI needs the real listings in ../shared/market');
}
if (noMarketFiles) {
  console.warn('SKIPPED: the tests on real rents, since ../shared/market is missing');
}

function toCard(line: string, index: number) {
  const [community, type, bedrooms, area, facing, floor, floors, station, metres, tags, rent] =
    line.split('\t');
  return {
    name: `${type}·${community}${bedrooms}居室-${facing}${type === '合租' ? '卧' : ''}`,
    url: `https://www.ziroom.com/x/${index + 1}.html`,
    listing_id: String(index + 1),
    kind: 'room',
    rent: Number(rent),
    rent_unit: 'month',
    area: Number(area),
    floor: floor ? Number(floor) : undefined,
    total_floors: floors ? Number(floors) : undefined,
    orientation: facing || undefined,
    metro: station ? { station, distance_m: Number(metres) } : undefined,
    tags: tags ? tags.split(',') : [],
  };
}

export function marketCards(file: string, type = '合租') {
  const lines = readFileSync(new URL(`${file}.tsv`, market), 'utf8')
    .trim()
    .split(/\r?\n/);
  return lines
    .slice(1)
    .map(toCard)
    .filter((card) => card.name.startsWith(type));
}

export function byStation(cards) {
  const stations = new Map();
  for (const card of cards.filter(({ metro }) => metro)) {
    stations.set(card.metro.station, [...(stations.get(card.metro.station) ?? []), card]);
  }
  return [...stations.values()];
}

export function median(numbers: number[]) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The same shuffle on every run. */
export function shuffled(list, seed: number) {
  const keyOf = (index: number) => (Math.sin(seed * 7919 + index * 104_729) * 1e6) % 1;
  return list
    .map((entry, index) => ({ entry, key: keyOf(index) }))
    .sort((a, b) => a.key - b.key)
    .map(({ entry }) => entry);
}
