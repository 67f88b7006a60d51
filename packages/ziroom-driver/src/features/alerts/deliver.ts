// Gives each channel one message with all that it has not been told.

import { composeDigest, EVERY_WATCH, healthNews } from '@ziroom/analysis';
import { err, ok, type Result } from 'neverthrow';
import type { Delivery } from '../../api/alerts.ts';
import type { Say } from '../../messages/index.ts';
import type { StoredChannel } from '../../store/user/channel-file.ts';
import { withStore } from '../../store/user/store.ts';
import { debugFailure } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import {
  type Backlog,
  type Backlogs,
  markBacklogDelivered,
  NO_BACKLOG,
  readBacklogs,
} from './backlog.ts';
import { listChannels } from './channels.ts';
import { nextSendTime } from './quota.ts';
import { readRunRecord, recordOfChannel, updateChannelRecord } from './run-record.ts';
import { fitsChannel } from './send.ts';
import { notTaken, sendAndRecord } from './send-and-record.ts';

export interface DeliveryContext {
  readonly settings: Settings;
  readonly say: Say;
  readonly signal: AbortSignal;
  /** For a run by a timetable: when today's runs end. */
  readonly closesAt?: number;
}

export interface Delivered {
  readonly deliveries: Delivery[];
  /** Set if the changes could not be read. Warnings are sent all the same. */
  readonly failure?: Failure;
}

/** If the cursors cannot be moved, the next run repeats the message. */
async function moveCursors(
  settings: Settings,
  channel: StoredChannel,
  backlog: Backlog,
): Promise<void> {
  if (backlog.lastEvents.size === 0) {
    return;
  }
  const moved = await withStore(settings, (store) =>
    store.write(() => markBacklogDelivered(store, channel, backlog)),
  );
  if (moved.isErr()) {
    debugFailure(settings, 'recording a delivery', moved.error);
  }
}

async function deliverTo(
  channel: StoredChannel,
  backlogs: Backlogs | undefined,
  { settings, say, signal, closesAt }: DeliveryContext,
): Promise<Delivery> {
  const backlog = backlogs?.byChannel.get(channel.id) ?? NO_BACKLOG;
  const run = readRunRecord(settings);
  const record = recordOfChannel(run, channel.id);
  const watches = backlogs ? [EVERY_WATCH, ...backlogs.watchNames] : [];
  const health = healthNews(run.troubles, record.told, watches);
  const about = { channel: channel.name, changes: backlog.changes.length };
  const settle = async (): Promise<void> => {
    await moveCursors(settings, channel, backlog);
    await updateChannelRecord(settings, channel.id, (now) => ({ ...now, told: [...health.told] }));
  };

  const isUrgent = health.alarms.length + health.recovered.length > 0;
  if (!isUrgent && backlog.changes.length + backlog.damaged === 0) {
    await settle();
    return { ...about, status: 'nothing_new' };
  }
  const now = Date.now();
  const sendTime = nextSendTime(channel, record, { closesAt, isUrgent }, now);
  if (sendTime > now) {
    return { ...about, status: 'held', message: say({ code: 'message_held', until: sendTime }) };
  }
  const parts = { ...backlog, health, isInvented: settings.backend === 'fake' };
  const digest = composeDigest(parts, (message) => fitsChannel(channel, message));
  const verdict = await sendAndRecord(settings, channel, digest, signal);
  if (verdict.kind === 'refused') {
    return { ...about, status: 'failed', message: say(notTaken(channel, verdict.fault).note) };
  }
  await settle();
  return { ...about, status: 'sent' };
}

/** Its caller holds the lock of runs. */
export async function deliver(context: DeliveryContext): Promise<Result<Delivered, Failure>> {
  const channels = listChannels(context.settings);
  if (channels.isErr()) {
    return err(channels.error);
  }
  const backlogs = await withStore(context.settings, (store) =>
    readBacklogs(store, channels.value),
  );
  const deliveries = await Promise.all(
    channels.value.map((channel) => deliverTo(channel, backlogs.unwrapOr(undefined), context)),
  );
  return ok(backlogs.isErr() ? { deliveries, failure: backlogs.error } : { deliveries });
}
