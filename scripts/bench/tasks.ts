// The other whole tasks: a search by commute, a comparison, and a check of watches.
import assert from 'node:assert/strict';
import type { CheckReport, Comparison, Shortlist, Watch } from '@ziroom/driver';
import { createZiroomThrough, type Loopback } from '@ziroom/driver/testing';
import { sum } from 'es-toolkit';
import type { Answer } from '../lib/mcp.ts';
import { beside, formatCost, row } from './report.ts';
import { medianOf } from './sides.ts';
import { CITY, fewestLoads, fewestLoadsToProve, SlowSite } from './slow-site.ts';

const LIST = 'https://www.ziroom.com/z/';

/** Through the library, since only it can be given the fake town's metro. */
async function benchCommute(slow: SlowSite): Promise<void> {
  const spots = slow.site.towns.find(({ name }) => name === CITY)?.spots ?? [];
  // A quarter of the way round the outer loop from one another.
  const onLoop = spots.filter((spot) => spot.lines.includes('2号线'));
  const workplaces = [onLoop[0], onLoop[Math.floor(onLoop.length / 4)]];
  const commute = workplaces.map((spot) => ({ to: spot?.station ?? '', max_minutes: 45 }));
  const request = { city: CITY, filters: { rental_type: ['合租'] }, commute };

  const ziroom = createZiroomThrough(slow.loopback, slow.site, slow.newDataFolder());
  let found: Shortlist | undefined;
  const search = async (): Promise<Answer<Shortlist>[]> => {
    const reply = await ziroom.searchListings(
      { ...request, max_age_minutes: 0 },
      { unhurried: true },
    );
    found = reply._unsafeUnwrap();
    assert.ok(found.items.length === 20 && found.coverage.proven, found.summary);
    return [{ value: found, text: JSON.stringify(found), isError: false }];
  };
  const first = await slow.measure(search);
  const again = await slow.measure(search);
  await ziroom.close();
  assert.ok(found);
  const fewest = await slow.measureBareLoads(LIST, fewestLoadsToProve(slow.site, found));
  row(
    'The 20 cheapest within 45 minutes of two workplaces',
    formatCost(again),
    beside(again, fewest),
  );
  row('The same, the first time', formatCost(first), beside(first, fewest));
}

async function benchCompare(slow: SlowSite): Promise<void> {
  const rooms = slow.site.rooms(CITY).filter(({ type }) => type === '合租');
  const urls = rooms.slice(0, 5).map(({ id }) => `https://www.ziroom.com/x/${id}.html`);
  const server = await slow.start(slow.newDataFolder());
  const compare = async (): Promise<Answer<Comparison>[]> => {
    const answer = await server.call<Comparison>('compare_listings', { urls });
    assert.equal(answer.value.listings.length, urls.length);
    return [answer];
  };
  await compare();
  const cost = await medianOf(3, () => slow.measure(compare));
  await server.client.close();
  const fewest = await slow.measureBareLoads(urls[0] ?? '', urls.length);
  row('Comparing five listings', formatCost(cost), beside(cost, fewest));
}

/** Each watches the shared rooms at one station. */
async function benchWatches(slow: SlowSite): Promise<void> {
  const spots = slow.site.towns.find(({ name }) => name === CITY)?.spots.slice(0, 10) ?? [];
  const server = await slow.start(slow.newDataFolder());
  const sizes: number[] = [];
  for (const { station, lines } of spots) {
    const filters = { rental_type: '合租', metro: `${lines[0]}/${station}` };
    const made = await server.call<Watch>('create_watch', { name: station, city: CITY, filters });
    sizes.push(made.value.listings);
  }
  const cost = await slow.measure(async () => {
    const answers: Answer<CheckReport>[] = [];
    do {
      answers.push(await server.call<CheckReport>('check_watches', {}));
    } while (answers.at(-1)?.value.not_reached.length);
    assert.ok(answers.every(({ value }) => value.watches.every(({ failure }) => !failure)));
    return answers;
  });
  await server.client.close();
  const fewest = await slow.measureBareLoads(LIST, sum(sizes.map(fewestLoads)));
  row(`Checking ten watches, of ${sum(sizes)} listings`, formatCost(cost), beside(cost, fewest));
}

export async function benchTasks(loopback: Loopback): Promise<void> {
  const slow = new SlowSite(loopback);
  await benchCommute(slow);
  await benchCompare(slow);
  await benchWatches(slow);
}
