// A whole search with five conditions, from the city's list to its results, on the fake site.
import type { Results, Shortlist } from '@ziroom/driver';
import { FakeSite, type SiteOptions } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import type { Connection } from '../lib/mcp.ts';
import { cost, figure, heading, target } from './report.ts';
import { type Cost, measure, medians, ours, peer, peerStep } from './sides.ts';

const ROUNDS = 3;
const CONDITIONS = {
  rental_type: '合租',
  area: '海淀',
  orientation: '南',
  rent: '4000-6500元',
  features: '有电梯',
};
const SITES: Readonly<Record<string, SiteOptions>> = {
  'the fake site': {},
  'the fake site, with as many links as a real page': { linksOfARealPage: true },
  'the same, with 100 ms of latency and images that take 1 s': {
    linksOfARealPage: true,
    latencyMs: 100,
    imageDelayMs: 1000,
  },
};

/** The pauses between steps are not counted. */
async function measureSteps(steps: readonly Parameters<typeof measure>[0][]): Promise<Cost> {
  let ms = 0;
  let bytes = 0;
  for (const step of steps) {
    const spent = await measure(step);
    ms += spent.ms;
    bytes += spent.bytes;
  }
  return { ms, bytes };
}

function searchByStepTools(server: Connection): Promise<Cost> {
  let session_id = '';
  return measureSteps([
    async () => {
      const created = await server.call<{ session_id: string }>('create_search_session', {
        city: '北京',
      });
      ({ session_id } = created.value);
      return [created];
    },
    async () => [await server.call('get_filter_schema', { session_id })],
    ...Object.entries(CONDITIONS).map(([field_id, option], index) => async () => [
      await server.call('select_filter_option', {
        session_id,
        expected_version: index + 1,
        field_id,
        option,
      }),
    ]),
    async () => {
      const results = await server.call<Results>('get_results', { session_id });
      if (results.value.state_version !== 6 || results.value.items.length < 29) {
        throw new Error(`The search went wrong: ${results.text}`);
      }
      return [results];
    },
    async () => [await server.call('close_search_session', { session_id })],
  ]);
}

function searchByOneCall(server: Connection): Promise<Cost> {
  return measure(async () => {
    const answer = await server.call<Shortlist>('search_listings', {
      city: '北京',
      filters: { ...CONDITIONS, rent: { min: 4000, max: 6500 } },
    });
    if (answer.value.items.length < 20) {
      throw new Error(`The search went wrong: ${answer.value.summary}`);
    }
    return [answer];
  });
}

async function searchByPeer(server: Connection): Promise<Cost> {
  let spent = await measure(() =>
    peerStep(server, 'browser_navigate', { url: 'https://www.ziroom.com/z/' }),
  );
  for (const [field, label] of Object.entries(CONDITIONS)) {
    // The clicks that only unfold a row are left out of the peer's cost.
    await server.call('browser_click', {
      target: field === 'area' ? 'span.opt-name >> text="区域"' : '.more-box .more',
    });
    const step = await measure(() =>
      peerStep(server, 'browser_click', { target: `.f-box a >> text="${label}"` }),
    );
    spent = { ms: spent.ms + step.ms, bytes: spent.bytes + step.bytes };
  }
  return spent;
}

export async function benchTasks(loopback: Loopback): Promise<void> {
  const [us, them] = await Promise.all([ours(loopback), peer(loopback)]);
  for (const [name, options] of Object.entries(SITES)) {
    loopback.site = new FakeSite({ roomsACity: 4000, ...options });
    const stepCosts: Cost[] = [];
    const oneCallCosts: Cost[] = [];
    const peerCosts: Cost[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      stepCosts.push(await searchByStepTools(us));
      oneCallCosts.push(await searchByOneCall(us));
      peerCosts.push(await searchByPeer(them));
    }
    const steps = medians(stepCosts);
    const oneCall = medians(oneCallCosts);
    const theirs = medians(peerCosts);
    heading(`A five-condition search with results, on ${name}`);
    figure('step tools / search_listings / peer', [steps, oneCall, theirs].map(cost).join(' / '));
    target(
      'fewer bytes than the peer, by the step tools',
      theirs.bytes / steps.bytes,
      'at least',
      20,
      '×',
    );
    target(
      'fewer bytes than the peer, by search_listings',
      theirs.bytes / oneCall.bytes,
      'at least',
      40,
      '×',
    );
  }
  await Promise.all([us.client.close(), them.client.close()]);
}
