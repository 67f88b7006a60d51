// A search with five filters, from the request to its listings.
import assert from 'node:assert/strict';
import type { Shortlist } from '@ziroom/driver';
import type { Loopback } from '@ziroom/driver/testing';
import type { Answer, Connection } from '../lib/mcp.ts';
import { beside, type Cost, formatCost, row } from './report.ts';
import { medianOf, peer, peerStep, total } from './sides.ts';
import { CITY, fewestLoadsToProve, SlowSite } from './slow-site.ts';

const ROUNDS = 5;
const FILTERS = {
  rental_type: '合租',
  area: '东坊',
  orientation: '南',
  rent: '2500-4000元',
  features: '有电梯',
};
const FIVE_FILTERS = { city: CITY, filters: FILTERS };

async function search(server: Connection, request: object): Promise<Answer<Shortlist>[]> {
  const answer = await server.call<Shortlist>('search_listings', request);
  const { filters_verified, items, summary } = answer.value;
  assert.ok(filters_verified && items.length >= 20 && items.every(({ rent }) => rent), summary);
  return [answer];
}

/**
 * The peer opens the list and clicks each filter, then the sort. It reads a snapshot after each, as
 * a model must. The clicks that only unfold a row are not counted.
 */
async function searchByPeer(slow: SlowSite, server: Connection, wanted: Shortlist): Promise<Cost> {
  const url = 'https://www.ziroom.com/z/';
  const costs = [await slow.measure(() => peerStep(server, 'browser_navigate', { url }))];
  const click = async (target: string): Promise<void> => {
    costs.push(await slow.measure(() => peerStep(server, 'browser_click', { target })));
  };
  for (const [field, label] of Object.entries(FILTERS)) {
    const unfolder = field === 'area' ? 'span.opt-name >> text="区域"' : '.more-box .more';
    await server.call('browser_click', { target: unfolder });
    await click(`.f-box a >> text="${label}"`);
  }
  await click('a.ico-sort >> text="价格"');
  const { text } = await server.call('browser_snapshot', {});
  const reached = wanted.items.every(({ listing_id }) => text.includes(`/${listing_id}.html`));
  assert.ok(reached, 'the peer reaches the same listings');
  return total(costs);
}

/** From the start of the process. */
async function searchFromCold(slow: SlowSite, dataFolder: string): Promise<Cost> {
  let server: Connection | undefined;
  const cost = await slow.measure(async () => {
    server = await slow.start(dataFolder);
    return search(server, FIVE_FILTERS);
  });
  await server?.client.close();
  return cost;
}

/** A listing's page starts the browser, and teaches no ids. */
async function searchFirstTime(slow: SlowSite): Promise<Cost> {
  const server = await slow.start(slow.newDataFolder());
  const url = `https://www.ziroom.com/x/${slow.site.rooms(CITY)[0]?.id}.html`;
  await server.call('get_listing_detail', { url });
  const cost = await slow.measure(() => search(server, FIVE_FILTERS));
  await server.client.close();
  return cost;
}

export async function benchSearch(loopback: Loopback): Promise<void> {
  const slow = new SlowSite(loopback);
  const known = slow.newDataFolder();
  const us = await slow.start(known);
  const [{ value: found }] = (await search(us, FIVE_FILTERS)) as [Answer<Shortlist>];
  assert.ok(found.coverage.proven, found.summary);
  const warm = await medianOf(ROUNDS, () => slow.measure(() => search(us, FIVE_FILTERS)));
  await us.client.close();

  const them = await peer(loopback);
  await them.call('browser_navigate', { url: 'about:blank' });
  const theirs = await medianOf(3, () => searchByPeer(slow, them, found));
  await them.client.close();

  const [url = ''] = found.search_urls;
  const matched = found.coverage.site_total;
  const loads = fewestLoadsToProve(slow.site, found);
  const fewest = await medianOf(3, () => slow.measureBareLoads(url, loads));
  const name = `The 20 cheapest of a five-filter search, with ${matched} matches`;
  row(name, formatCost(warm), beside(warm, fewest), beside(warm, theirs));

  const firstRuns: Record<string, () => Promise<Cost>> = {
    'the first time, with no ids known': () => searchFirstTime(slow),
    'from a cold start, with the ids known': () => searchFromCold(slow, known),
    'from a cold start, the first time': () => searchFromCold(slow, slow.newDataFolder()),
  };
  for (const [when, run] of Object.entries(firstRuns)) {
    const cost = await medianOf(3, run);
    row(`The same, ${when}`, formatCost(cost), beside(cost, fewest));
  }
}
