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
function sendsBetween({ sent }: ChannelRecord, start: number, now: number): number[] {
  return sent.map(Date.parse).filter((time) => time >= start && time <= now);
}

/** How long to wait so as not to pass the service's limit for one minute. */
export function waitForRateMs(channel: StoredChannel, record: ChannelRecord, now: number): number {
  const { perMinute } = quotaOf(channel);
  const oldest = perMinute && sendsBetween(record, now - MINUTE_MS, now).at(-perMinute);
  return oldest ? oldest + MINUTE_MS - now : 0;
}

export interface Pacing {
  /** For a run by a timetable: when today's runs end. A run that a person asked for has none. */
  readonly closesAt?: number;
  /** A warning, or a recovery, does not wait for its share of the day. */
  readonly isUrgent: boolean;
}

/** A time that is not after `now` means at once. */
export function nextSendTime(
  channel: StoredChannel,
  record: ChannelRecord,
  { closesAt, isUrgent }: Pacing,
  now: number,
): number {
  const midnight = startOfDayInChina(now) + DAY_MS;
  const today = sendsBetween(record, startOfDayInChina(now), now);
  const left = (channel.daily_limit ?? quotaOf(channel).perDay ?? Infinity) - today.length;
  if (left <= 0) {
    return midnight;
  }
  if (closesAt === undefined) {
    return now;
  }
  const rested = record.rest_until ? Date.parse(record.rest_until) : now;
  const last = today.at(-1);
  if (last === undefined || isUrgent) {
    return rested;
  }
  // The messages that are left part the rest of the day into equal waits.
  return Math.max(rested, last + (Math.min(closesAt, midnight) - last) / (left + 1));
}
