// Where the user left off: their last searches, saved rooms, watches and unread changes.
import { z } from 'zod';
import { noticeSchema } from './calls.ts';
import { markedListSchema } from './marks.ts';
import { searchRequestSchema } from './shortlist.ts';
import { watchSchema } from './watch.ts';

export const recentRequestSchema = z.strictObject({
  clear_history: z.boolean().optional().describe('Forget the searches. Only if the user asks'),
});
export type RecentRequest = z.input<typeof recentRequestSchema>;

/** A search's request, without what held only for the one call. */
export const searchArgumentsSchema = searchRequestSchema
  .omit({ cursor: true, max_age_minutes: true })
  .extend({ kinds: searchRequestSchema.shape.kinds.unwrap().optional() });
export type SearchArguments = z.infer<typeof searchArgumentsSchema>;

export const recentSchema = z.object({
  /** The latest first. */
  searches: z.array(z.object({ searched_at: z.string(), arguments: searchArgumentsSchema })),
  /** How many searches `clear_history` forgot. */
  cleared: z.number().optional(),
  /** Those that had changed at their latest refresh come first. */
  saved: z.array(
    markedListSchema.shape.listings.element.extend({
      /** The latest change that a watch has found since the room was marked or refreshed. */
      seen_by_watch: z.string().optional(),
    }),
  ),
  saved_total: z.number(),
  /** Those with unread changes or in trouble come first. */
  watches: z.array(
    watchSchema
      .pick({
        name: true,
        city: true,
        listings: true,
        checked_at: true,
        pending: true,
        problems: true,
        failure: true,
        warnings: true,
      })
      .extend({ unread_changes: z.number() }),
  ),
  watches_total: z.number(),
  /** Changes that have been found, and that no check has yet reported. */
  unread_changes: z.number(),
  warnings: z.array(z.string()),
  notice: noticeSchema,
});
export type Recent = z.infer<typeof recentSchema>;
