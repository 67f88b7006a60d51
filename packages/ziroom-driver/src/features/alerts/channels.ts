// Adding, testing, listing and removing channels.

import { randomUUID } from 'node:crypto';
import { type PushMessage, testMessage } from '@ziroom/analysis';
import { createFailure, sameLabel } from '@ziroom/core';
import { omit } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import {
  type Channel,
  type ChannelRequest,
  type Delivery,
  MOST_CHANNELS,
} from '../../api/alerts.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import {
  CHANNEL_FILE,
  isSameChannel,
  readChannels,
  type StoredChannel,
  updateChannels,
} from '../../store/user/channel-file.ts';
import { freeName } from '../../store/user/free-name.ts';
import { withStore } from '../../store/user/store.ts';
import { fromStoredFailure } from '../../store/user/stored-failure.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import { dataPath } from '../../support/data-path.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { readPastedChannel } from './pasted-channel.ts';
import {
  readRunRecord,
  recordOfChannel,
  updateChannelRecord,
  updateRunRecord,
} from './run-record.ts';
import { maskedAddress } from './secrets.ts';
import { send } from './send.ts';
import { notTaken, recordAfter, sendAndRecord } from './send-and-record.ts';
import type { ChannelAddress } from './services/service.ts';

const NEEDS_TERMINAL: Failure = createFailure('invalid_argument', {
  code: 'channel_needs_terminal',
});

export function listChannels(settings: Settings): Result<StoredChannel[], Failure> {
  return readChannels(dataPath(settings, CHANNEL_FILE));
}

export function describeChannel({ settings, say }: Runtime, channel: StoredChannel): Channel {
  const { id, name, kind, added_at } = channel;
  const { sent, failure } = recordOfChannel(readRunRecord(settings), id);
  const last_sent_at = sent.at(-1);
  return {
    name,
    kind,
    address: maskedAddress(channel),
    added_at,
    ...(last_sent_at && { last_sent_at }),
    ...(failure && {
      failure: { since: failure.since, message: say(fromStoredFailure(failure).note) },
    }),
  };
}

function newTestMessage(): PushMessage {
  return testMessage(new Date().toLocaleString('sv'));
}

/** A channel that is added again keeps what it has been told. It comes last. */
function withChannel(
  channels: readonly StoredChannel[],
  target: ChannelAddress,
  dailyLimit: number | undefined,
  now: number,
): Result<StoredChannel[], Failure> {
  const known = channels.find((channel) => isSameChannel(channel, target));
  const others = channels.filter((channel) => channel !== known);
  if (others.length >= MOST_CHANNELS) {
    return err(
      createFailure('invalid_argument', { code: 'too_many_channels', most: MOST_CHANNELS }),
    );
  }
  const identity = known ?? {
    id: randomUUID(),
    name: freeName(
      target.kind,
      others.map(({ name }) => name),
    ),
    added_at: new Date(now).toISOString(),
  };
  return ok([...others, { ...identity, ...target, daily_limit: dailyLimit ?? known?.daily_limit }]);
}

function readTarget(
  request: ChannelRequest,
  servicesOnly: boolean,
): Result<ChannelAddress, Failure> {
  if (
    servicesOnly &&
    (request.kind || /^[^/]*@|smtps?:/i.test(request.address.normalize('NFKC')))
  ) {
    return err(NEEDS_TERMINAL);
  }
  return readPastedChannel(request).andThen((target) =>
    servicesOnly && target.kind === 'email' ? err(NEEDS_TERMINAL) : ok(target),
  );
}

export async function addChannel(
  runtime: Runtime,
  request: ChannelRequest,
  { servicesOnly = false, signal }: { servicesOnly?: boolean; signal: AbortSignal },
): Promise<Result<Channel, Failure>> {
  const { settings } = runtime;
  const target = readTarget(request, servicesOnly);
  if (target.isErr()) {
    return err(target.error);
  }
  const add = (channels: StoredChannel[]) =>
    withChannel(channels, target.value, request.daily_limit, settings.now());
  const hasRoom = listChannels(settings).andThen(add);
  if (hasRoom.isErr()) {
    return err(hasRoom.error);
  }
  const verdict = await send(settings, target.value, newTestMessage(), signal);
  if (verdict.kind === 'refused') {
    const refusal = createFailure('invalid_argument', {
      code: 'test_message_not_taken',
      kind: target.value.kind,
      fault: verdict.fault,
    });
    return checkNotAborted(signal).andThen(() => err(refusal));
  }
  const saved = await updateChannels(dataPath(settings, CHANNEL_FILE), add);
  return saved.asyncMap(async (channels) => {
    const added = channels.at(-1) as StoredChannel;
    await updateChannelRecord(settings, added.id, (record) =>
      recordAfter(added, record, verdict, { now: settings.now() }),
    );
    return describeChannel(runtime, added);
  });
}

/** By its name; or else by its kind or its address, if only one has that. */
function findChannel(
  channels: readonly StoredChannel[],
  typed: string,
): Result<StoredChannel, Failure> {
  const isMeant = (channel: StoredChannel): boolean => {
    const pasted = readPastedChannel({
      address: typed,
      kind: channel.kind,
      secret: channel.secret,
    });
    const hasAddress = pasted.isOk() && isSameChannel(channel, pasted.value);
    return hasAddress || sameLabel(channel.kind, typed) || maskedAddress(channel) === typed;
  };
  const named = channels.find(({ name }) => sameLabel(name, typed));
  const [found, ...others] = named ? [named] : channels.filter(isMeant);
  if (!found || others.length > 0) {
    const names = channels.map(({ name }) => name);
    return err(createFailure('invalid_argument', { code: 'no_such_channel', names }));
  }
  return ok(found);
}

export async function removeChannel(
  runtime: Runtime,
  typed: string,
): Promise<Result<Channel, Failure>> {
  const { settings } = runtime;
  const found = listChannels(settings).andThen((channels) => findChannel(channels, typed));
  if (found.isErr()) {
    return err(found.error);
  }
  const { id } = found.value;
  const removed = describeChannel(runtime, found.value);
  const saved = await updateChannels(dataPath(settings, CHANNEL_FILE), (channels) =>
    ok(channels.filter((channel) => channel.id !== id)),
  );
  return saved.asyncMap(async () => {
    await updateRunRecord(settings, ({ channels }) => ({ channels: omit(channels, [id]) }));
    // If this fails, some rows stay that nothing reads.
    await withStore(settings, (store) => store.write(() => store.told.forgetChannel(id)));
    return removed;
  });
}

export async function testChannels(
  runtime: Runtime,
  typed: string | undefined,
  signal: AbortSignal,
): Promise<Result<Delivery[], Failure>> {
  const { settings } = runtime;
  const chosen = listChannels(settings).andThen((channels) =>
    typed === undefined ? ok(channels) : findChannel(channels, typed).map((found) => [found]),
  );
  const test = async (channel: StoredChannel): Promise<Delivery> => {
    const verdict = await sendAndRecord(settings, channel, newTestMessage(), { signal });
    const about = { channel: channel.name, changes: 0 };
    return verdict.kind === 'accepted'
      ? { ...about, status: 'sent' }
      : { ...about, status: 'failed', message: runtime.say(notTaken(channel, verdict.fault).note) };
  };
  return chosen.asyncMap((channels) => Promise.all(channels.map(test)));
}
