// Reads all that a watch covers. Anything short of a whole, steady reading is a failure, so that it can raise no alarm.
import { failure, type Sighting } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { err, ok, okAsync, safeTry } from 'neverthrow';
import { BRIEF, fetchListing } from '../detail.ts';
import { mergeCards as merged, ResultsReading as Scan } from '../reading/results-reading.ts';
import type { Runtime } from '../runtime.ts';
import type { ListTab } from '../search/list-tab.ts';
import { sift } from '../shortlist/sift.ts';
import { type Survey, survey } from '../shortlist/survey.ts';
import { listingAddress, searchStart } from '../site/pasted-links.ts';
import { type Fault, notStopped, type Task } from '../task.ts';
import { MOST_PAGES, type Target } from './schemas.ts';
import type { Look, StoredWatch } from './store.ts';

type Earlier = Pick<StoredWatch, 'snapshot' | 'searches'>;

/** A detail page with no status icon is a state of its own, which a room is in before it is released and after it is taken. */
const NO_STATUS = '未标状态';

function sightingOf(
  url: string,
  name: string,
  facts: Pick<Item, 'rent' | 'rent_unit' | 'status'>,
  matches?: boolean,
): Sighting {
  return {
    url,
    name,
    matches,
    status: facts.status,
    ...(facts.rent && facts.rent_unit && { rent: facts.rent, rent_unit: facts.rent_unit }),
  };
}

function unusable({ legs }: Survey, earlier: Earlier | undefined): Fault | undefined {
  const code = earlier ? 'site_unavailable' : 'invalid_argument';
  const [unapplied] = legs.flatMap((leg) => leg.unapplied);
  if (unapplied) {
    const { field_id, value, message, options } = unapplied;
    return failure(
      code,
      `A watch needs every condition, but ${field_id} ${value} could not be set. ${message} Options: ${options.slice(0, 30).join(', ')}.`,
    );
  }
  const pages = legs.reduce((sum, { page }) => sum + (page.empty ? 0 : page.totalPages), 0);
  if (pages > MOST_PAGES) {
    return failure(
      'invalid_argument',
      `The search has ${pages} pages, and a watch reads at most ${MOST_PAGES}. Narrow it by area, metro, rental_type or rent; rules do not reduce the pages.`,
    );
  }
  const unsorted = legs.find((leg) => leg.unsorted && leg.page.totalPages > 1)?.unsorted;
  if (unsorted)
    return failure(
      'site_unavailable',
      `The results could not be sorted, and the default order skips listings. ${unsorted}`,
    );
  const strange = legs.some(({ key, page }) => page.view.strays.length > 0 || (earlier && !(key in earlier.searches)));
  return strange
    ? failure(
        'site_unavailable',
        "The site's filters no longer give the search that is watched. Try again later, or create the watch anew.",
      )
    : undefined;
}

function scanWhole(
  tab: ListTab,
  target: Target,
  earlier: Earlier | undefined,
  signal: AbortSignal,
): Task<{ found: Survey; scans: Scan[] }> {
  return safeTry(async function* () {
    const plan = {
      url: target.url,
      filters: target.filters ?? {},
      sortFor: () => 'price_asc' as const,
      shortcuts: earlier?.searches,
    };
    const found = yield* survey(tab, plan, signal);
    const refusal = found.stopped ?? unusable(found, earlier);
    if (refusal) return err(refusal);
    const scans = found.legs.map((leg) => new Scan(tab, leg.page, { trustCount: false }));
    for (const scan of scans) {
      const fault = await scan.readPages(signal);
      if (fault) return err(fault);
      await scan.recoverHidden(signal);
      const gap = scan.shortfalls[0]?.kind;
      if (gap) return err(failure('site_unavailable', `The search could not be read whole: ${gap}. Try again.`));
    }
    return notStopped(signal).map(() => ({ found, scans }));
  });
}

function lookAtSearch(
  runtime: Runtime,
  tab: ListTab,
  target: Target,
  earlier: Earlier | undefined,
  signal: AbortSignal,
): Task<Look & { by?: string }> {
  return safeTry(async function* () {
    const { found, scans } = yield* scanWhole(tab, target, earlier, signal);
    const searches = Object.fromEntries(found.legs.map((leg) => [leg.key, leg.page.url]));
    // A listing slips between two pages if another is let while they are read. So an absence must show twice.
    const shown = new Set(merged(scans).map((card) => card.url));
    const inDoubt =
      earlier?.snapshot.some(({ standing, url }) => standing === 'in' && !shown.has(url)) ??
      scans.some((scan) => scan.pagesRead > 1);
    if (inDoubt) scans.push(...(yield* scanWhole(tab, target, { snapshot: [], searches }, signal)).scans);

    // Those judged longest ago go first, since time may not allow every detail page.
    const judged = new Map(earlier?.snapshot.map(({ url, judged_at }) => [url, judged_at]));
    const cards = merged(scans)
      .filter((card) => target.kinds?.includes(card.kind))
      .map((card) => (card.rent_doubt ? { ...card, rent: null, rent_per_sqm: null } : card))
      .sort((a, b) => (judged.get(a.url) ?? '').localeCompare(judged.get(b.url) ?? ''));
    const { verdicts, faults } = await sift(runtime, cards, { rules: target.rules ?? {}, enough: Infinity }, signal);
    const block = faults.find(({ code }) => code === 'access_blocked');
    if (block) return err(block);

    const sightings = verdicts.map(({ item, verdict }) =>
      sightingOf(item.url, item.name, item, verdict.is === 'pass' || (verdict.is === 'fail' ? false : undefined)),
    );
    const unpriced = sightings.filter(({ rent, matches }) => rent === undefined && matches !== false).length;
    const unjudged = sightings.filter(({ matches }) => matches === undefined).length;
    const warnings = [
      ...found.notes,
      ...(unpriced > 0 ? [`${unpriced} 套房源的租金未能确认，本次不比较它们的租金`] : []),
      ...(unjudged > 0 ? [`${unjudged} 套房源未能判断是否符合规则，本次不算新增或消失`] : []),
    ];
    return ok({ sightings, searches, warnings, by: found.by });
  });
}

function lookAtListing(
  runtime: Runtime,
  { url }: Target,
  earlier: Earlier | undefined,
  signal: AbortSignal,
): Task<Look> {
  const look = (): Task<Look> =>
    listingAddress(url)
      .asyncAndThen((address) => fetchListing(runtime, address, BRIEF, signal))
      .map(({ title, rent, rent_unit, status = NO_STATUS }) => ({
        sightings: [sightingOf(url, title, { rent, rent_unit, status }, true)],
        searches: {},
        warnings: rent && rent_unit ? [] : ['租金未能确认，本次不比较租金'],
      }));
  const ifRemoved = (then: () => Task<Look>) => (fault: Fault) =>
    earlier && fault.code === 'listing_not_found' ? then() : err(fault);
  // As with a search, an absence must show twice.
  return look()
    .orElse(ifRemoved(look))
    .orElse(ifRemoved(() => okAsync({ sightings: [], searches: {}, warnings: [] })));
}

export function lookAt(
  runtime: Runtime,
  target: Target,
  earlier: Earlier | undefined,
  signal: AbortSignal,
): Task<Look & { by?: string }> {
  if (target.kind === 'listing') return lookAtListing(runtime, target, earlier, signal);
  return searchStart({ url: target.url }).asyncAndThen(({ city }) =>
    runtime.onList(city, signal, (tab) => lookAtSearch(runtime, tab, target, earlier, signal)),
  );
}
