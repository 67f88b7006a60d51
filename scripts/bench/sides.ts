// The three sides that are measured, each with a browser of its own on the same loopback site.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BROWSER_ARGS, installedBrowser, type Loopback } from '@ziroom/driver/testing';
import { sumBy } from 'es-toolkit';
import { type Browser, chromium, type Page } from 'playwright';
import { type Answer, type Connection, connect } from '../lib/mcp.ts';
import type { Cost } from './report.ts';

/** Lets the browser finish what it was doing, and the pace's gap run out. It is not counted. */
const PAUSE_MS = 1000;

export const executablePath: string = installedBrowser() ?? '';

export type Step = () => Promise<readonly Answer<unknown>[] | undefined>;

/** The time that `step` takes after a pause, and the bytes that a model would read of it. */
export async function measure(step: Step): Promise<Cost> {
  await sleep(PAUSE_MS);
  const began = performance.now();
  const answers = (await step()) ?? [];
  return {
    ms: performance.now() - began,
    bytes: Buffer.byteLength(answers.map(({ text }) => text).join('')),
  };
}

/** The cost whose time is the median. */
export function medians(costs: readonly Cost[]): Cost {
  return costs.toSorted((a, b) => a.ms - b.ms)[costs.length >> 1] as Cost;
}

export async function medianOf(rounds: number, run: () => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  for (let round = 0; round < rounds; round++) {
    costs.push(await run());
  }
  return medians(costs);
}

export function total(costs: readonly Cost[]): Cost {
  return {
    ms: sumBy(costs, ({ ms }) => ms),
    bytes: sumBy(costs, ({ bytes }) => bytes),
    loads: sumBy(costs, ({ loads = 0 }) => loads),
  };
}

export function ours(
  loopback: Loopback,
  settings: Record<string, string> = {},
): Promise<Connection> {
  return connect({ ...loopback.env, ZIROOM_CHROME_PATH: executablePath, ...settings });
}

export function peer({ env, proxy, folder }: Loopback): Promise<Connection> {
  const cli = join(
    dirname(createRequire(import.meta.url).resolve('@playwright/mcp/package.json')),
    'cli.js',
  );
  const flags = [
    '--headless',
    '--isolated',
    '--no-sandbox',
    '--executable-path',
    executablePath,
    '--proxy-server',
    proxy,
  ];
  return connect({ ...env }, [process.execPath, cli, ...flags], folder);
}

/** One step of the peer: its action, and the snapshot that a model needs to see where that led. */
export async function peerStep(
  server: Connection,
  tool: string,
  input: object,
): Promise<Answer<unknown>[]> {
  return [await server.call(tool, input), await server.call('browser_snapshot', {})];
}

export function bareBrowser({ proxy }: Loopback): Promise<Browser> {
  return chromium.launch({ executablePath, args: [...BROWSER_ARGS], proxy: { server: proxy } });
}

/** The baseline: load to `domcontentloaded`, and read the HTML. */
export async function bareLoad(page: Page, url: string): Promise<undefined> {
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.content();
}
