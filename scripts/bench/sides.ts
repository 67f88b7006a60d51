// The three sides that are measured, each with a browser of its own on the same loopback site.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BROWSER_ARGS, installedBrowser, type Loopback } from '@ziroom/driver/testing';
import { type Browser, chromium, type Page } from 'playwright';
import { type Answer, type Connection, connect } from '../lib/mcp.ts';

/** A model takes a moment between calls, in which the browser finishes whatever it was doing. */
const PAUSE_MS = 700;

export const executablePath: string = installedBrowser() ?? '';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

/** The time that `step` takes after a pause, and the bytes that a model would read of it. */
export async function measure(
  step: () => Promise<readonly Answer<unknown>[] | undefined>,
): Promise<Cost> {
  await sleep(PAUSE_MS);
  const began = performance.now();
  const answers = (await step()) ?? [];
  return {
    ms: performance.now() - began,
    bytes: Buffer.byteLength(answers.map(({ text }) => text).join('')),
  };
}

export function medians(costs: readonly Cost[]): Cost {
  return { ms: median(costs.map(({ ms }) => ms)), bytes: median(costs.map(({ bytes }) => bytes)) };
}

export function ours(loopback: Loopback): Promise<Connection> {
  return connect({ ...loopback.env, ZIROOM_CHROME_PATH: executablePath });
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
