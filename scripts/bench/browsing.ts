// The same renter in the web app, the first time: how soon rooms show, and when all are there.
import assert from 'node:assert/strict';
import type { SearchRequest } from '@ziroom/driver';
import { createZiroomOn, type FakeSite } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import { median, windowed } from 'es-toolkit';
import { execa } from 'execa';
import { chromium, type Page } from 'playwright';
import { createCity, GAP_MS, leastMsFor, PAGE_MS, sharedRoomsWithin, slowed } from './city.ts';
import { loadsForWholeLists } from './fewest-loads.ts';
import { executablePath, install } from './programs.ts';
import { beginTable, formatCount, formatRatio, formatTime, printRow } from './report.ts';

const READING_LIMIT_MS = 600_000;
const A_FEW_LOADS = 5;

async function fewestLoadsFor(request: SearchRequest): Promise<number> {
  const site = createCity();
  await using oracle = createZiroomOn(site);
  const { search_urls } = (
    await oracle.searchListings(request, { unhurried: true })
  )._unsafeUnwrap();
  return loadsForWholeLists(site, search_urls);
}

/** Starts are timed where the site receives them. */
function printPace(site: FakeSite): void {
  const starts = site.log.filter(({ isPage }) => isPage).map(({ at }) => at);
  const gaps = windowed(starts, 2).map(([before = 0, after = 0]) => after - before);
  const [usual, least] = [median(gaps), Math.min(...gaps)];
  printRow({
    what: 'From one load to the next',
    ours: `median ${formatTime(usual)}, least ${formatTime(least)}`,
    against: `The pace, ${formatTime(GAP_MS)} ${formatRatio(usual, GAP_MS)}`,
    targets: [
      { words: 'Within a tenth of it', isMet: usual <= 1.1 * GAP_MS },
      { words: 'never closer', isMet: least >= GAP_MS },
    ],
  });
}

async function browse(page: Page, address: string, site: FakeSite): Promise<void> {
  const request = sharedRoomsWithin(site, 40, { max: 3500 });
  const fewest = await fewestLoadsFor(request);
  const url = new URL(address);
  url.searchParams.set('q', JSON.stringify(request));
  page.setDefaultTimeout(READING_LIMIT_MS);
  const began = performance.now();
  await page.goto(url.href);

  await page.locator('[data-matches]:not([data-matches="0"])').waitFor();
  const shownAt = performance.now();
  const answered = site.log.filter(({ isPage, at }) => isPage && at + PAGE_MS <= shownAt);
  const first = { ms: shownAt - began, loads: answered.length };
  printRow({
    what: 'The first rooms within 40 minutes and 3,500, the first time',
    ours: `${formatTime(first.ms)}, ${formatCount(first.loads, 'load')}`,
    against: `One page, ${formatTime(PAGE_MS)} ${formatRatio(first.ms, PAGE_MS)}`,
    targets: [{ words: formatCount(A_FEW_LOADS, 'load'), isMet: first.loads <= A_FEW_LOADS }],
  });

  const results = page.locator('[data-reading]:not([data-reading=reading])');
  assert.equal(await results.getAttribute('data-reading'), 'done');
  const all = { ms: performance.now() - began, loads: site.pageLoads().length };
  const leastMs = leastMsFor(fewest);
  printRow({
    what: `All ${formatCount(Number(await results.getAttribute('data-matches')), 'room')}`,
    ours: `${formatTime(all.ms)}, ${formatCount(all.loads, 'load')}`,
    against: `${formatTime(leastMs)} ${formatRatio(all.ms, leastMs)}, ${formatCount(fewest, 'load')} ${formatRatio(all.loads, fewest)}`,
  });
  printPace(site);
}

export async function benchBrowsing(loopback: Loopback): Promise<void> {
  beginTable('A search in the web app');
  const site = createCity();
  loopback.site = slowed(site);
  const { command, env } = install(loopback, site);
  const [node, ...args] = command;
  const app = execa(node, [...args, 'app', '--no-open'], { env, reject: false });
  const browser = await chromium.launch({ executablePath });
  try {
    const { value: address } = await app.iterable()[Symbol.asyncIterator]().next();
    assert.ok(address, 'the app did not start');
    await browse(await browser.newPage({ viewport: { width: 1280, height: 800 } }), address, site);
  } finally {
    await browser.close();
    app.kill();
    await app;
  }
}
