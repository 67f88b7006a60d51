import { z } from 'zod';
import type { CallOptions, LongCallOptions, Reply } from './calls.ts';
import { failureSchema, noticeSchema } from './calls.ts';
import type { TimetableRequest } from './timetable.ts';

export const MOST_CHANNELS = 10;

export const CHANNEL_KINDS = [
  'serverchan',
  'bark',
  'pushplus',
  'wecom',
  'dingtalk',
  'feishu',
  'ntfy',
  'email',
] as const;
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

export const channelRequestSchema = z.strictObject({
  /** A key, a webhook's address, or a mailbox, as it was pasted. */
  address: z.string().min(1).max(2000),
  /** With it, any host serves. Without it, the address must be a service's own. */
  kind: z.enum(CHANNEL_KINDS).optional(),
  /** A robot's signing secret, a mailbox's password, or a token for ntfy or PushPlus. */
  secret: z.string().max(500).optional(),
  /** In place of the service's own quota, as for a paid Server酱. */
  daily_limit: z.number().int().min(1).max(100_000).optional(),
});
export type ChannelRequest = z.input<typeof channelRequestSchema>;

export const channelSchema = z.object({
  name: z.string(),
  kind: z.enum(CHANNEL_KINDS),
  /** Masked. */
  address: z.string(),
  added_at: z.string(),
  last_sent_at: z.string().optional(),
  /** Set if the latest send failed. */
  failure: z.object({ since: z.string(), message: z.string() }).optional(),
});
export type Channel = z.infer<typeof channelSchema>;

export const alertsSchema = z.object({
  channels: z.array(channelSchema),
  /** `failed` names the watches that it could not check. */
  last_run: z
    .object({ at: z.string(), failed: z.array(z.string()), failure: failureSchema.optional() })
    .optional(),
  /** The page loads of today's timed runs, and the most that they may make. */
  loads_today: z.object({ made: z.number(), budget: z.number() }).optional(),
  /** What keeps the runs from working, or has put them off. */
  problems: z.array(z.string()),
  /** Set while something keeps watching. */
  next_run_at: z.string().optional(),
});
export type Alerts = z.infer<typeof alertsSchema>;

/** What became of one channel's news. What was not sent waits for the next run. */
export interface Delivery {
  readonly channel: string;
  readonly status: 'sent' | 'nothing_new' | 'held' | 'failed';
  /** How many rooms it had to tell of. */
  readonly changes: number;
  /** How many of those are left for a later run, though a message was sent. */
  readonly carried_over?: number;
  /** Why it was held, or failed. */
  readonly message?: string;
}

const runSchema = z.object({
  /** `busy` if another process is running the watches. `skipped` if it is not the time. */
  status: z.enum(['done', 'busy', 'skipped']),
  /** Each watch that was checked, or could not be. */
  watches: z.array(z.object({ name: z.string(), failure: failureSchema.optional() })),
  /** Set if the watches, or their changes, could not be read at all. */
  failure: failureSchema.optional(),
  /** How many saved rooms were read again, and why one could not be. */
  saved_rooms: z.object({ read: z.number(), failure: failureSchema.optional() }).optional(),
  /** What put a check off, or cut the run short. */
  warnings: z.array(z.string()).optional(),
  notice: noticeSchema,
});
export type WatchRun = z.infer<typeof runSchema> & { readonly deliveries: Delivery[] };

export interface AddChannelOptions extends CallOptions {
  /** For an address that a model gave: no mailbox, and no host but a service's own. */
  readonly servicesOnly?: boolean;
}

export interface RunOptions extends LongCallOptions {
  /** For a scheduler's run, which keeps to these hours and the budget of loads, and spreads a small quota over them. */
  readonly timetable?: TimetableRequest;
}

export interface KeepWatchingOptions extends LongCallOptions {
  readonly onRun?: (run: WatchRun) => void;
  /** Told the time of the next run, before each wait. */
  readonly onWait?: (next: Date) => void;
}

export interface AlertMethods {
  /** Sends a test message, and keeps the channel only if that was accepted. */
  addChannel(request: ChannelRequest, options?: AddChannelOptions): Reply<Channel>;
  /** By its name, its kind or its address. */
  removeChannel(name: string, options?: CallOptions): Reply<Channel>;
  /** Sends a test message to each channel, or to the one named. */
  testChannels(options?: CallOptions & { readonly name?: string }): Reply<Delivery[]>;
  getAlerts(options?: CallOptions): Reply<Alerts>;
  /** Pushes the changes that earlier checks recorded. It loads no page. */
  deliverAlerts(options?: CallOptions): Reply<WatchRun>;
  /** Checks every watch and saved room, and pushes. The changes stay for `checkWatches` to report too. */
  runWatches(options?: RunOptions): Reply<WatchRun>;
  /** Runs the watches by a timetable, until the signal stops it or at once if `busy`. */
  keepWatching(
    timetable?: TimetableRequest,
    options?: KeepWatchingOptions,
  ): Reply<'stopped' | 'busy'>;
}
