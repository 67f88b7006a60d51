// The rules `move_in_by` and `lease_months`.
import {
  availableFrom,
  endsInTime,
  isFreeAtOnce,
  type LeaseTerms,
  leaseTermsOf,
  USUAL_LEASE_MONTHS,
} from '@ziroom/detail-parser';
import { type Evidence, passIf, type RuleOutcome, tagsOf, undecided } from './evidence.ts';
import type { Rules } from './rules-schema.ts';

const NOT_FREE_YET = /待释放|可预[订定签]|转租/;
const MOST_DAYS_A_MONTH = 31;

function availabilityOf({ card, detail }: Evidence): string | undefined {
  return detail?.available ?? card.available;
}

/** A card gives a date only for a home that is not free yet, and says 可签约 of the others. */
function isFreeNow(evidence: Evidence): boolean {
  const available = availabilityOf(evidence);
  if (available) {
    return isFreeAtOnce(available);
  }
  const { kind, status } = evidence.card;
  const isHeldUp = tagsOf(evidence).some((tag) => NOT_FREE_YET.test(tag));
  return kind === 'room' && (evidence.detail?.status ?? status) === '可签约' && !isHeldUp;
}

export function checkMoveIn(latest: string, evidence: Evidence): RuleOutcome {
  if (isFreeNow(evidence)) {
    return 'pass';
  }
  const from = availableFrom(availabilityOf(evidence), evidence.today);
  return from ? passIf(from <= latest) : undecided(evidence);
}

function latestOf(...dates: readonly (string | undefined)[]): string | undefined {
  return dates
    .filter((date) => date !== undefined)
    .toSorted()
    .at(-1);
}

function earliestStart(evidence: Evidence): string | undefined {
  return latestOf(evidence.today, availableFrom(availabilityOf(evidence), evidence.today));
}

export function termsOf(evidence: Evidence): LeaseTerms {
  return leaseTermsOf({
    tags: tagsOf(evidence),
    lease: evidence.detail?.lease,
    rent_note: evidence.detail?.rent_note,
    available_from: earliestStart(evidence),
  });
}

function statesLength({ spans }: LeaseTerms, months: number): boolean {
  return spans.some(({ min, max }) => months >= min && months <= max);
}

/** Whether that length is on offer, given that it would end in time. */
function checkLength(months: number, terms: LeaseTerms, start: string | undefined): RuleOutcome {
  const { spans, lastDay, fewestDays = 0 } = terms;
  if (months * MOST_DAYS_A_MONTH < fewestDays) {
    return 'fail';
  }
  if (statesLength(terms, months)) {
    return 'pass';
  }
  if (spans.length === 0 && lastDay && months === USUAL_LEASE_MONTHS) {
    return 'pass';
  }
  // With under a year left, any lease is a short one.
  const mustBeShort = lastDay && start && !endsInTime(start, USUAL_LEASE_MONTHS, lastDay);
  const statesShortTerm = spans.some(({ min }) => min < USUAL_LEASE_MONTHS);
  const allowsAnyShortTerm = terms.hasUnstatedShortTerm || (mustBeShort && !statesShortTerm);
  if (months < USUAL_LEASE_MONTHS && allowsAnyShortTerm) {
    return 'pass';
  }
  return spans.length > 0 ? 'fail' : 'unknown';
}

/** The lease starts today, when the home is free, or on `move_in_by`, whichever is last. */
export function checkLease(months: number, evidence: Evidence, rules: Rules): RuleOutcome {
  const terms = termsOf(evidence);
  const start = latestOf(earliestStart(evidence), rules.move_in_by);
  if (terms.lastDay) {
    if (!start) {
      return undecided(evidence);
    }
    if (!endsInTime(start, months, terms.lastDay)) {
      return 'fail';
    }
  }
  if (evidence.detail) {
    return checkLength(months, terms, start);
  }
  // A card shows only some tags, so it settles this only with the length, the start and the end.
  const isStartKnown = isFreeNow(evidence) || availabilityOf(evidence) !== undefined;
  return terms.lastDay && isStartKnown && statesLength(terms, months) ? 'pass' : 'needs_detail';
}
