// A report that is too long for one reply is given in parts, the oldest changes first.
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { CheckedWatch, CheckReport } from '../../api/watch.ts';
import type { Say } from '../../messages/index.ts';
import type { LoggedEvent } from '../../store/user/event-log.ts';
import type { MarkLookup } from '../../store/user/mark-lookup.ts';
import { json } from '../../store/user/stored-schemas.ts';
import type { Failure } from '../../support/failures.ts';
import { countThatFits } from '../../support/reply-size.ts';
import { reportEntry } from './check-report.ts';
import type { Receipt } from './delivery.ts';
import type { CheckedDue } from './round.ts';

const MOST_FAILURES_SPELT_OUT = 5;

const positionSchema = z.object({
  /** Of the request that the report answers. */
  name: z.string().optional(),
  since: z.string().optional(),
  startedAt: z.string(),
  /** The ids of the watches that the check did not finish. */
  unfinished: z.array(z.number()),
  /** The last event that has been given. */
  after: z.number(),
});
export type ReportPosition = z.infer<typeof positionSchema>;

function toCursor(position: ReportPosition): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

export function readCursor(cursor: string): Result<ReportPosition, Failure> {
  const position = json(positionSchema).safeParse(Buffer.from(cursor, 'base64url').toString()).data;
  return position
    ? ok(position)
    : err(createFailure('invalid_argument', { code: 'check_cursor_unknown' }));
}

/** The events that this call must deliver. Those of an overtaken watch are the other process's. */
function eventsToDeliver({ undelivered, outcome }: CheckedDue): readonly LoggedEvent[] {
  switch (outcome.kind) {
    case 'overtaken':
      return [];
    case 'recorded':
      return [...undelivered, ...outcome.events];
    default:
      return undelivered;
  }
}

export function eventsToGive(item: CheckedDue, after: number): LoggedEvent[] {
  const events = [...item.repeated.filter(({ id }) => id > after), ...eventsToDeliver(item)];
  return [...new Map(events.map((event) => [event.id, event])).values()];
}

/** Many watches that fail at once fail for one reason, which need not fill the reply. */
function withoutRepeatedFailures(watches: readonly CheckedWatch[], say: Say): CheckedWatch[] {
  return watches.map((watch, index) => {
    const { failure } = watch;
    const alike = watches.slice(0, index).filter((other) => other.failure?.code === failure?.code);
    return failure && alike.length >= MOST_FAILURES_SPELT_OUT
      ? { ...watch, failure: { ...failure, message: say({ code: 'failure_as_above' }) } }
      : watch;
  });
}

export interface ReportFacts {
  readonly checked: readonly CheckedDue[];
  readonly notReached: readonly string[];
  readonly position: ReportPosition;
  readonly marks: MarkLookup;
}

/** The report, and the receipt for just the changes that it holds. */
export function nextPart(
  { checked, notReached, position, marks }: ReportFacts,
  { isFitted, say }: { readonly isFitted: boolean; readonly say: Say },
): { report: CheckReport; receipt: Receipt } {
  const due = checked.map((item) => ({ item, events: eventsToGive(item, position.after) }));
  const ids = due.flatMap(({ events }) => events.map(({ id }) => id)).sort((a, b) => a - b);
  const reportOf = (count: number): CheckReport => {
    const last = ids[count - 1] ?? 0;
    const watches = due.map(({ item, events: all }) => {
      const events = all.filter(({ id }) => id <= last);
      return reportEntry(
        item.watch,
        item.outcome,
        { events, left: all.length - events.length },
        marks,
        say,
      );
    });
    return {
      watches: isFitted ? withoutRepeatedFailures(watches, say) : watches,
      not_reached: [...notReached],
      started_at: position.startedAt,
      ...(count < ids.length && {
        cursor: toCursor({ ...position, after: Math.max(last, position.after) }),
        warnings: [say({ code: 'changes_left', count: ids.length - count })],
      }),
    };
  };
  const count = isFitted && ids.length > 0 ? countThatFits(ids.length, reportOf) : ids.length;
  const receipt = new Map<number, number>();
  for (const item of checked) {
    const lastGiven = eventsToDeliver(item).findLast(({ id }) => id <= (ids[count - 1] ?? 0));
    if (lastGiven) {
      receipt.set(item.watch.id, lastGiven.id);
    }
  }
  return { report: reportOf(count), receipt };
}
