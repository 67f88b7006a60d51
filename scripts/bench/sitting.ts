// One renter's sitting with an agent: from an empty data folder and no browser running, through a
// search and its refinements, to a watch. The steps follow each other, and share what is remembered.
import assert from 'node:assert/strict';
import type { CheckReport, SearchRequest, Shortlist, Watch } from '@ziroom/driver';
import type { FakeSite } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import type { Connection } from '../lib/mcp.ts';
import { createCity, leastMsFor, sharedRoomsWithin, slowed } from './city.ts';
import { type Needs, Served } from './fewest-loads.ts';
import { formatMemory, watchMemory } from './memory.ts';
import { needsOfSearch, needsOfWatch } from './needs.ts';
import { measurePeerAtRest } from './peer.ts';
import { install, startServer } from './programs.ts';
import {
  atMostTimes,
  beginTable,
  formatCount,
  formatRatio,
  formatTime,
  printRow,
  type Target,
} from './report.ts';
import { timed } from './timing.ts';

const ROOMS = 10;
const MOST_TIMES_THE_FEWEST = 1.2;
const MOST_SERVER_MB = 200;

interface Cost {
  readonly ms: number;
  readonly loads: number;
  readonly repeated: number;
  readonly fewest: number;
}

function formatLoads({ loads, repeated }: Cost): string {
  return formatCount(loads, 'load') + (repeated > 0 ? `, ${repeated} repeated` : '');
}

function printStep(what: string, cost: Cost, target: Target): void {
  const { ms, loads, fewest } = cost;
  const leastMs = leastMsFor(fewest);
  const time = `${formatTime(leastMs)} ${formatRatio(ms, leastMs)}`;
  printRow({
    what,
    ours: `${formatTime(ms)}, ${formatLoads(cost)}`,
    against:
      fewest > 0
        ? `${time}, ${formatCount(fewest, 'load')} ${formatRatio(loads, fewest)}`
        : 'No load',
    targets: [target],
  });
}

function nearTheFewest({ loads, fewest }: Cost): Target {
  return fewest > 0
    ? atMostTimes(MOST_TIMES_THE_FEWEST, loads, fewest, 'the loads')
    : { words: 'No load', isMet: loads === 0 };
}

/** The ids of a city take up to three loads, and those of each further line's stations one. */
function nearTheFewestWithNoIds({ loads, fewest }: Cost, lines: number): Target {
  const forIds = 3 + (lines - 1);
  return {
    words: `${MOST_TIMES_THE_FEWEST}× the loads, and ${forIds} for the ids`,
    isMet: loads <= MOST_TIMES_THE_FEWEST * fewest + forIds,
  };
}

class Sitting {
  private served: Served;

  constructor(
    private readonly site: FakeSite,
    private readonly server: Connection,
  ) {
    this.served = new Served(site);
  }

  /** As when all that was read has grown too old, but for the ids. */
  forget(): void {
    this.served = new Served(this.site);
  }

  async measure<T>(
    step: () => Promise<T>,
    needs: (value: T) => Promise<Needs>,
  ): Promise<Cost & { value: T }> {
    this.site.log.length = 0;
    const { ms, value } = await timed(step);
    const urls = this.site.pageLoads();
    const fewest = this.served.loadsToProve(await needs(value));
    return { ms, value, fewest, loads: urls.length, repeated: this.served.add(urls) };
  }

  /** It follows the cursor at once, as an agent that takes no time to think would. */
  search(request: SearchRequest): Promise<Cost & { value: Shortlist }> {
    const prove = async (input: SearchRequest): Promise<Shortlist> => {
      const { value } = await this.server.call<Shortlist>('search_listings', input);
      return value.cursor ? prove({ ...request, cursor: value.cursor }) : value;
    };
    return this.measure(
      () => prove(request),
      async (found) => {
        assert.ok(found.coverage.proven && found.items.length === ROOMS, found.summary);
        return needsOfSearch(request, found);
      },
    );
  }

  compare({ items }: Shortlist, { commute }: SearchRequest): Promise<Cost> {
    const five = items.slice(0, 5);
    const urls = five.map(({ url }) => url);
    return this.measure(
      () => this.server.call('compare_listings', { urls, commute, appraise: true }),
      async () => ({ lists: [], listings: five.map(({ listing_id }) => listing_id) }),
    );
  }

  watch(request: SearchRequest): Promise<Cost> {
    const { city, filters, commute, rules } = request;
    const create = async (): Promise<void> => {
      const input = { name: 'home', city, filters, commute, rules };
      let isPending = (await this.server.call<Watch>('create_watch', input)).value.pending === true;
      while (isPending) {
        isPending =
          (await this.server.call<CheckReport>('check_watches', {})).value.not_reached.length > 0;
      }
    };
    return this.measure(create, () => needsOfWatch(request));
  }
}

async function sit(sitting: Sitting, site: FakeSite): Promise<void> {
  const wide = { ...sharedRoomsWithin(site, 40), rules: { max_monthly_total: 3500 }, limit: ROOMS };
  const roomy = { ...wide, rules: { ...wide.rules, min_area: 12 } };
  const near = { ...roomy, ...sharedRoomsWithin(site, 30) };
  const report = (what: string, cost: Cost): void => printStep(what, cost, nearTheFewest(cost));

  const first = await sitting.search(wide);
  const target = nearTheFewestWithNoIds(first, first.value.search_urls.length);
  printStep('The 10 cheapest within 40 minutes and 3,500 in all, the first time', first, target);
  report('Of 12 ㎡ or more', await sitting.search(roomy));
  report('Within 30 minutes', await sitting.search(near));
  report('The largest first', await sitting.search({ ...near, rank_by: 'area' }));
  const best = await sitting.search({ ...near, rank_by: 'value' });
  report('The best value first', best);
  report('Comparing five', await sitting.compare(best.value, near));
  report('Watching the search', await sitting.watch(near));
  sitting.forget();
  report('The first search, read afresh', await sitting.search({ ...wide, max_age_minutes: 0 }));
}

export async function benchSitting(loopback: Loopback): Promise<void> {
  beginTable('A sitting with an agent');
  const site = createCity();
  loopback.site = slowed(site);
  const server = await startServer(install(loopback, site));
  const peakMemory = watchMemory(server.pid, loopback);
  await sit(new Sitting(site, server), site);
  const ours = peakMemory();
  await server.client.close();

  const theirs = await measurePeerAtRest(loopback);
  if (ours && theirs) {
    printRow({
      what: 'Memory, at its peak',
      ours: formatMemory(ours),
      against: `\`@playwright/mcp\` on one page: ${Math.round(theirs.totalMb)} MB ${formatRatio(ours.totalMb, theirs.totalMb)}`,
      targets: [
        { words: `The server under ${MOST_SERVER_MB} MB`, isMet: ours.serverMb < MOST_SERVER_MB },
      ],
    });
  }
}
