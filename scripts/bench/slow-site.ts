// The site of the whole tasks: a fake town the size of Beijing, whose pages and price
// sprites take 1.5 s each. Photos come at once: only the other sides would wait for them.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Shortlist } from '@ziroom/driver';
import { FakeSite } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import { sumBy } from 'es-toolkit';
import type { Connection } from '../lib/mcp.ts';
import type { Cost } from './report.ts';
import { bareBrowser, bareLoad, measure, ours, type Step } from './sides.ts';

export const CITY = '北京';
const LATENCY_MS = 1500;
const CARDS_A_PAGE = 30;
const PAGES_THAT_HIDE_ONE = 3;

/** The pages that hold so many listings, and one load for each listing that those pages hide. */
export function fewestLoads(listings: number): number {
  const hidden = Math.min(PAGES_THAT_HIDE_ONE, Math.floor(listings / CARDS_A_PAGE));
  const pages = Math.ceil(listings / CARDS_A_PAGE);
  return Math.max(1, pages) + hidden;
}

/**
 * Of each site search, the pages up to the first card that cannot beat the last item, and the
 * listings that those pages hide before it. Daily lets are not counted, since a rent filter could
 * skip them. With any ranking but the rent, it is the whole search.
 */
export function fewestLoadsToProve(site: FakeSite, found: Shortlist): number {
  const bar = (found.ranking.startsWith('rent:') && found.items.at(-1)?.rent) || Infinity;
  return sumBy(found.search_urls, (url) => {
    const { all } = site.truth(url);
    const rooms = bar < Infinity ? all.filter(({ daily }) => !daily) : all;
    const before = rooms.filter(({ rent }) => rent < bar).length;
    return fewestLoads(Math.min(rooms.length, before + 1));
  });
}

export class SlowSite {
  readonly site: FakeSite = new FakeSite({ largeTown: CITY, latencyMs: LATENCY_MS });

  constructor(readonly loopback: Loopback) {
    loopback.site = {
      answer: (request) => {
        const answer = this.site.answer(request);
        return request.url.includes('.jpg') ? { ...answer, delayMs: 0 } : answer;
      },
    };
  }

  newDataFolder(): string {
    return mkdtempSync(join(this.loopback.folder, 'data-'));
  }

  /** Our server, at its default pace. It remembers nothing, so that every round reads the site. */
  start(dataFolder: string): Promise<Connection> {
    return ours(this.loopback, {
      ZIROOM_MIN_INTERVAL_MS: '',
      ZIROOM_MEMORY_MINUTES: '0',
      ZIROOM_DATA_DIR: dataFolder,
    });
  }

  /** Also counts the pages that the site served. */
  async measure(step: Step): Promise<Cost> {
    this.site.log.length = 0;
    return { ...(await measure(step)), loads: this.site.pageLoads().length };
  }

  /** So many loads of one address, one after another, in a tab that is already open and warm. */
  async measureBareLoads(url: string, loads: number): Promise<Cost> {
    const browser = await bareBrowser(this.loopback);
    const page = await browser.newPage();
    await bareLoad(page, url);
    const cost = await this.measure(async () => {
      for (let load = 0; load < loads; load++) {
        await bareLoad(page, url);
      }
      return [];
    });
    await browser.close();
    return cost;
  }
}
