// A search for two workplaces, in memory, on a fake town the size of Beijing.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createCommutePlanner,
  type MetroNetwork,
  parseMetroNetwork,
  planCommuteSearches,
} from '@ziroom/analysis';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import { median } from 'es-toolkit';
import { figure, heading, target } from './report.ts';

const CITY = '北京';
const MAX_MINUTES = 45;
const ROUNDS = 9;

type Commute = { to: string; max_minutes: number }[];

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function plan(network: MetroNetwork, commute: Commute, lines: readonly string[]): void {
  const reach = createCommutePlanner(network, commute)._unsafeUnwrap().reach();
  if (reach.kind !== 'stations') {
    throw new Error('No station is in reach of both workplaces.');
  }
  planCommuteSearches(reach.stations, lines);
}

async function countLoads(site: FakeSite, commute: Commute): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'ziroom-bench-'));
  const ziroom = createZiroomOn(site, { dataDir });
  const request = {
    city: CITY,
    filters: { rental_type: ['合租'] },
    commute,
    rank_by: 'rent' as const,
  };
  for (const run of ['the first time', 'with the ids known']) {
    site.log.length = 0;
    const found = (await ziroom.searchListings(request, { unhurried: true }))._unsafeUnwrap();
    const { search_urls, coverage, ranking } = found;
    figure(
      `loads, ${run}`,
      `${site.pageLoads().length}, for ${search_urls.length} site searches and ${coverage.cards_read} cards (${ranking})`,
    );
  }
  await ziroom.close();
  rmSync(dataDir, { recursive: true, force: true });
}

export async function benchCommute(): Promise<void> {
  const site = new FakeSite({ largeTown: CITY });
  const spots = site.towns.find(({ name }) => name === CITY)?.spots ?? [];
  const lines = [...new Set(spots.flatMap((spot) => spot.lines))];
  // A quarter of the way round the outer loop from one another.
  const onLoop = spots.filter((spot) => spot.lines.includes('2号线'));
  const workplaces = [onLoop[0], onLoop[Math.floor(onLoop.length / 4)]];
  const commute = workplaces.map((spot) => ({ to: spot?.station ?? '', max_minutes: MAX_MINUTES }));
  heading(
    `Two commutes of ${MAX_MINUTES} minutes: ${spots.length} stations, ${lines.length} lines`,
  );

  const text = site.metroFile(CITY);
  const parsing = millisecondsOf(() => parseMetroNetwork(text, CITY));
  const network = parseMetroNetwork(text, CITY);
  const times = Array.from({ length: ROUNDS }, () =>
    millisecondsOf(() => plan(network, commute, lines)),
  );
  figure('parsing the network, once in a process', `${Math.round(parsing)} ms`);
  target('the first plan in a process', times[0] ?? Number.NaN, 'at most', 50, ' ms');
  target('a plan', median(times), 'at most', 50, ' ms');
  await countLoads(site, commute);
}
