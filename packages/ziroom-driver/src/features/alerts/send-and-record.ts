import type { PushMessage } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import type { SendFault } from '../../messages/alerts.ts';
import type { StoredChannel } from '../../store/user/channel-file.ts';
import { toStoredFailure } from '../../store/user/stored-failure.ts';
import { sleep } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { endOfRest, waitForRateMs, withSend } from './quota.ts';
import {
  type ChannelRecord,
  readRunRecord,
  recordOfChannel,
  updateChannelRecord,
} from './run-record.ts';
import { send } from './send.ts';
import type { ServiceAnswer } from './services/service.ts';

export function notTaken({ kind }: StoredChannel, fault: SendFault): Failure {
  return createFailure('site_unavailable', { code: 'message_not_taken', kind, fault });
}

export function recordAfter(
  channel: StoredChannel,
  { sent, notices, told, failure }: ChannelRecord,
  verdict: ServiceAnswer,
  { now, isNotice = false }: { readonly now: number; readonly isNotice?: boolean },
): ChannelRecord {
  if (verdict.kind === 'accepted') {
    return {
      sent: withSend(sent, now),
      notices: isNotice ? withSend(notices, now) : notices,
      told,
    };
  }
  const since = failure?.since ?? new Date(now).toISOString();
  return {
    sent,
    notices,
    told,
    failure: { since, ...toStoredFailure(notTaken(channel, verdict.fault)) },
    rest_until: verdict.rest && new Date(endOfRest(verdict.rest, now)).toISOString(),
  };
}

/** Sends within the service's rate, and remembers how that went. */
export async function sendAndRecord(
  settings: Settings,
  channel: StoredChannel,
  message: PushMessage,
  { signal, isNotice }: { readonly signal: AbortSignal; readonly isNotice?: boolean },
): Promise<ServiceAnswer> {
  const before = recordOfChannel(readRunRecord(settings), channel.id);
  await sleep(waitForRateMs(channel, before, settings.now()), signal);
  const verdict = await send(settings, channel, message, signal);
  // A send that the user cut short is no fault of the channel's.
  if (verdict.kind === 'accepted' || !signal.aborted) {
    await updateChannelRecord(settings, channel.id, (record) =>
      recordAfter(channel, record, verdict, { now: settings.now(), isNotice }),
    );
  }
  return verdict;
}
