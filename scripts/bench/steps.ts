// Single calls, with no latency and no pacing, so that only the program's own work is left.
import type { Loopback } from '@ziroom/driver/testing';
import { pages } from './pages.ts';
import { beside, type Cost, formatCost, row } from './report.ts';
import {
  bareBrowser,
  bareLoad,
  measure,
  medianOf,
  medians,
  ours,
  peer,
  peerStep,
} from './sides.ts';

const ROUNDS = 16;
const LIST = 'https://hz.ziroom.com/z/';

export async function benchSteps(loopback: Loopback): Promise<void> {
  const { name, site, xihu, detail } = pages();
  loopback.site = site;
  const [us, them] = await Promise.all([ours(loopback), peer(loopback)]);
  const browser = await bareBrowser(loopback);
  const tab = await browser.newPage();
  const created = await us.call<{ session_id: string }>('create_search_session', { city: '杭州' });
  const { session_id } = created.value;
  await them.call('browser_navigate', { url: LIST });
  await bareLoad(tab, LIST);

  const steps: Record<'ours' | 'bare' | 'theirs', Cost[]> = { ours: [], bare: [], theirs: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const selected = round % 2 === 0;
    const change = {
      session_id,
      expected_version: round + 1,
      field_id: 'area',
      option: '西湖',
      selected,
    };
    steps.bare.push(await measure(() => bareLoad(tab, selected ? xihu : LIST)));
    steps.ours.push(await measure(async () => [await us.call('select_filter_option', change)]));
    if (selected) {
      await them.call('browser_click', { target: 'span.opt-name >> text="区域"' });
    }
    const target = selected ? '.Z_filter a.item >> text="西湖"' : '.Z_filter .clear a';
    steps.theirs.push(await measure(() => peerStep(them, 'browser_click', { target })));
  }
  const step = medians(steps.ours);
  const others = [steps.bare, steps.theirs].map((costs) => beside(step, medians(costs)));
  row(`One filter step, on ${name}`, formatCost(step), ...others);

  const listing = await medianOf(ROUNDS, () =>
    measure(async () => [await us.call('get_listing_detail', { url: detail })]),
  );
  const bareListing = await medianOf(ROUNDS, async () => {
    const cost = await measure(async () => bareLoad(await browser.newPage(), detail));
    await browser.contexts().at(-1)?.close();
    return cost;
  });
  row(`One listing in a new tab, on ${name}`, formatCost(listing), beside(listing, bareListing));
  await Promise.all([us.client.close(), them.client.close(), browser.close()]);
}
