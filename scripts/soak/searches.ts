// Ten searches at once through Chromium on loopback, with faults and a browser that is killed.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Filters, ListingDetail, Outcome, Results, State } from '@ziroom/driver';
import { FakeSite, type FaultKind } from '@ziroom/driver/fake';
import {
  BROWSER_ARGS,
  processesOf,
  serveOnLoopback,
  startedBrowsers,
} from '@ziroom/driver/testing';
import { FAULTS, type Random, seeded, TOWNS, type Town } from '@ziroom/fake-site';
import { chromium } from 'playwright';
import {
  type Change,
  type Ending,
  endingOf,
  expectedEnding,
  fieldsOf,
} from '../../packages/ziroom-driver/testing/change-model.ts';
import { connect } from '../lib/mcp.ts';
import { residentMb } from '../lib/memory.ts';

const CALLS = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 2000);
const KILLS = 5;
const deadline = Date.now() + 40 * 60_000;

const counts = {
  calls: 0,
  loads: 0,
  faults: 0,
  kills: 0,
  checked: 0,
  wrong: 0,
  lost: 0,
  unexpected: 0,
  details: 0,
  nullRents: 0,
};
const endings: Record<string, number> = {};
const errors: Record<string, number> = {};
const site = new FakeSite({ roomsACity: 600 });
const loopback = await serveOnLoopback(site);

// The browser also listens on a port of ours, through which its contexts are counted.
const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address() as AddressInfo;
await once(probe.close(), 'close');
const server = await connect({
  ...loopback.env,
  LOOPBACK_BROWSER_ARGS: JSON.stringify([...BROWSER_ARGS, `--remote-debugging-port=${port}`]),
});

async function contexts(): Promise<number> {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const { browserContextIds } = await (await browser.newBrowserCDPSession()).send(
    'Target.getBrowserContexts',
  );
  await browser.close();
  return browserContextIds.length;
}

function checkEqual(what: string, actual: unknown, expected: unknown): void {
  if (isDeepStrictEqual(actual, expected)) {
    return;
  }
  counts.wrong += 1;
  console.log(`WRONG ${what}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

const killed = new Set<number>();

/**
 * Kills the browser when that is due. In a short run, the last one may not have been replaced yet.
 */
function killBrowserIfDue(): void {
  const due = Math.min(KILLS, Math.floor((counts.calls * (KILLS + 1)) / CALLS));
  const browser = counts.kills < due ? startedBrowsers(loopback).at(-1) : undefined;
  if (browser !== undefined && !killed.has(browser)) {
    killed.add(browser);
    counts.kills += 1;
    process.kill(browser, 'SIGKILL');
  }
}

async function attempt<T>(tool: string, input: object): Promise<T | undefined> {
  counts.calls += 1;
  killBrowserIfDue();
  const { value, text, isError } = await server.attempt<T>(tool, input);
  const [code = ''] = text.split(':');
  if (isError) {
    errors[code] = (errors[code] ?? 0) + 1;
  } else {
    counts.checked += 1;
  }
  if (
    isError &&
    ['session_not_found', 'version_conflict', 'checkpoint_not_found', 'internal_error'].includes(
      code,
    )
  ) {
    counts[code === 'internal_error' ? 'unexpected' : 'lost'] += 1;
    console.log(text);
  }
  return value;
}

type Request = Change | { kind: 'restore'; checkpoint: string };

function someRequest(
  { spots, level }: Town,
  checkpoints: readonly string[],
  random: Random,
): Request {
  const { district, block, station, lines } = random.pick(spots);
  const select = (field: string, ...options: string[]): Request => ({
    kind: 'select',
    field,
    option: random.pick(options),
    selected: random.chance(0.85),
  });
  return random.pick<Request>([
    select('area', district, `${district}/${block}`),
    select('metro', `${lines[0]}/${station}`),
    select('rental_type', '合租', '整租', '不限'),
    select('orientation', '南', '北', '东'),
    select('layout', '1居', '2居'),
    { kind: 'locate', keyword: block },
    { kind: 'range', max: level * random.int(1, 4) },
    { kind: 'sort', sort: random.pick(['price_asc', 'price_desc', 'area_desc', 'default']) },
    { kind: 'reset', field: random.pick(['location', 'area', 'metro', 'rent', 'orientation']) },
    checkpoints.length > 0
      ? { kind: 'restore', checkpoint: random.pick(checkpoints.slice(-50)) }
      : select('heating', '独立供暖'),
  ]);
}

function toolCall(request: Request): [tool: string, input: object] {
  switch (request.kind) {
    case 'select': {
      const { field, option, selected } = request;
      return ['select_filter_option', { field_id: field, option, selected }];
    }
    case 'locate':
      return ['search_location', { keyword: request.keyword }];
    case 'range':
      return ['set_filter_range', { minimum: request.min, maximum: request.max }];
    case 'sort':
      return ['set_sort', { sort: request.sort }];
    case 'reset':
      return ['reset_filter', { field_id: request.field }];
    case 'restore':
      return ['restore_checkpoint', { checkpoint: request.checkpoint }];
  }
}

/**
 * A restore must bring back the saved filters. Where they are in force already it may be skipped,
 * or be applied to forget a filter that the site has dropped since.
 */
function endingOfRestore(saved: Filters, now: Filters, { applied }: Outcome): Ending {
  const fields = fieldsOf(saved);
  const isNeedless = isDeepStrictEqual(fields, fieldsOf(now));
  return { result: isNeedless && !applied ? 'already_applied' : 'applied', fields, dropped: {} };
}

/** One search, and the state that its replies so far say it is in. */
interface Search {
  readonly town: Town;
  readonly session_id: string;
  readonly random: Random;
  readonly checkpoints: Map<string, Filters>;
  version: number;
  filters: Filters;
}

function checkState({ version, filters }: Search, state: State): void {
  checkEqual('the state', [state.state_version, state.current_filters], [version, filters]);
  checkEqual('the filters', state.current_filters, site.truth(state.current_url).filters);
}

async function checkDetailPage({ town, random }: Search): Promise<void> {
  const room = random.pick(site.rooms(town.name).filter(({ type }) => type !== '自如寓'));
  const url = `${town.host}/x/${room.id}.html`;
  const detail = await attempt<ListingDetail>('get_listing_detail', { url });
  if (!detail) {
    return;
  }
  counts.details += 1;
  checkEqual('a community', detail.listing.community, room.community);
  if (detail.listing.rent === null) {
    counts.nullRents += 1;
    return;
  }
  checkEqual('a rent', detail.listing.rent, room.rent);
}

async function checkResults(search: Search): Promise<void> {
  const page = search.random.chance(0.25) ? 2 : 1;
  const results = await attempt<Results>('get_results', { session_id: search.session_id, page });
  if (!results) {
    return;
  }
  checkState(search, results);
  const rooms = site.truth(results.current_url, page).onPage;
  checkEqual(
    'the items',
    results.items.map(({ url, rent }) => [/(\d{9})\.html/.exec(url)?.[1], rent]),
    rooms.map(({ id, rent }) => [id, rent]),
  );
}

async function checkChange(search: Search): Promise<void> {
  const { town, session_id, random, checkpoints, version, filters } = search;
  const request = someRequest(town, [...checkpoints.keys()], random);
  const [tool, input] = toolCall(request);
  const outcome = await attempt<Outcome>(tool, { session_id, expected_version: version, ...input });
  if (!outcome) {
    return;
  }
  const expected =
    request.kind === 'restore'
      ? endingOfRestore(checkpoints.get(request.checkpoint) ?? {}, filters, outcome)
      : expectedEnding(site, town, fieldsOf(filters), request);
  const ending = endingOf(outcome);
  checkEqual(`${tool} ${JSON.stringify(input)}`, ending, expected);
  endings[ending.result] = (endings[ending.result] ?? 0) + 1;
  if (outcome.checkpoint) {
    checkpoints.set(outcome.checkpoint, filters);
    search.version += 1;
    search.filters = outcome.current_filters;
  }
  checkState(search, outcome);
}

/** Makes random calls on one search, and checks each reply against the site's record. */
async function runSearch(town: Town, session_id: string): Promise<void> {
  const random = seeded(town.name);
  const search: Search = {
    town,
    session_id,
    random,
    checkpoints: new Map(),
    version: 1,
    filters: {},
  };
  while (counts.calls < CALLS && Date.now() < deadline) {
    const turn = random.int(1, 20);
    if (turn === 1) {
      await checkDetailPage(search);
    } else if (turn <= 7) {
      await checkResults(search);
    } else {
      await checkChange(search);
    }
  }
  site.failNext();
  checkState(search, (await server.call<State>('get_filter_schema', { session_id })).value);
}

const ids: string[] = [];
for (const { name } of TOWNS) {
  ids.push(
    (await server.call<{ session_id: string }>('create_search_session', { city: name })).value
      .session_id,
  );
}
const [memoryAtStart, contextsAtStart] = [residentMb(server.pid), await contexts()];

const chaos = seeded('faults');
// A hang costs 40 s, so it is the rarest.
const kinds = [...Object.keys(FAULTS), 'broken_off'].flatMap((kind) =>
  Array<FaultKind>(kind === 'hang' ? 1 : 4).fill(kind as FaultKind),
);
site.fault = (url) => {
  // A loop that ended after one hop would be a site that drops the filters, which is no error.
  if (url.search === '?again') {
    return 'loop';
  }
  counts.loads += 1;
  if (!chaos.chance(0.1)) {
    return undefined;
  }
  counts.faults += 1;
  return chaos.pick(kinds);
};
const began = Date.now();
await Promise.all(TOWNS.map((town, index) => runSearch(town, ids[index] ?? '')));

const memoryAtEnd = residentMb(server.pid);
for (const session_id of ids) {
  if (
    !(await server.call<{ closed: boolean }>('close_search_session', { session_id })).value.closed
  ) {
    counts.lost += 1;
  }
}
await sleep(1000);
const contextsLeft = await contexts();
await server.client.close();
await sleep(1000);
const processesLeft = startedBrowsers(loopback).flatMap(processesOf).length;
loopback.close();

console.log(`${counts.calls} calls in ${Math.round((Date.now() - began) / 1000)} s; ${counts.faults} faults in ${counts.loads} page loads; browser killed ${counts.kills} times
changes ended: ${JSON.stringify(endings)}
errors returned: ${JSON.stringify(errors)}
replies that differ from the site's record: ${counts.wrong} of ${counts.checked}
detail pages with no rent: ${counts.nullRents} of ${counts.details}
searches lost: ${counts.lost}
contexts left: ${contextsLeft} (${contextsAtStart} at the start); processes left: ${processesLeft}
server memory: ${memoryAtStart} MB at the start, ${memoryAtEnd} MB at the end`);
const flaws = counts.wrong + counts.lost + counts.unexpected + contextsLeft + processesLeft;
// An error is never a wrong reply, so a server that only returned errors would have no flaws.
const didWork = counts.checked >= counts.calls / 2 && (endings.applied ?? 0) >= counts.calls / 10;
if (!didWork) {
  console.log('Too few calls succeeded, or too few changes were applied, to prove anything.');
}
// A rent may be null when the browser was killed under its sprite, which is rare.
const readsRents = counts.nullRents <= Math.max(2, counts.details / 10);
if (!readsRents) {
  console.log('More than a tenth of the detail pages had no rent.');
}
const ranInFull = counts.calls >= CALLS && contextsAtStart === TOWNS.length;
process.exitCode ||= flaws === 0 && didWork && readsRents && ranInFull ? 0 : 1;
