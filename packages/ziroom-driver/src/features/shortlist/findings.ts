// What a one-call search found, and exactly how far that can be trusted. Facts only.
import { type Entrant, narrowRent, UNRANKED } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import { countBy, identity, sum, uniqBy } from 'es-toolkit';
import type { Relaxation, Shortlist } from '../../api/shortlist.ts';
import { siteCountOf } from '../../inventory/list-pages.ts';
import type { Excess, RoomsRead } from '../../inventory/rooms.ts';
import type { UnsetValue } from '../../messages/searches.ts';
import type { Order } from '../../messages/shortlist-summary.ts';
import type { Failure } from '../../support/failures.ts';
import type { Contenders } from './read-contenders.ts';

export interface Relaxed {
  readonly relaxations: readonly Relaxation[];
  /** False if the loads that may be spent on them, or the call's time, ran out. */
  readonly triedAll: boolean;
  readonly failure?: Failure;
}

export interface Findings extends Contenders {
  readonly entrants: readonly Entrant[];
  readonly best: readonly Item[];
  readonly order: Order;
  readonly unapplied: readonly UnsetValue[];
  /** The fields of which no value could be set. With any, `best` is wider than what was asked. */
  readonly unset: readonly string[];
  /** Those that leave the answer unproven. */
  readonly failures: readonly Failure[];
  readonly excess?: Excess;
  /** How many listings could be among the best, but for a rent that could not be read. */
  readonly unreadRents: number;
  readonly coverage: Shortlist['coverage'];
  readonly emptiedBy: Shortlist['emptied_by'];
  /** Set if there are few matches, and looser requests have been tried. */
  readonly relaxed?: Relaxed;
}

function siteTotal({ visit, city, found, query }: Contenders): number | null {
  const totals = query.scopes.map((scope) => siteCountOf(visit, city, scope, query.rents));
  return !found.stoppedBy && totals.every((total) => total !== null) ? sum(totals) : null;
}

function countEntrants(
  entrants: readonly Entrant[],
): Pick<Shortlist['coverage'], 'removed' | 'unknown' | 'not_checked' | 'matched'> {
  const rulesWith = (kind: 'fail' | 'unknown' | 'needs_detail'): string[] =>
    entrants.flatMap(({ judgement }) => (judgement.kind === kind ? [judgement.rule] : []));
  return {
    removed: { kinds: 0, ...countBy(rulesWith('fail'), identity) },
    unknown: countBy(rulesWith('unknown'), identity),
    not_checked: rulesWith('needs_detail').length,
    matched: entrants.filter(({ judgement }) => judgement.kind === 'pass').length,
  };
}

function lacksRentThatMatters({ card, score, judgement }: Entrant): boolean {
  const isLeftOut = judgement.kind === 'unknown' && judgement.rule !== 'commute';
  const isUnranked = judgement.kind !== 'fail' && score === UNRANKED && card.rent_unit !== 'day';
  return card.rent === null && (isLeftOut || isUnranked);
}

/** A page that failed counts only if it could have changed the answer. */
function failuresThatCount(read: RoomsRead): Failure[] {
  const hasUnreadListing = read.cards.some((card) => read.detailOf(card) === 'unreadable');
  return read.failures
    .filter(({ of }) => !read.coverage.isProven || (of === 'listing' && hasUnreadListing))
    .map(({ failure }) => failure);
}

function failuresIn({ found, read, fairRents, picked }: Contenders): Failure[] {
  const all = [
    ...(found.stoppedBy ? [found.stoppedBy] : []),
    ...(picked ? failuresThatCount(picked.read) : []),
    ...(fairRents?.failures ?? []),
    ...failuresThatCount(read),
  ];
  return [...new Set(all)];
}

/** What the request asks of a rule, or of whatever else leaves rooms out. */
export function valuesBehind(remover: string, { request, found }: Contenders): string[] {
  const values: Record<string, unknown> = {
    ...request.rules,
    commute: request.commute?.map(({ to, max_minutes }) =>
      max_minutes ? `${to}:${max_minutes}` : to,
    ),
    kinds: request.kinds,
    rejected: 'rejected',
    reserved: '已预订',
    short_lease: 'short_lease',
    same_flat: 'same_flat',
    gone: 'gone',
    daily_rent: `${found.rent.min ?? 0}-${found.rent.max ?? ''}`,
  };
  return [values[remover]].flat().map(String);
}

/** A site filter that only stood in for a rule is put down to that rule. */
function emptiedOnSite(run: Contenders): Shortlist['emptied_by'] {
  const { filters = {}, rules } = run.request;
  const field = run.emptiedOnSite?.field_id;
  const byRule = (rule: string): Shortlist['emptied_by'] => ({
    field_id: rule,
    values: valuesBehind(rule, run),
  });
  if (field === 'rent' && narrowRent(filters, rules) !== filters) {
    return byRule('max_monthly_total');
  }
  const hasLeaseShortcut = run.query.scopes.some(({ shortcut }) => shortcut);
  return hasLeaseShortcut && (!field || field === 'lease')
    ? byRule('lease_months')
    : run.emptiedOnSite;
}

function emptiedBy(run: Contenders, coverage: Shortlist['coverage']): Shortlist['emptied_by'] {
  if (run.found.isByCommute && run.searches.length === 0) {
    return { field_id: 'commute', values: valuesBehind('commute', run) };
  }
  if (run.read.cards.length === 0) {
    return run.read.coverage.isWhole ? emptiedOnSite(run) : undefined;
  }
  const removers = Object.keys(coverage.removed).filter((name) => coverage.removed[name]);
  const asked = ['commute', ...Object.keys(run.request.rules ?? {})];
  const rules = removers.filter((name) => asked.includes(name));
  const [sole, another] = rules.length > 0 ? rules : removers;
  if (coverage.matched > 0 || !coverage.complete || !coverage.proven || !sole || another) {
    return undefined;
  }
  return { field_id: sole, values: valuesBehind(sole, run) };
}

/** With no order asked for, the ranking is by rent. */
function orderOf({ request, contest }: Contenders): Order {
  const { name, sort } = contest.terms.ranking;
  return request.rank_by ?? (name === sort ? sort : 'rent');
}

export function findingsOf(run: Contenders): Findings {
  const { contest, read, found, fairRents, picked } = run;
  const entrants = contest.entrants(read);
  const passes = entrants.filter(({ judgement }) => judgement.kind === 'pass');
  const unsetValues = found.searches.flatMap((search) => search.unsetValues);
  const unapplied = uniqBy(unsetValues, (entry) => `${entry.fieldId} ${entry.value}`);
  const failures = failuresIn(run);
  const unreadRents = entrants.filter(lacksRentThatMatters).length;
  const loadsLeft =
    Math.max(read.coverage.loadsLeft, picked?.read.coverage.loadsLeft ?? 0) +
    (fairRents?.loadsLeft ?? 0);
  const ranAsAsked = failures.length === 0 && unapplied.length === 0;
  const proven = ranAsAsked && read.coverage.isProven && loadsLeft === 0 && unreadRents === 0;
  const coverage = {
    cards_read: entrants.length,
    site_total: siteTotal(run),
    ...countEntrants(entrants),
    complete: ranAsAsked && read.coverage.isWhole,
    proven,
    loads_left: Math.max(loadsLeft, failures.length),
  };
  return {
    ...run,
    entrants,
    best: passes.slice(0, contest.terms.limit).map(({ card }) => card),
    order: orderOf(run),
    unapplied,
    unset: [...new Set(run.searches.flatMap((search) => search.unsetFields))],
    failures,
    excess: read.excess ?? picked?.read.excess ?? fairRents?.excess,
    unreadRents,
    coverage,
    emptiedBy: emptiedBy(run, coverage),
  };
}
