// Puts what a survey measured into a reply, with as many of its groups as fit.
import {
  cheapestFirst,
  type FeeEstimate,
  isEmptyPlace,
  type MarketGroup,
  marketReport,
} from '@ziroom/analysis';
import { sentences } from '@ziroom/core';
import { compact } from 'es-toolkit';
import type { Market, MarketWorkplace } from '../../api/market.ts';
import type { Visit } from '../../inventory/visit.ts';
import { ageNotes } from '../../inventory/visit-notes.ts';
import { type Note, sayIn } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import { countThatFits } from '../../support/reply-size.ts';
import type { Survey } from './survey.ts';

export interface Measured {
  readonly groups: readonly MarketGroup[];
  /** Set if the budget covers the service fee. Null if no page gave a fee. */
  readonly fee?: FeeEstimate | null;
  /** How the workplaces were understood, and what the times rest on. */
  readonly commuteNotes?: readonly Note[];
  readonly workplaces?: readonly MarketWorkplace[];
  readonly unread: number;
  /** The first, at which the survey stopped. */
  readonly failure?: Failure;
  /** Set if another call can go on. */
  readonly cursor?: string;
}

function warningsOf(
  visit: Visit,
  { request }: Survey,
  { groups, fee, commuteNotes = [], unread, cursor }: Measured,
): Note[] {
  const loads = Math.ceil(unread * Math.max(1, visit.loads / Math.max(1, groups.length)));
  return compact<Note | false>([
    cursor !== undefined && { code: 'market_places_unread', places: unread, loads },
    !request.filters?.rental_type && { code: 'market_shared_by_default' },
    !!fee && { code: 'market_fee_estimated', listings: fee.listings },
    fee === null && { code: 'market_fee_unknown' },
    groups.some((group) => !group.exact) && { code: 'market_estimated' },
    ...commuteNotes,
    ...ageNotes(visit),
  ]);
}

export function marketReply(
  runtime: Runtime,
  visit: Visit,
  survey: Survey,
  measured: Measured,
): Market {
  const { say } = runtime;
  const { request, groupBy, rentalType } = survey;
  const { fee, failure, unread, cursor, workplaces } = measured;
  const { filters, budget, offset = 0 } = request;
  const city = survey.city.name;
  const all = cheapestFirst(measured.groups.filter((group) => !isEmptyPlace(group)));
  const total = all.length;
  const emptyPlaces = measured.groups.length - total;
  const commuteModes = request.commute?.map(({ mode }) => mode ?? 'metro');
  const terms = {
    city,
    rental_type: rentalType,
    group_by: groupBy,
    ...(filters && { filters }),
    ...(budget && { budget }),
    ...(fee !== undefined && { service_fee: fee }),
    ...(commuteModes?.length && { commute_modes: commuteModes }),
    ...(workplaces && { workplaces: [...workplaces] }),
  };
  const replyOf = (count: number): Market => {
    const next = offset + count;
    const groups = all.slice(offset, next);
    const blocks = [
      marketReport({
        city,
        rentalType,
        budget,
        fee,
        groups,
        commuteModes,
        emptyPlaces,
        groupsUnread: unread,
      }),
    ];
    const warnings = warningsOf(visit, survey, measured);
    const hasMore = next < total;
    if (groups.length > 0 && groups.length < total) {
      const part: Note = { code: 'market_part_listed', first: offset + 1, last: next, total };
      // Groups that are still unread will change the order, so an offset would skip some.
      const rest: Note = failure
        ? { code: 'market_rest_when_finished' }
        : { code: 'market_rest_at_offset', next };
      blocks.push(sayIn('zh')(part));
      warnings.push(sentences([part, hasMore && rest]));
    }
    return {
      ...terms,
      groups,
      empty_places: emptyPlaces,
      ...(cursor && { cursor }),
      ...(hasMore && !failure && { next_offset: next }),
      report_markdown: runtime.reportWithFakeNotice(blocks.join('\n\n')),
      failures: failure ? [failureEntry(failure, say)] : [],
      warnings: warnings.map(say),
      fetched_at: visit.fetchedAt,
    };
  };
  const remaining = total - offset;
  return replyOf(runtime.settings.fitsReplies ? countThatFits(remaining, replyOf) : remaining);
}
