// A change is reported until a report that holds it is known to have been delivered.

import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Reply } from '../../api/calls.ts';
import type { CheckReport } from '../../api/watch.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { NO_INPUT } from '../../runtime/runtime.ts';
import type { Store } from '../../store/user/store.ts';
import { withStore } from '../../store/user/store.ts';
import type { Failure } from '../../support/failures.ts';

/** For each watch's id, the last of the undelivered events that a report holds. */
export type Receipt = ReadonlyMap<number, number>;

/** An event's id means nothing in another store, so each Ziroom knows only its own reports. */
const receipts = new WeakMap<CheckReport, { runtime: Runtime; receipt: Receipt }>();

export function keepReceipt(runtime: Runtime, report: CheckReport, receipt: Receipt): void {
  receipts.set(report, { runtime, receipt });
}

export function markDelivered(store: Store, receipt: Receipt): Result<void, Failure> {
  if (receipt.size === 0) {
    return ok();
  }
  return store.write(() => {
    for (const [watchId, eventId] of receipt) {
      store.events.markDelivered(watchId, eventId);
    }
  });
}

export function acknowledgeChanges(runtime: Runtime, report: CheckReport): Reply<void> {
  return runtime.run(NO_INPUT, () => {
    const kept = receipts.get(report);
    if (kept?.runtime !== runtime) {
      return err(createFailure('invalid_argument', { code: 'report_unknown' }));
    }
    if (kept.receipt.size === 0) {
      return ok();
    }
    return withStore(runtime.settings, (store) => markDelivered(store, kept.receipt));
  });
}
