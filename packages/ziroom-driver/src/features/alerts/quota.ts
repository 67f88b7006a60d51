// When a channel may next be sent a message. The services count their days in China.
import type { StoredChannel } from '../../store/user/channel-file.ts';
import { startOfDayInChina } from '../../support/today.ts';
import type { ChannelRecord } from './run-record.ts';
import { quotaOf } from './send.ts';
import type { Rest } from './services/service.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export function endOfRest(rest: Rest, now: number): number {
  return rest === 'ten_minutes' ? now + 10 * MINUTE_MS : startOfDayInChina(now) + DAY_MS;
}

/** The times to remember once a message has been accepted. */
export function withSend(sent: readonly string[], now: number): string[] {
  const recent = sent.filter((time) => Date.parse(time) > now - DAY_MS);
  return [...recent, new Date(now).toISOString()];
}

/** A time in the future was written before the clock was put back, and is not counted. */
function sendsBetween(sent: readonly string[], start: number, now: number): number[] {
  return sent.map(Date.parse).filter((time) => time >= start && time <= now);
}

/** How long to wait so as not to pass the service's limit for one minute. */
export function waitForRateMs(channel: StoredChannel, record: ChannelRecord, now: number): number {
  const { perMinute } = quotaOf(channel);
  const oldest = perMinute && sendsBetween(record.sent, now - MINUTE_MS, now).at(-perMinute);
  return oldest ? oldest + MINUTE_MS - now : 0;
}

/** The part of a daily quota that messages with no room in them may take: two of Server酱's five. */
const SHARE_OF_NOTICES = 0.4;

export interface Pacing {
  /** For a run by a timetable: when today's runs end. A run that a person asked for has none. */
  readonly closesAt?: number;
  /** `further_rooms` did not fit the message before. A `remark` is any notice but an alarm. */
  readonly content: 'rooms' | 'further_rooms' | 'alarm' | 'remark';
}

/**
 * Rooms come before notices, which never take a day's last message. A remark, such as that all is
 * well again, leaves room for the alarm that would have to take it back.
 */
function hasRoomForNotice(
  record: ChannelRecord,
  pacing: Pacing,
  limit: number,
  now: number,
): boolean {
  const today = startOfDayInChina(now);
  if (sendsBetween(record.sent, now - DAY_MS, now).length === 0) {
    return true;
  }
  const allowed =
    Math.max(1, Math.floor(limit * SHARE_OF_NOTICES)) - (pacing.content === 'remark' ? 1 : 0);
  const left = limit - sendsBetween(record.sent, today, now).length;
  return left > 1 && sendsBetween(record.notices, today, now).length < allowed;
}

/** A time that is not after `now` means at once. */
export function nextSendTime(
  channel: StoredChannel,
  record: ChannelRecord,
  pacing: Pacing,
  now: number,
): number {
  const { closesAt, content } = pacing;
  const midnight = startOfDayInChina(now) + DAY_MS;
  const limit = channel.daily_limit ?? quotaOf(channel).perDay ?? Infinity;
  const today = sendsBetween(record.sent, startOfDayInChina(now), now);
  const left = limit - today.length;
  const isNotice = content === 'alarm' || content === 'remark';
  if (left <= 0 || (isNotice && !hasRoomForNotice(record, pacing, limit, now))) {
    return midnight;
  }
  if (content === 'further_rooms') {
    return now + waitForRateMs(channel, record, now);
  }
  if (closesAt === undefined) {
    return now;
  }
  const rested = record.rest_until ? Date.parse(record.rest_until) : now;
  const noticeTimes = record.notices.map(Date.parse);
  const lastRooms = today.findLast((time) => !noticeTimes.includes(time));
  if (lastRooms === undefined || isNotice) {
    return rested;
  }
  // The messages that are left part the rest of the day into equal waits.
  return Math.max(rested, lastRooms + (Math.min(closesAt, midnight) - lastRooms) / (left + 1));
}
