// What the server costs by being there: its start, its list of tools, and its memory.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { FakeSite } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import { classifyPage, readListPage } from '@ziroom/list-parser';
import type { Connection } from '../lib/mcp.ts';
import { residentMb } from '../lib/memory.ts';
import { pages } from './pages.ts';
import { cost, figure, heading, target } from './report.ts';
import { type Cost, measure, median, medians, ours, peer } from './sides.ts';

async function measureStartToToolList(start: () => Promise<Connection>): Promise<Cost> {
  let server: Connection | undefined;
  const spent = await measure(async () => {
    server = await start();
    // Sent raw, or the time would take in this client's compiling of the output schemas.
    const { tools } = await server.client.request({ method: 'tools/list' }, ListToolsResultSchema);
    const text = JSON.stringify(
      tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    );
    return [{ value: tools, text, isError: false }];
  });
  await server?.client.close();
  return spent;
}

export async function benchStart(loopback: Loopback): Promise<void> {
  const mine: Cost[] = [];
  const theirs: Cost[] = [];
  for (let round = 0; round < 11; round++) {
    mine.push(await measureStartToToolList(() => ours(loopback)));
    theirs.push(await measureStartToToolList(() => peer(loopback)));
  }
  heading('Start to tools/list');
  figure('ours / peer', [mine, theirs].map(medians).map(cost).join(' / '));
  target('time, against the peer', medians(mine).ms / medians(theirs).ms, 'at most', 1, '×');
  target('names, descriptions and input schemas', medians(mine).bytes / 1000, 'at most', 24, ' KB');
}

/**
 * For pages of each size, the time to read one, and the memory that its document and its items
 * hold.
 */
function measureReading(sizes: readonly number[]): { ms: number; megabytes: number }[] {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const url = 'https://hz.ziroom.com/z/p2/';
  const readers = sizes.map((cardsAPage) => {
    const html = String(new FakeSite({ cardsAPage }).answer({ url }).body);
    return (): unknown => {
      const { root } = classifyPage({ url, status: 200, html });
      return [root, root && readListPage(root, url).cards.finish(new Map())];
    };
  });
  // The sizes take turns, and each turn reads 600 cards, so that each pays its share of collecting
  // garbage.
  const rounds = Array.from({ length: 15 }, () =>
    readers.map((read, index) => {
      const length = 600 / (sizes[index] ?? 1);
      const began = performance.now();
      for (let page = 0; page < length; page++) {
        read();
      }
      return (performance.now() - began) / length;
    }),
  );
  return readers.map((read, index) => {
    collect();
    const before = process.memoryUsage().heapUsed;
    const held = Array.from({ length: 5 }, read);
    collect();
    const megabytes = (process.memoryUsage().heapUsed - before) / held.length / 2 ** 20;
    return { ms: median(rounds.flatMap((round) => round[index] ?? [])), megabytes };
  });
}

export async function benchMemory(loopback: Loopback): Promise<void> {
  const { name, site } = pages();
  loopback.site = site;
  const server = await ours(loopback);
  for (let search = 0; search < 20; search++) {
    const { session_id } = (
      await server.call<{ session_id: string }>('create_search_session', { city: '杭州' })
    ).value;
    await server.call('select_filter_option', {
      session_id,
      expected_version: 1,
      field_id: 'area',
      option: '西湖',
    });
    await server.call('get_results', { session_id });
  }
  heading('Memory and scale');
  target(
    `the server, with 20 searches open on the ${name}`,
    residentMb(server.pid),
    'at most',
    200,
    ' MB',
  );
  await server.client.close();

  const [small, large] = measureReading([30, 300]);
  if (!small || !large) {
    return;
  }
  figure(
    'reading 30 / 300 cards',
    [small, large]
      .map(({ ms, megabytes }) => `${ms.toFixed(1)} ms, ${megabytes.toFixed(1)} MB`)
      .join(' / '),
  );
  target('time at ten times the cards', large.ms / small.ms, 'at most', 10, '×');
  target('memory at ten times the cards', large.megabytes / small.megabytes, 'at most', 10, '×');
}
