// How soon the web app has drawn a slider's change.
import assert from 'node:assert/strict';
import { FakeSite } from '@ziroom/driver/fake';
import { median } from 'es-toolkit';
import { chromium, type Page } from 'playwright';
import type { AppFiles } from '../../apps/mcp-server/src/web/app-files.ts';
import { startAppOnFakeSite } from '../../apps/mcp-server/test/app-on-fake-site.ts';
import { bundleApp } from '../../apps/web/bundle.ts';
import { executablePath } from './programs.ts';
import { beginTable, formatCount, formatTime, printRow } from './report.ts';

const ROOMS = 5000;
/** A search leaves some of a town's rooms out, such as those that are reserved. */
const ROOMS_OF_THE_TOWN = 5850;
const TARGET_MS = 100;
const READING_LIMIT_MS = 600_000;
const SEARCH = { city: '北京', commute: [{ to: '西二旗', max_minutes: 180 }] };
const VIEWS = { cards: 'as cards', metro: 'on the metro diagram', plot: 'on the plot' };
/** Where the slider is put, as parts of its length. Each leaves many rooms. */
const POSITIONS = [0.9, 0.5, 0.8, 0.4, 0.95, 0.6, 0.85, 0.45, 0.7];

/**
 * Runs in the page. It gives the time from the slider's event until the new count is in the
 * document, and the frame that shows it has been painted.
 */
const TIME_ONE_MOVE = `async (position) => {
  const slider = document.querySelector('input[type=range][name=rent]');
  const count = () => document.querySelector('[data-matches]').dataset.matches;
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await painted();
  const before = count();
  const start = performance.now();
  slider.value = Number(slider.min) + (slider.max - slider.min) * position;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  do {
    await painted();
    if (performance.now() - start > 10000) throw new Error('The slider changed nothing.');
  } while (count() === before);
  return performance.now() - start;
}`;

async function timeMoves(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const position of POSITIONS) {
    await page.waitForLoadState('networkidle');
    times.push(await page.evaluate<number>(`(${TIME_ONE_MOVE})(${position})`));
  }
  return times;
}

export async function benchApp(): Promise<void> {
  beginTable("A slider's change in the web app");
  const { files } = await bundleApp({ minify: true });
  const site = new FakeSite({ roomsACity: ROOMS_OF_THE_TOWN });
  const app = await startAppOnFakeSite(files as AppFiles, { site });
  const browser = await chromium.launch({ executablePath });
  try {
    for (const [view, words] of Object.entries(VIEWS)) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      const query = new URLSearchParams({ q: JSON.stringify(SEARCH), view });
      await page.goto(app.addressOf(`/?${query}`));
      await page.locator('[data-reading=done]').waitFor({ timeout: READING_LIMIT_MS });
      const matches = Number(await page.locator('[data-matches]').getAttribute('data-matches'));
      assert.ok(matches >= ROOMS, `the page has only ${matches} rooms`);
      const times = await timeMoves(page);
      printRow({
        what: `${formatCount(matches, 'room')}, drawn ${words}`,
        ours: `median ${formatTime(median(times))}, longest ${formatTime(Math.max(...times))}`,
        targets: [{ words: formatTime(TARGET_MS), isMet: median(times) <= TARGET_MS }],
      });
      await page.close();
    }
  } finally {
    await browser.close();
    await app.close();
  }
}
