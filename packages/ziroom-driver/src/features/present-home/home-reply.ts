// Puts a present home's appraisal, and the rooms near it, into a reply.
import {
  type Appraisal,
  differencesPhrase,
  drawbackEntriesOf,
  type NearbyRoom,
  type PresentHome,
  stayOrMoveReport,
} from '@ziroom/analysis';
import { compact, uniq, uniqBy } from 'es-toolkit';
import type { HomeAppraisal, NearbyItem } from '../../api/present-home.ts';
import { appraisalNotes, fairRentField } from '../../inventory/appraise.ts';
import type { Visit } from '../../inventory/visit.ts';
import { ageNotes } from '../../inventory/visit-notes.ts';
import type { Note } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { MarkLookup } from '../../store/user/mark-lookup.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import { withNotesThatFit } from '../../support/reply-size.ts';
import { todayInChina } from '../../support/today.ts';
import type { Nearby } from './read-nearby.ts';

export interface HomeFindings {
  readonly visit: Visit;
  /** With its station as the site spells it. */
  readonly home: PresentHome;
  readonly appraisal: Appraisal;
  readonly nearby: Nearby;
  readonly knowsNeighbours: boolean;
  readonly marks: MarkLookup;
  readonly failures: readonly Failure[];
}

function warningsOf(findings: HomeFindings): Note[] {
  const { visit, home, appraisal, nearby, knowsNeighbours, marks } = findings;
  return compact<Note | false>([
    !nearby.isRead && { code: 'nearby_not_all_read' },
    nearby.unpriced > 0 && { code: 'nearby_prices_unread', count: nearby.unpriced },
    !knowsNeighbours && { code: 'nearby_without_neighbours' },
    !home.monthly_total && { code: 'home_rent_without_fee' },
    !home.rent && { code: 'home_rent_not_given' },
    ...appraisalNotes([appraisal]),
    ...marks.warnings,
    ...ageNotes(visit),
  ]);
}

export function homeReply(runtime: Runtime, findings: HomeFindings): HomeAppraisal {
  const { say, settings } = runtime;
  const { visit, home, appraisal, nearby, marks } = findings;
  const today = todayInChina(settings.now());
  const isProven = nearby.isRead && nearby.unpriced === 0;
  const report = stayOrMoveReport({ home, appraisal, ...nearby, isProven, today });
  const failures = findings.failures.map((failure) => failureEntry(failure, say));
  const toItem = (room: NearbyRoom): NearbyItem => ({
    ...room.card,
    ...(room.monthlyTotal && { monthly_total: room.monthlyTotal }),
    ...marks.of(room.card),
    drawbacks: drawbackEntriesOf(room.card, room.detail, today),
    differences: differencesPhrase(home, room),
  });
  const replyOf = (items: NearbyItem[], moreNotes: readonly Note[] = []): HomeAppraisal => ({
    ...fairRentField(appraisal),
    position: appraisal.kind === 'estimate' ? appraisal.position : 'unknown',
    compared_by: home.monthly_total ? 'monthly_total' : 'rent',
    stations: nearby.stations,
    largest: items.slice(0, nearby.largest.length),
    cheaper: items.slice(nearby.largest.length),
    proven: isProven,
    report_markdown: runtime.reportWithFakeNotice(report),
    failures: uniqBy(failures, ({ message }) => message),
    warnings: uniq([...warningsOf(findings), ...moreNotes].map(say)),
    fetched_at: visit.fetchedAt,
  });
  const items = [...nearby.largest, ...nearby.cheaper].map(toItem);
  return settings.fitsReplies ? withNotesThatFit(items, replyOf) : replyOf(items);
}
