// What the server costs by being there: its start, its list of tools, and its memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Loopback, processesOf, startedBrowsers } from '@ziroom/driver/testing';
import { sum } from 'es-toolkit';
import type { Connection } from '../lib/mcp.ts';
import { proportionalMb } from '../lib/memory.ts';
import { pages } from './pages.ts';
import { beside, type Cost, formatCost, row } from './report.ts';
import { measure, medians, ours, peer } from './sides.ts';

const ROUNDS = 15;
const SETTLE_MS = 2000;

async function measureStart(start: () => Promise<Connection>): Promise<Cost> {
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
  for (let round = 0; round < ROUNDS; round++) {
    mine.push(await measureStart(() => ours(loopback)));
    theirs.push(await measureStart(() => peer(loopback)));
  }
  const start = medians(mine);
  row('From the start to `tools/list`', formatCost(start), '', beside(start, medians(theirs)));
}

/** Of a server, and of the browser that was started last. */
async function memoryOf({ pid }: Connection, loopback: Loopback): Promise<string> {
  await sleep(SETTLE_MS);
  const browser = processesOf(startedBrowsers(loopback).at(-1) ?? 0);
  const [own, chromium] = [proportionalMb(pid), sum(browser.map(proportionalMb))];
  return `${Math.round(own + chromium)} MB, ${Math.round(chromium)} of it Chromium's`;
}

export async function benchMemory(loopback: Loopback): Promise<void> {
  if (process.platform !== 'linux') {
    row('Memory', 'measured on Linux only');
    return;
  }
  const { site, xihu } = pages();
  loopback.site = site;
  const them = await peer(loopback);
  await them.call('browser_navigate', { url: xihu });
  const theirs = await memoryOf(them, loopback);
  await them.client.close();

  const us = await ours(loopback);
  const openSearches = async (count: number): Promise<void> => {
    for (let search = 0; search < count; search++) {
      const opened = await us.call<{ session_id: string }>('create_search_session', { url: xihu });
      await us.call('get_results', { session_id: opened.value.session_id });
    }
  };
  await openSearches(1);
  row('Memory, with one search open', await memoryOf(us, loopback), '', theirs);
  await openSearches(19);
  row('Memory, with 20 searches open', await memoryOf(us, loopback));
  await us.client.close();
}
