// What the inventory promises: few loads for a proof, quick answers from memory, and a steady pace.
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { SearchRequest, Shortlist, Ziroom } from '@ziroom/driver';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import { createZiroomThrough, type Loopback } from '@ziroom/driver/testing';
import { median, range, sumBy } from 'es-toolkit';
import { beside, type Cost, describeLoads, formatCost, row } from './report.ts';
import { measure, medianOf } from './sides.ts';
import { CITY, fewestLoadsToProve, SlowSite } from './slow-site.ts';

const SHARED = { city: CITY, filters: { rental_type: ['合租'] } };
const ROOMS_A_SLICE = 2500;

async function proven(ziroom: Ziroom, request: SearchRequest): Promise<Shortlist> {
  const found = (await ziroom.searchListings(request, { unhurried: true }))._unsafeUnwrap();
  assert.ok(found.coverage.proven, found.summary);
  return found;
}

export async function benchProofs(): Promise<void> {
  const site = new FakeSite({ largeTown: CITY });
  const ziroom = createZiroomOn(site, { memoryMinutes: 0 });
  const questions: Record<string, SearchRequest> = {
    'the 20 cheapest shared rooms of the city': SHARED,
    'the 200 cheapest': { ...SHARED, limit: 200 },
    'the 20 cheapest of 18 ㎡ or more': { ...SHARED, rules: { min_area: 18 } },
    'the lowest rents by the ㎡, in two districts': {
      city: CITY,
      filters: { ...SHARED.filters, area: ['东坊', '北坊'] },
      rank_by: 'rent_per_sqm',
    },
  };
  for (const [name, request] of Object.entries(questions)) {
    await proven(ziroom, request);
    site.log.length = 0;
    const found = await proven(ziroom, request);
    const [ours, fewest] = [site.pageLoads().length, fewestLoadsToProve(site, found)];
    row(
      `Proving ${name}`,
      describeLoads(ours),
      `${describeLoads(fewest)} (ours: ${(ours / fewest).toFixed(2)}×)`,
    );
  }
  await ziroom.close();
}

function heapMegabytes(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 1e6;
}

/** In slices of rent, since one request may take only 300 loads. */
async function rememberAll(site: FakeSite, dataDir: string): Promise<void> {
  const ziroom = createZiroomOn(site, { dataDir });
  const rents = site.rooms(CITY).map(({ rent }) => rent);
  rents.sort((a, b) => a - b);
  const cuts = range(ROOMS_A_SLICE, rents.length, ROOMS_A_SLICE).map((index) => rents[index]);
  for (const [index, min] of [undefined, ...cuts].entries()) {
    const rent = { min, max: cuts[index] };
    await proven(ziroom, { city: CITY, filters: { rent }, rank_by: 'rent_per_sqm' });
  }
  await ziroom.close();
}

async function benchRefinement(slow: SlowSite, rooms: number, onePage: Cost): Promise<void> {
  const site = new FakeSite({ roomsACity: rooms });
  const dataDir = slow.newDataFolder();
  await rememberAll(site, dataDir);
  site.log.length = 0;
  const heapBefore = heapMegabytes();
  const ziroom = createZiroomOn(site, { dataDir });
  let min_area = 10;
  const refine = (): Promise<Cost> =>
    measure(async () => {
      const rules = { min_area: min_area++ };
      const found = await proven(ziroom, { city: CITY, rules, rank_by: 'rent_per_sqm' });
      assert.deepEqual([found.coverage.cards_read, site.log.length], [rooms, 0]);
      return [];
    });
  const first = await refine();
  const later = await medianOf(5, refine);
  const held = `${Math.round(heapMegabytes() - heapBefore)} MB of heap`;
  const name = `A refinement over ${rooms.toLocaleString('en')} remembered rooms`;
  row(name, `${formatCost(later)}, ${held}`, beside(later, onePage));
  row('The same, the first in its process', formatCost(first), beside(first, onePage));
  await ziroom.close();
}

async function benchPace(slow: SlowSite): Promise<void> {
  const site = new FakeSite({ roomsACity: 600, latencyMs: 2000, now: Date.now });
  const served = slow.loopback.site;
  slow.loopback.site = site;
  const ziroom = createZiroomThrough(slow.loopback, site, slow.newDataFolder());
  await proven(ziroom, { city: CITY, rank_by: 'rent_per_sqm' });
  await ziroom.close();
  slow.loopback.site = served;
  const starts = site.log.filter(({ isPage }) => isPage).map(({ at }) => at);
  const gaps = starts.slice(1).map((at, index) => at - (starts[index] ?? at));
  const [least, usual, mean] = [Math.min(...gaps), median(gaps), sumBy(gaps, Number) / gaps.length];
  const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  row(
    `From one load's start to the next, over ${starts.length} pages of 2 s`,
    `median ${inSeconds(usual)}, mean ${inSeconds(mean)}, least ${inSeconds(least)}`,
  );
}

export async function benchInventory(loopback: Loopback): Promise<void> {
  const slow = new SlowSite(loopback);
  await benchPace(slow);
  const onePage = await medianOf(3, () => slow.measureBareLoads('https://www.ziroom.com/z/', 1));
  await benchRefinement(slow, 5000, onePage);
  await benchRefinement(slow, 50_000, onePage);
}
