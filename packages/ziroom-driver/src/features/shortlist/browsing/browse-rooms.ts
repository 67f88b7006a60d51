// Reads every match of a search, and goes on after each check by the site.
import { setImmediate } from 'node:timers/promises';
import { needOfBrowsing } from '@ziroom/analysis';
import { err, ok, type Result } from 'neverthrow';
import {
  type BrowseOptions,
  type BrowseRequest,
  browseRequestSchema,
  type RoomSet,
} from '../../../api/browse.ts';
import type { Reply } from '../../../api/calls.ts';
import { DEFAULT_LIMIT, type ValidSearchRequest } from '../../../api/shortlist.ts';
import { readRooms, recallRooms } from '../../../inventory/rooms.ts';
import type { Visit, VisitTerms } from '../../../inventory/visit.ts';
import { endsTheCall } from '../../../loading/block-policy.ts';
import type { Runtime } from '../../../runtime/runtime.ts';
import { type Failure, failureEntry, isBlock } from '../../../support/failures.ts';
import { reportProgressTo } from '../../../support/progress.ts';
import { type Findings, findingsOf } from '../findings.ts';
import { prepareSearch } from '../prepare-search.ts';
import { withRelaxations } from '../relax.ts';
import type { SearchCall } from '../search-contest.ts';
import {
  type BrowsePlan,
  conditionsOf,
  planBrowsing,
  recallFindings,
  roomsRequestOf,
} from './browse-plan.ts';
import { readFirstRooms } from './first-rooms.ts';
import { RoomFeed } from './room-feed.ts';
import { finishedSet, setOfNothingYet, setSoFar, setWhileOpening } from './room-sets.ts';

/** A site that asks for so many checks with no page between them is not letting us in. */
const MOST_CHECKS_IN_A_ROW = 3;

interface Browsing {
  readonly runtime: Runtime;
  readonly request: ValidSearchRequest;
  readonly feed: RoomFeed;
  /** Notes the search in the history. */
  record(): Promise<void>;
}

/** One stretch of reading, up to the end or to what stopped it. */
interface Attempt {
  readonly set: RoomSet;
  readonly failure?: Failure;
  readonly hasCards: boolean;
}

async function readPlan(plan: BrowsePlan): Promise<Findings> {
  const { visit, found, contest } = plan;
  // A site in memory answers with no wait, which would keep sets from being sent and a stop from being heard.
  const rooms = {
    ...roomsRequestOf(plan),
    need: needOfBrowsing(contest),
    afterLoad: () => setImmediate(),
  };
  const isStopped = found.stoppedBy && endsTheCall(found.stoppedBy, visit.signal);
  const read = isStopped ? recallRooms(visit, rooms) : await readRooms(visit, rooms);
  return findingsOf({ ...plan, read });
}

/** Relaxations are counted, and sent, as the renter's own search: without the rooms they rejected. */
async function withOwnRelaxations(
  findings: Findings,
  { request, marks }: SearchCall,
): Promise<Findings> {
  const wanted = findings.best.filter((card) => marks.of(card).mark !== 'rejected');
  const { relaxed } = await withRelaxations({
    ...findings,
    request: { ...request, limit: DEFAULT_LIMIT },
    coverage: { ...findings.coverage, matched: wanted.length },
  });
  return { ...findings, relaxed };
}

async function readOnce(visit: Visit, browsing: Browsing): Promise<Result<Attempt, Failure>> {
  const { runtime, request, feed } = browsing;
  const call = await prepareSearch(visit, request);
  if (call.isErr()) {
    return err(call.error);
  }
  visit.onProgress?.({ code: 'searching_city', city: call.value.city.name });
  feed.takePaceFrom(visit);
  const first = await readFirstRooms(runtime.inventory, call.value);
  const soFar = first.findings
    ? setSoFar(first.findings, runtime.say)
    : setOfNothingYet(call.value);
  if (first.findings) {
    await browsing.record();
  }
  // A search that memory can spell has nothing to show between its start and its rooms.
  feed.follow(() => (visit.loads > 0 ? setWhileOpening(soFar, call.value) : undefined));
  const plan = first.endedBy ? err(first.endedBy) : await planBrowsing(call.value);
  feed.stopFollowing();
  if (plan.isOk() || isBlock(plan.error) || visit.signal.aborted) {
    await browsing.record();
  }
  if (plan.isErr()) {
    const set = { ...soFar, loads_done: visit.loads };
    return ok({ set, failure: plan.error, hasCards: set.rooms.length > 0 });
  }
  feed.follow(() => setSoFar(recallFindings(plan.value), runtime.say));
  const findings = await readPlan(plan.value);
  feed.stopFollowing();
  const { failures, coverage, read } = findings;
  const hasCards = coverage.cards_read > 0;
  // One listing's page that failed leaves a doubt about that room, and ends nothing.
  const isUnfinished = !read.coverage.isProven || plan.value.found.stoppedBy !== undefined;
  const failure = failures.find(isBlock) ?? (isUnfinished ? failures.at(-1) : undefined);
  if (failure) {
    return ok({ set: setSoFar(recallFindings(plan.value), runtime.say), failure, hasCards });
  }
  const relaxed = await withOwnRelaxations(findings, call.value);
  return ok({ set: finishedSet(relaxed, runtime.say), hasCards });
}

async function awaitCheck(
  { runtime, feed }: Browsing,
  set: RoomSet,
  signal: AbortSignal,
): Promise<boolean> {
  const { inventory, say } = runtime;
  if (!(await inventory.isShowingCheck())) {
    return false;
  }
  feed.give({ ...set, state: 'checking', check: say({ code: 'check_is_waiting' }) });
  const isPassed = await inventory.waitForCheck(signal);
  if (isPassed) {
    feed.give(set);
  }
  return isPassed;
}

function conclude(
  { set, failure, hasCards }: Attempt,
  runtime: Runtime,
  signal: AbortSignal,
): Result<RoomSet, Failure> {
  if (!failure) {
    return ok(set);
  }
  if (signal.aborted) {
    return ok({ ...set, state: 'stopped' });
  }
  return hasCards
    ? ok({ ...set, state: 'failed', failure: failureEntry(failure, runtime.say) })
    : err(failure);
}

/** Each attempt is a visit of its own, so that no page from before a long check is joined to a new one. */
async function browse(browsing: Browsing, terms: VisitTerms): Promise<Result<RoomSet, Failure>> {
  const { runtime } = browsing;
  let loads = 0;
  let checksInARow = 0;
  for (;;) {
    const attempt = await runtime.inventory.visit({ ...terms, loads }, (visit) =>
      readOnce(visit, browsing),
    );
    if (attempt.isErr()) {
      return err(attempt.error);
    }
    const { set, failure } = attempt.value;
    checksInARow = set.loads_done > loads ? 1 : checksInARow + 1;
    loads = set.loads_done;
    const mayGoOn = failure && isBlock(failure) && checksInARow <= MOST_CHECKS_IN_A_ROW;
    if (!mayGoOn || !(await awaitCheck(browsing, set, terms.signal))) {
      return conclude(attempt.value, runtime, terms.signal);
    }
  }
}

/** `record` is called as the reading begins, so that a page which is closed half-way reopens on it. */
export function browseRooms(
  runtime: Runtime,
  input: BrowseRequest,
  { signal: cancel, onProgress, onRooms }: BrowseOptions = {},
  record: () => Promise<void>,
): Reply<RoomSet> {
  const call = { schema: browseRequestSchema, input, signals: [cancel], unhurried: true };
  return runtime.answer(call, (given, signal) => {
    const feed = new RoomFeed(runtime, onRooms);
    const report = reportProgressTo(onProgress, runtime.say);
    const terms: VisitTerms = {
      ...runtime.inventory.freshFor(given.max_age_minutes),
      signal,
      onProgress(note, progress) {
        report?.(note, progress);
        feed.update();
      },
    };
    const browsing = { runtime, request: conditionsOf(given), feed, record };
    return runtime.inventory.keepingTabs(() => browse(browsing, terms));
  });
}
