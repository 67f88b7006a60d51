// Single calls: a filter step, reading results, and a listing.
import type { Results } from '@ziroom/driver';
import { FakeSite } from '@ziroom/driver/fake';
import type { Loopback } from '@ziroom/driver/testing';
import type { Connection } from '../lib/mcp.ts';
import { pages } from './pages.ts';
import { cost, figure, heading, target } from './report.ts';
import {
  bareBrowser,
  bareLoad,
  type Cost,
  measure,
  medians,
  ours,
  peer,
  peerStep,
} from './sides.ts';

const ROUNDS = 16;
const LIST = 'https://hz.ziroom.com/z/';

/** Newer cards name the metro line too, and no such page has been saved. */
async function measureRecentResultBytes(loopback: Loopback, server: Connection): Promise<number> {
  const { site } = loopback;
  loopback.site = new FakeSite({ year: 2026 });
  const { session_id } = (
    await server.call<{ session_id: string }>('create_search_session', { url: `${LIST}?sort=5` })
  ).value;
  const { text } = await server.call('get_results', { session_id, page: 2 });
  await server.call('close_search_session', { session_id });
  loopback.site = site;
  return Buffer.byteLength(text);
}

type CostLookup = (key: string) => Cost;

function reportFilterStep(name: string, medianCost: CostLookup, stepLoads: number): void {
  heading(`A filter step, on the ${name}`);
  figure(
    'ours / baseline / peer',
    ['step', 'bare step', 'peer step'].map((key) => cost(medianCost(key))).join(' / '),
  );
  target(
    'time, against the baseline',
    medianCost('step').ms / medianCost('bare step').ms,
    'at most',
    0.7,
    '×',
  );
  target(
    'faster than the peer',
    medianCost('peer step').ms / medianCost('step').ms,
    'at least',
    5,
    '×',
  );
  target('page loads', stepLoads / ROUNDS, 'at most', 1);
  target('reply', medianCost('step').bytes / 1000, 'at most', 1, ' KB');
}

function reportDetail(name: string, medianCost: CostLookup): void {
  heading(`get_listing_detail, on the ${name}`);
  figure(
    'ours / ours, fetching its sprites / baseline',
    ['detail', 'detail, new sprites', 'bare detail']
      .map((key) => cost(medianCost(key)))
      .join(' / '),
  );
  target(
    'time with the sprites known, against the baseline',
    medianCost('detail').ms / medianCost('bare detail').ms,
    'at most',
    1,
    '×',
  );
  target(
    'time with the sprites fetched, against the baseline',
    medianCost('detail, new sprites').ms / medianCost('bare detail').ms,
    'at most',
    1,
    '×',
  );
}

export async function benchSteps(loopback: Loopback): Promise<void> {
  const { name, site, xihu, detail } = pages();
  let loads = 0;
  let spriteSuffix = '';
  loopback.site = {
    answer(request) {
      if (/\.com\/[zx]\//.test(request.url)) {
        loads += 1;
      }
      const { body, ...answer } = site.answer(request);
      return {
        ...answer,
        body: typeof body === 'string' ? body.replaceAll('.png)', `.png${spriteSuffix})`) : body,
      };
    },
  };
  const [us, them, browser] = await Promise.all([
    ours(loopback),
    peer(loopback),
    bareBrowser(loopback),
  ]);
  const tab = await browser.newPage();
  const { session_id } = (
    await us.call<{ session_id: string }>('create_search_session', { city: '杭州' })
  ).value;
  await them.call('browser_navigate', { url: LIST });
  await bareLoad(tab, LIST);

  const costs: Record<string, Cost[]> = {};
  const recordCost = async (key: string, step: Parameters<typeof measure>[0]): Promise<number> => {
    const before = loads;
    costs[key] = [...(costs[key] ?? []), await measure(step)];
    return loads - before;
  };
  const medianCost = (key: string): Cost => medians(costs[key] ?? []);
  let stepLoads = 0;
  let resultLoads = 0;
  let cards = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const adds = round % 2 === 0;
    await recordCost('bare step', () => bareLoad(tab, adds ? xihu : LIST));
    const change = {
      session_id,
      expected_version: round + 1,
      field_id: 'area',
      option: '西湖',
      selected: adds,
    };
    stepLoads += await recordCost('step', async () => [
      await us.call('select_filter_option', change),
    ]);
    resultLoads += await recordCost('results', async () => {
      const answer = await us.call<Results>('get_results', { session_id });
      cards = answer.value.items.length;
      return [answer];
    });
    // The fake page folds its districts away; the click that unfolds them is not counted.
    if (adds) {
      await them.call('browser_click', { target: 'span.opt-name >> text="区域"' });
    }
    await recordCost('peer step', () =>
      peerStep(them, 'browser_click', {
        target: adds ? '.Z_filter a.item >> text="西湖"' : '.Z_filter .clear a',
      }),
    );
  }
  reportFilterStep(name, medianCost, stepLoads);
  heading(`get_results, on the ${name}`);
  figure(`${cards} items`, cost(medianCost('results')));
  target('page loads', resultLoads, 'at most', 0);
  target(
    'reply, scaled to 30 items',
    (medianCost('results').bytes * 30) / cards / 1000,
    'at most',
    12,
    ' KB',
  );
  target(
    'reply for 30 fake cards in the wording of 2026',
    (await measureRecentResultBytes(loopback, us)) / 1000,
    'at most',
    12,
    ' KB',
  );

  for (let round = 0; round < ROUNDS; round++) {
    await recordCost('bare detail', async () =>
      bareLoad(await (await browser.newContext()).newPage(), detail),
    );
    await browser.contexts().at(-1)?.close();
    spriteSuffix = `?${round}`;
    await recordCost('detail, new sprites', async () => [
      await us.call('get_listing_detail', { url: detail }),
    ]);
    await recordCost('detail', async () => [await us.call('get_listing_detail', { url: detail })]);
  }
  reportDetail(name, medianCost);
  await Promise.all([us.client.close(), them.client.close(), browser.close()]);
}
