// A refinement that loads nothing, over as many remembered rooms as a city has on offer.
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { SearchRequest } from '@ziroom/driver';
import { createZiroomOn } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import { CITY, createCity, PAGE_MS } from './city.ts';
import {
  atMostTimes,
  beginTable,
  formatCount,
  formatRatio,
  formatTime,
  printRow,
} from './report.ts';
import { medianMs } from './timing.ts';

const ROOMS = 5000;
const ROUNDS = 5;
const RANKINGS = { rent_per_sqm: 'rent per ㎡', value: 'value' } as const;

export async function benchRemembered({ folder }: Loopback): Promise<void> {
  beginTable('A refinement from memory');
  const site = createCity({ roomsACity: ROOMS });
  await using ziroom = createZiroomOn(site, { dataDir: mkdtempSync(join(folder, 'data-')) });
  const search = async (request: SearchRequest): Promise<void> => {
    const found = (await ziroom.searchListings(request, { unhurried: true }))._unsafeUnwrap();
    assert.ok(found.coverage.proven, found.summary);
    assert.equal(found.coverage.cards_read, ROOMS);
  };
  for (const rank_by of ['rent_per_sqm', 'value'] as const) {
    await search({ city: CITY, rank_by });
    site.log.length = 0;
    let min_area = 7;
    const ms = await medianMs(ROUNDS, () =>
      search({ city: CITY, rank_by, rules: { min_area: min_area++ } }),
    );
    assert.deepEqual(site.pageLoads(), []);
    printRow({
      what: `${formatCount(ROOMS, 'room')} under a new rule, by ${RANKINGS[rank_by]}`,
      ours: formatTime(ms),
      against: `One page, ${formatTime(PAGE_MS)} ${formatRatio(ms, PAGE_MS)}`,
      targets: [atMostTimes(0.1, ms, PAGE_MS)],
    });
  }
}
