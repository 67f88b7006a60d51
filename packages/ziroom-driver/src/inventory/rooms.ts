// Reads a query's rooms until a need is met. `RoomsReading` decides each load, and this makes it.
import {
  type Coverage,
  type Known,
  type KnownRoom,
  type Load,
  type Need,
  type ReadingOptions,
  type RoomQuery,
  type Rooms,
  RoomsReading,
  type RoomsSoFar,
  type Scope,
  scopeKey,
} from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import { ok } from 'neverthrow';
import PQueue from 'p-queue';
import type { Progress } from '../api/calls.ts';
import { endsTheCall } from '../loading/block-policy.ts';
import {
  AbortReason,
  createAbortController,
  enqueue,
  getAbortFailure,
  onAbort,
} from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import { todayInChina } from '../support/today.ts';
import { keepPace } from './keep-pace.ts';
import { getPage } from './list-pages.ts';
import { getListingByLink } from './listings.ts';
import { spellScope } from './scopes.ts';
import { MOST_LOADS, type Visit } from './visit.ts';

export interface RoomsRequest extends Pick<ReadingOptions, 'keepsVanished'> {
  readonly city: City;
  readonly query: RoomQuery;
  readonly need: Need;
  /** Only a reading of the lists that was begun since then counts as proof. */
  readonly provenSince?: number;
  /** Only one that was begun before then does. */
  readonly provenBefore?: number;
  /** For each scope, over all the calls of a cursor. */
  readonly maxPages?: number;
  /** Left out, it is the limit of one request. */
  readonly mostLoads?: number;
  readonly mostCards?: number;
  /** Whether to go on through any number of listings whose pages fail. */
  readonly triesEveryListing?: boolean;
  /** Awaited after each load. */
  afterLoad?(): Promise<void>;
}

/** What the need turned out to take at least, where that is past its limit. */
export type Excess = { readonly kind: 'loads' | 'cards'; readonly least: number };

/** A `probe` is a load that looks for a hidden listing. */
export interface LoadFailure {
  readonly of: 'page' | 'probe' | 'listing';
  readonly failure: Failure;
}

export interface RoomsRead extends Rooms {
  readonly rooms: readonly KnownRoom[];
  readonly coverage: Coverage;
  readonly failures: readonly LoadFailure[];
  readonly excess?: Excess;
}

/** A site that fails so often in a row is better left alone for now. */
const MOST_FAILURES_IN_A_ROW = 5;

function knownFor(visit: Visit, request: RoomsRequest): Known {
  const { city, provenSince = -Infinity, provenBefore = Infinity } = request;
  const known = visit.factsOf(city).known();
  return {
    ...known,
    proofs: known.proofs.filter(({ at }) => at >= provenSince && at < provenBefore),
  };
}

function readingOf(visit: Visit, request: RoomsRequest): RoomsReading {
  const { city, query, need, maxPages, keepsVanished } = request;
  const known = knownFor(visit, request);
  const readEarlier = known.pages.filter(
    ({ at }) => at >= visit.startedAt && at < visit.joinsSince,
  );
  const pagesReadOf = (scope: Scope): number =>
    readEarlier.filter((page) => scopeKey(page.scope) === scopeKey(scope)).length;
  const options: ReadingOptions = {
    keepsVanished,
    today: todayInChina(visit.settings.now()),
    addressOf: (scope) => spellScope(visit, city, scope),
    ...(maxPages && { mostPagesOf: (scope) => maxPages - pagesReadOf(scope) }),
  };
  return new RoomsReading(query, need, options, known);
}

/** The rooms as they are remembered, with no load. */
export function recallRooms(visit: Visit, request: RoomsRequest): RoomsRead {
  const standing = readingOf(visit, request).assess(knownFor(visit, request));
  return { ...standing, coverage: standing.coverage(), failures: [] };
}

class RoomsLoader {
  private readonly failures: LoadFailure[] = [];
  private readonly controller = createAbortController();
  private readonly reading: RoomsReading;
  private excess?: Excess;
  private failuresInARow = 0;
  private inFlight = 0;
  private latest?: RoomsSoFar;

  constructor(
    private readonly visit: Visit,
    private readonly request: RoomsRequest,
  ) {
    this.reading = readingOf(visit, request);
  }

  async read(): Promise<RoomsRead> {
    const { visit, controller } = this;
    const stopListening = onAbort(visit.signal, () => controller.abort(visit.signal.reason));
    await keepPace(visit.settings.minIntervalMs, () => this.beginNextLoad());
    stopListening();
    const standing = this.assess();
    const coverage = standing.coverage();
    visit.uses(coverage.oldest);
    visit.hasAdvanced ||= this.reading.hasProvenMore;
    const { failures, excess } = this;
    if (visit.signal.aborted && !coverage.isProven) {
      this.recordFailure('page', getAbortFailure(visit.signal));
    }
    return { ...standing, coverage, failures, excess };
  }

  /** It is worked out again only once a load has begun or ended. */
  private assess(): RoomsSoFar {
    const { visit, request, reading } = this;
    if (!this.latest) {
      const known = knownFor(visit, request);
      const standing = reading.assess(known);
      const grown = reading.proofsBeyond(known);
      for (const proof of grown) {
        visit.factsOf(request.city).rememberProof(proof);
      }
      this.latest = grown.length > 0 ? reading.assess(knownFor(visit, request)) : standing;
    }
    return this.latest;
  }

  private findExcess({ next, leastLoadsLeft, leastCards }: RoomsSoFar): Excess | undefined {
    const { mostLoads = MOST_LOADS, mostCards = Infinity } = this.request;
    if (leastCards > mostCards) {
      return { kind: 'cards', least: leastCards };
    }
    const least = this.visit.loads + Math.max(this.inFlight + 1, leastLoadsLeft);
    return next && least > mostLoads ? { kind: 'loads', least } : undefined;
  }

  private beginNextLoad(): Promise<void> | undefined {
    if (this.controller.signal.aborted || this.failuresInARow >= MOST_FAILURES_IN_A_ROW) {
      return undefined;
    }
    const standing = this.assess();
    this.excess ??= this.findExcess(standing);
    const { next } = standing;
    if (!next || this.excess) {
      return undefined;
    }
    this.latest = undefined;
    this.inFlight += 1;
    const done = this.visit.loads;
    const progress = { done, total: done + Math.max(1, standing.leastLoadsLeft) };
    const load =
      next.kind === 'page' ? this.loadPage(next, progress) : this.loadListing(next, progress);
    return load.then(() => {
      this.latest = undefined;
      this.inFlight -= 1;
      return this.request.afterLoad?.();
    });
  }

  private async loadPage(load: Load & { kind: 'page' }, progress: Progress): Promise<void> {
    const { visit } = this;
    const { city, provenSince = -Infinity } = this.request;
    const arrive = load.begin();
    const since = Math.max(visit.joinsSince, provenSince);
    const terms = { since, signal: this.controller.signal, isProbe: load.isProbe };
    const page = await getPage(visit, city, load.request, terms);
    const proof = arrive(page.unwrapOr(undefined));
    if (proof) {
      visit.factsOf(city).rememberProof(proof);
    }
    if (page.isErr()) {
      this.recordFailure(load.isProbe ? 'probe' : 'page', page.error);
      return;
    }
    this.failuresInARow = 0;
    const { number, totalPages: total } = page.value;
    visit.onProgress?.(
      load.isProbe
        ? { code: 'looked_for_hidden_listing' }
        : { code: 'list_page_read', number, total },
      progress,
    );
  }

  private async loadListing(load: Load & { kind: 'listing' }, progress: Progress): Promise<void> {
    const { name, url } = load.card;
    const { signal } = this.controller;
    const arrive = load.begin();
    this.visit.onProgress?.({ code: 'checking_listing', name }, progress);
    const listing = await getListingByLink(this.visit, url, { signal, confirmsGone: true });
    if (listing.isOk() || listing.error.code === 'listing_not_found') {
      this.failuresInARow = 0;
      arrive(!signal.aborted);
      return;
    }
    arrive(!endsTheCall(listing.error, signal));
    this.recordFailure('listing', listing.error);
    if (this.request.triesEveryListing) {
      this.failuresInARow = 0;
    }
  }

  /** After a block the loads that are waiting for their turn are not made. */
  private recordFailure(of: LoadFailure['of'], failure: Failure): void {
    if (!this.failures.some((earlier) => earlier.failure === failure)) {
      this.failures.push({ of, failure });
    }
    this.failuresInARow += 1;
    if (endsTheCall(failure, this.controller.signal)) {
      this.controller.abort(new AbortReason(failure));
    }
  }
}

export async function readRooms(visit: Visit, request: RoomsRequest): Promise<RoomsRead> {
  const { city, query, need } = request;
  const { turns } = visit.shared;
  const key = JSON.stringify([city.host, query.scopes.map(scopeKey), query.rents, need.sort]);
  const queue = turns.get(key) ?? new PQueue({ concurrency: 1 });
  turns.set(
    key,
    queue.once('idle', () => turns.delete(key)),
  );
  const load = (): Promise<RoomsRead> => new RoomsLoader(visit, request).read();
  const inTurn = await enqueue(queue, visit.signal, async () => ok(await load()));
  if (inTurn.isErr() && !visit.signal.aborted) {
    throw inTurn.error.cause;
  }
  // If the call ended while it waited, this loads nothing, and gives what the other has read.
  return inTurn.isOk() ? inTurn.value : load();
}
