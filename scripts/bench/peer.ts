// Beside `@playwright/mcp`: a search with five filters, and the start to `tools/list`.
import assert from 'node:assert/strict';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Shortlist } from '@ziroom/driver';
import type { FakeSite } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import { median, sumBy } from 'es-toolkit';
import type { Answer, Connection } from '../lib/mcp.ts';
import { CITY, createCity, leastMsFor, slowed } from './city.ts';
import { loadsForCards, roomsUpTo } from './fewest-loads.ts';
import { type Memory, watchMemory } from './memory.ts';
import { install, startPeer, startServer } from './programs.ts';
import {
  atMostTimes,
  beginTable,
  formatBytes,
  formatCount,
  formatRatio,
  formatTime,
  printRow,
} from './report.ts';
import { medianMs, timed } from './timing.ts';

const LIST = 'https://www.ziroom.com/z/';
const SEARCH_ROUNDS = 5;
const START_ROUNDS = 11;
const FILTERS = {
  rental_type: '合租',
  area: '东坊',
  orientation: '南',
  rent: '2500-4000元',
  features: '有电梯',
};

interface Cost {
  readonly ms: number;
  readonly loads: number;
  /** What a model would read. */
  readonly bytes: number;
}

function formatCost({ ms, loads, bytes }: Cost): string {
  return `${formatTime(ms)}, ${formatCount(loads, 'load')}, ${formatBytes(bytes)}`;
}

async function measure(site: FakeSite, step: () => Promise<Answer<unknown>[]>): Promise<Cost> {
  site.log.length = 0;
  const { ms, value } = await timed(step);
  const bytes = sumBy(value, ({ text }) => Buffer.byteLength(text));
  return { ms, bytes, loads: site.pageLoads().length };
}

async function searchAfresh(server: Connection): Promise<Answer<Shortlist>> {
  const request = { city: CITY, filters: FILTERS, max_age_minutes: 0 };
  const answer = await server.call<Shortlist>('search_listings', request);
  const { coverage, items, summary } = answer.value;
  assert.ok(coverage.proven && items.length === 20 && items.every(({ rent }) => rent), summary);
  return answer;
}

/**
 * The peer opens the list and clicks each filter, then the sort. It reads a snapshot after each, as
 * a model must. The start of its browser and the clicks that only unfold a row are not counted.
 */
async function searchByPeer(site: FakeSite, peer: Connection, wanted: Shortlist): Promise<Cost> {
  const costs: Cost[] = [];
  const act = async (tool: string, input: object): Promise<void> => {
    const step = async (): Promise<Answer<unknown>[]> => [
      await peer.call(tool, input),
      await peer.call('browser_snapshot', {}),
    ];
    costs.push(await measure(site, step));
  };
  await peer.call('browser_navigate', { url: 'about:blank' });
  await act('browser_navigate', { url: LIST });
  for (const [field, label] of Object.entries(FILTERS)) {
    const unfolder = field === 'area' ? 'span.opt-name >> text="区域"' : '.more-box .more';
    await peer.call('browser_click', { target: unfolder });
    await act('browser_click', { target: `.f-box a >> text="${label}"` });
  }
  await act('browser_click', { target: 'a.ico-sort >> text="价格"' });
  const { text } = await peer.call('browser_snapshot', {});
  const reached = wanted.items.every(({ listing_id }) => text.includes(`/${listing_id}.html`));
  assert.ok(reached, 'the peer reaches the same listings');
  return {
    ms: sumBy(costs, ({ ms }) => ms),
    loads: sumBy(costs, ({ loads }) => loads),
    bytes: sumBy(costs, ({ bytes }) => bytes),
  };
}

function leastMsToProve(site: FakeSite, { search_urls, items }: Shortlist): number {
  const bar = items.at(-1)?.rent ?? Infinity;
  const loadsOf = (url: string): number =>
    loadsForCards(roomsUpTo(bar, site.truth(url).all, ({ rent }) => rent).length);
  return leastMsFor(sumBy(search_urls, loadsOf));
}

async function benchSearch(loopback: Loopback, site: FakeSite): Promise<void> {
  const server = await startServer(install(loopback, site));
  const first = await measure(site, async () => [await searchAfresh(server)]);
  const once = await measure(site, async () => [await searchAfresh(server)]);
  const again = { ...once, ms: await medianMs(SEARCH_ROUNDS, () => searchAfresh(server)) };
  const { value: found } = await searchAfresh(server);
  await server.client.close();

  const peer = await startPeer(loopback);
  const theirs = await searchByPeer(site, peer, found);
  await peer.client.close();

  const leastMs = leastMsToProve(site, found);
  printRow({
    what: 'The 20 cheapest by five filters',
    ours: formatCost(again),
    against: `${formatCost(theirs)} ${formatRatio(again.ms, theirs.ms)}`,
    targets: [
      atMostTimes(0.5, again.ms, theirs.ms, 'its time'),
      { words: '1/40 of its bytes', isMet: again.bytes * 40 <= theirs.bytes },
      atMostTimes(1.2, again.ms, leastMs, `the least time, ${formatTime(leastMs)}`),
    ],
  });
  printRow({
    what: 'The same the first time, with no browser running',
    ours: formatCost(first),
    against: `${formatTime(theirs.ms)} ${formatRatio(first.ms, theirs.ms)}`,
  });
}

async function timeStart(start: () => Promise<Connection>): Promise<number> {
  const { ms, value: server } = await timed(async () => {
    const started = await start();
    // Sent raw, or the time would take in this client's compiling of the output schemas.
    await started.client.request({ method: 'tools/list' }, ListToolsResultSchema);
    return started;
  });
  await server.client.close();
  return ms;
}

async function benchStart(loopback: Loopback, site: FakeSite): Promise<void> {
  const installation = install(loopback, site);
  const times = { ours: [] as number[], theirs: [] as number[] };
  for (let round = 0; round < START_ROUNDS; round++) {
    times.ours.push(await timeStart(() => startServer(installation)));
    times.theirs.push(await timeStart(() => startPeer(loopback)));
  }
  const [ours, theirs] = [median(times.ours), median(times.theirs)];
  printRow({
    what: 'From the start to `tools/list`',
    ours: formatTime(ours),
    against: `${formatTime(theirs)} ${formatRatio(ours, theirs)}`,
    targets: [{ words: 'No slower', isMet: ours <= theirs }],
  });
}

/** With one list open. */
export async function measurePeerAtRest(loopback: Loopback): Promise<Memory | undefined> {
  const peer = await startPeer(loopback);
  const peakMemory = watchMemory(peer.pid, loopback);
  await peer.call('browser_navigate', { url: LIST });
  await peer.call('browser_snapshot', {});
  const memory = peakMemory();
  await peer.client.close();
  return memory;
}

export async function benchPeer(loopback: Loopback): Promise<void> {
  beginTable('Against `@playwright/mcp`');
  const site = createCity();
  loopback.site = slowed(site);
  await benchSearch(loopback, site);
  await benchStart(loopback, site);
}
