// Turns the cards that a watch read into sightings: what each shows, and whether it matches.

import type { CommuteVerdict } from '@ziroom/analysis';
import {
  checkRules,
  dailyRentFits,
  type Rules,
  type Sighting,
  tagsShownBy,
} from '@ziroom/analysis';
import { bilingual, type Range, rentOf } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../../loading/block-policy.ts';
import { mergeCards, type ResultsReading } from '../../reading/paging/results-reading.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { WatchTarget } from '../../store/stored-schemas.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';
import type { DetailVerdict } from './reading-progress.ts';
import type { EarlierState, ReadingContext } from './watch-reading.ts';

const MATCHES = { pass: true, fail: false, unknown: undefined, needs_detail: undefined };

/** A rent counts only together with its unit. */
export function confirmedRent({
  rent,
  rent_unit,
}: Pick<Item, 'rent' | 'rent_unit'>): Pick<Sighting, 'rent' | 'rent_unit'> {
  return rent && rent_unit ? { rent, rent_unit } : {};
}

export function descriptionOf({
  area,
  metro,
}: Pick<Item, 'area' | 'metro'>): Sighting['description'] {
  return { ...(area && { area }), ...(metro && { metro }) };
}

function withoutDoubtfulRent(card: Item): Item {
  return card.rent_doubt ? { ...card, rent: null, rent_per_sqm: null } : card;
}

/** The site may go by the list rent or the promotion, and by a day's rent or a month of it. */
function mayLieIn(card: Item, { min = 0, max = Infinity }: Range): boolean {
  if (!card.rent || card.promo_rent === null || card.rent_unit !== 'month') {
    return true;
  }
  return [card.rent, card.promo_rent ?? card.rent].some((rent) => rent >= min && rent <= max);
}

function rentBoundOf(readings: readonly ResultsReading[]): Range | undefined {
  const bounded = readings.find(({ first }) => first.view.conditions.has('rent'));
  return bounded && rentOf(bounded.first.view.conditions);
}

function judgeByRules(
  card: Item,
  rules: Rules,
  rentBound: Range | undefined,
): DetailVerdict | 'needs_detail' {
  const verdict = checkRules(rules, card, undefined, { today: todayInChina() }).kind;
  if (verdict !== 'fail' && rentBound && card.rent_unit === 'day') {
    if (!card.rent) {
      return 'unknown';
    }
    if (!dailyRentFits(card, rentBound)) {
      return 'fail';
    }
  }
  return verdict === 'needs_detail' && card.kind !== 'room' ? 'unknown' : verdict;
}

function withCommute(
  byRules: DetailVerdict | 'needs_detail',
  byCommute: CommuteVerdict | undefined,
): DetailVerdict | 'needs_detail' {
  if (byRules === 'fail' || !byCommute || byCommute.kind === 'within') {
    return byRules;
  }
  return byCommute.kind === 'too_long' ? 'fail' : 'unknown';
}

/** A page that cannot be read leaves its listing unjudged. Only what ends the call is an error. */
async function judgeByDetailPage(
  card: Item,
  rules: Rules,
  { runtime, signal, progress }: ReadingContext,
): Promise<Result<DetailVerdict, Failure>> {
  const read = await runtime.readListing(card.url, QUICK_RETRY, signal);
  // A price that there was no time to read is not an unreadable one.
  const listing = read.andThrough(() => checkNotAborted(signal));
  if (listing.isErr()) {
    return endsTheCall(listing.error, signal) ? err(listing.error) : ok('unknown');
  }
  for (const tag of tagsShownBy(listing.value)) {
    progress.tagsSeen.add(tag);
  }
  const verdict = checkRules(rules, card, listing.value, { today: todayInChina() }).kind;
  return ok(verdict === 'needs_detail' ? 'unknown' : verdict);
}

/** Adds a verdict for each card to the reading's progress, unless it holds one already. */
async function openDetailPages(
  cards: readonly Item[],
  rules: Rules,
  context: ReadingContext,
): Promise<Result<void, Failure>> {
  const { verdicts } = context.progress;
  for (const [index, card] of cards.entries()) {
    if (verdicts.has(card.url)) {
      continue;
    }
    context.onProgress?.(
      bilingual(
        `Opening listing ${index + 1} of ${cards.length}`,
        `正在打开第 ${index + 1} 套房源，共 ${cards.length} 套`,
      ),
    );
    const verdict = await judgeByDetailPage(card, rules, context);
    if (verdict.isErr()) {
      return err(verdict.error);
    }
    verdicts.set(card.url, verdict.value);
  }
  return ok();
}

/** A block may come before the last detail page, so none should be last every time. */
function longestUnjudgedFirst(cards: readonly Item[], earlier: EarlierState | undefined): Item[] {
  const times = new Map(earlier?.snapshot.map(({ url, judged_at }) => [url, judged_at]));
  return cards.toSorted((a, b) => (times.get(a.url) ?? '').localeCompare(times.get(b.url) ?? ''));
}

interface Judging {
  readonly target: WatchTarget;
  readonly earlier: EarlierState | undefined;
  /** Whether the site may be asked for detail pages. */
  readonly mayLoad: boolean;
}

/** `failure` is what kept the remaining detail pages from being opened. */
export async function judgeCards(
  readings: readonly ResultsReading[],
  { target: { kinds = ['room'], rules = {} }, earlier, mayLoad }: Judging,
  context: ReadingContext,
): Promise<{ sightings: Sighting[]; failure?: Failure }> {
  const rentBound = rentBoundOf(readings);
  const cards = mergeCards(readings)
    .filter((card) => kinds.includes(card.kind))
    .map(withoutDoubtfulRent);
  const { commute } = context;
  const judgeByCard = (card: Item): DetailVerdict | 'needs_detail' =>
    withCommute(judgeByRules(card, rules, rentBound), commute?.verdictOf(card));
  const undecided = cards.filter((card) => judgeByCard(card) === 'needs_detail');
  const toOpen = mayLoad ? longestUnjudgedFirst(undecided, earlier) : [];
  const opened = await openDetailPages(toOpen, rules, context);

  const sightings = cards.map((card): Sighting => {
    const byCard = judgeByCard(card);
    const byDetailPage =
      byCard === 'needs_detail' ? context.progress.verdicts.get(card.url) : undefined;
    return {
      url: card.url,
      name: card.name,
      status: card.status,
      ...confirmedRent(card),
      description: {
        ...descriptionOf(card),
        ...(commute && { commutes: commute.entriesOf(card) }),
      },
      matches: MATCHES[byDetailPage ?? byCard],
      inEarlierGap: earlier?.gaps.some((gap) => mayLieIn(card, gap)),
    };
  });
  return { sightings, failure: opened.isErr() ? opened.error : undefined };
}
