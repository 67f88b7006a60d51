// Tells each channel its news and its notices, in as many messages as its quota allows.
import { composeDigest, type Moment, type News, type Notices, noticesFor } from '@ziroom/analysis';
import { err, ok, type Result } from 'neverthrow';
import type { Delivery } from '../../api/alerts.ts';
import type { Say } from '../../messages/index.ts';
import type { StoredChannel } from '../../store/user/channel-file.ts';
import { withStore } from '../../store/user/store.ts';
import { debugFailure } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { todayInChina } from '../../support/today.ts';
import { type ChannelNews, readChannelNews, recordTold } from './channel-news.ts';
import { listChannels } from './channels.ts';
import { nextSendTime, type Pacing } from './quota.ts';
import { readRunRecord, recordOfChannel, updateChannelRecord } from './run-record.ts';
import { fitsChannel } from './send.ts';
import { notTaken, sendAndRecord } from './send-and-record.ts';

/** For a channel with no quota of its own. The rest waits for the next run. */
const MOST_MESSAGES_A_RUN = 20;

export interface DeliveryContext {
  readonly settings: Settings;
  readonly say: Say;
  readonly signal: AbortSignal;
  /** For a run by a timetable: when today's runs end. */
  readonly closesAt?: number;
}

export interface Delivered {
  readonly deliveries: Delivery[];
  /** Set if the rooms could not be read. Notices are sent all the same. */
  readonly failure?: Failure;
}

function momentAt(now: number): Moment {
  return { today: todayInChina(now), hoursSince: (at) => (now - Date.parse(at)) / 3_600_000 };
}

/** Gives the rooms that the message listed. If that cannot be recorded, the next run repeats them. */
async function sendDigest(
  channel: StoredChannel,
  news: readonly News[],
  notices: Notices | undefined,
  { settings, signal }: DeliveryContext,
): Promise<Result<readonly News[], Failure>> {
  const { message, listed } = composeDigest(
    {
      news,
      notices,
      moment: momentAt(settings.now()),
      isInvented: settings.backend === 'fake',
    },
    (draft) => fitsChannel(channel, draft),
  );
  const answer = await sendAndRecord(settings, channel, message, {
    signal,
    isNotice: listed.length === 0,
  });
  if (answer.kind === 'refused') {
    return err(notTaken(channel, answer.fault));
  }
  if (listed.length > 0) {
    const recorded = await withStore(settings, (store) => recordTold(store, channel, listed));
    recorded.orTee((failure) => debugFailure(settings, 'recording a delivery', failure));
  }
  return ok(listed);
}

/** When a message with this content may go, if that is not now. */
function heldUntil(
  channel: StoredChannel,
  content: Pacing['content'],
  { settings, closesAt }: DeliveryContext,
): number | undefined {
  const now = settings.now();
  const record = recordOfChannel(readRunRecord(settings), channel.id);
  const time = nextSendTime(channel, record, { closesAt, content }, now);
  return time > now ? time : undefined;
}

/** The rooms' turn, or else an alarm's, which takes the rooms along. */
function holdOnFirstMessage(
  channel: StoredChannel,
  hasRooms: boolean,
  notices: Notices | undefined,
  context: DeliveryContext,
): number | undefined {
  const hasAlarm = Boolean(notices?.alarms.length);
  if (!hasRooms) {
    return heldUntil(channel, hasAlarm ? 'alarm' : 'remark', context);
  }
  const isAlarmFree = hasAlarm && heldUntil(channel, 'alarm', context) === undefined;
  return isAlarmFree ? undefined : heldUntil(channel, 'rooms', context);
}

/** Gives how many rooms are left over. */
async function sendFurther(
  channel: StoredChannel,
  news: readonly News[],
  context: DeliveryContext,
): Promise<Result<number, Failure>> {
  let left = news;
  for (let sent = 1; left.length > 0 && sent < MOST_MESSAGES_A_RUN; sent++) {
    if (heldUntil(channel, 'further_rooms', context)) {
      break;
    }
    const listed = await sendDigest(channel, left, undefined, context);
    if (listed.isErr()) {
      return err(listed.error);
    }
    left = left.slice(listed.value.length);
  }
  return ok(left.length);
}

async function deliverTo(
  channel: StoredChannel,
  all: ChannelNews | undefined,
  context: DeliveryContext,
): Promise<Delivery> {
  const { settings, say } = context;
  const news = all?.byChannel.get(channel.id) ?? [];
  const run = readRunRecord(settings);
  const { told, sent } = recordOfChannel(run, channel.id);
  // While the watches cannot be read, none is known to have been deleted.
  const watches = all?.watches ?? [...run.troubles, ...told].map(({ watch }) => watch);
  const lastHeard = Date.parse(sent.at(-1) ?? channel.added_at);
  const { notices, toldAfter } = noticesFor(
    { ...run, watches },
    { told, lastHeard },
    settings.now(),
  );
  const recordNotices = (): Promise<void> =>
    updateChannelRecord(settings, channel.id, (record) => ({ ...record, told: toldAfter }));
  const about = { channel: channel.name, changes: news.length };
  if (news.length === 0 && !notices) {
    await recordNotices();
    return { ...about, status: 'nothing_new' };
  }
  const until = holdOnFirstMessage(channel, news.length > 0, notices, context);
  if (until) {
    return { ...about, status: 'held', message: say({ code: 'message_held', until }) };
  }
  const first = await sendDigest(channel, news, notices, context);
  if (first.isErr()) {
    return { ...about, status: 'failed', message: say(first.error.note) };
  }
  await recordNotices();
  const left = await sendFurther(channel, news.slice(first.value.length), context);
  if (left.isErr()) {
    return { ...about, status: 'failed', message: say(left.error.note) };
  }
  return { ...about, status: 'sent', ...(left.value > 0 && { carried_over: left.value }) };
}

/** Its caller holds the lock of runs. */
export async function deliver(context: DeliveryContext): Promise<Result<Delivered, Failure>> {
  const { settings } = context;
  const channels = listChannels(settings);
  if (channels.isErr()) {
    return err(channels.error);
  }
  const news = await withStore(settings, (store) =>
    readChannelNews(store, channels.value, todayInChina(settings.now())),
  );
  const deliveries = await Promise.all(
    channels.value.map((channel) => deliverTo(channel, news.unwrapOr(undefined), context)),
  );
  return ok(news.isErr() ? { deliveries, failure: news.error } : { deliveries });
}
