// What earlier checks of the watches have found.
import type { Change } from '@ziroom/analysis';
import { z } from 'zod';
import { nameSchema } from './watch.ts';

export const watchChangesRequestSchema = z.strictObject({
  /** Left out, every watch. */
  name: nameSchema.optional(),
  /** For each watch. */
  limit: z.number().int().min(1).max(1000).default(20),
});
export type WatchChangesRequest = z.input<typeof watchChangesRequestSchema>;

export interface LoggedChange extends Change {
  /** In Chinese. */
  readonly summary: string;
  readonly mark?: 'saved' | 'rejected';
  readonly note?: string;
}

export interface ChangesOfWatch {
  readonly name: string;
  /** The newest first. */
  readonly changes: LoggedChange[];
  /** How many there are, whatever the limit. */
  readonly total: number;
}

export interface WatchChanges {
  readonly watches: ChangesOfWatch[];
  readonly notice?: string;
}
