// What every call and every reply has in common.
import type { ZiroomError } from '@ziroom/core';
import type { ResultAsync } from 'neverthrow';
import { z } from 'zod';

export interface CallOptions {
  /** Stops the call, which then changes nothing and fails with `timeout`. */
  readonly signal?: AbortSignal;
}

/** How far a call has got with the pages that it now knows it needs. `total` may still change. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface LongCallOptions extends CallOptions {
  /** Told in a few words of each step as it is made. */
  readonly onProgress?: (message: string, progress?: Progress) => void;
}

/** For a call that could otherwise run out of time, and leave the rest to a later one. */
export interface UnhurriedOptions extends LongCallOptions {
  /** Lifts the 50 s limit, which is there for MCP clients. */
  readonly unhurried?: boolean;
}

/** What every call to the library returns. */
export type Reply<T> = ResultAsync<T, ZiroomError>;

/** Present when the data comes from the fake site. */
export const noticeSchema = z.string().optional();

/** An error that is part of a result. */
export const failureSchema = z.object({ code: z.string(), message: z.string() });

export const MOST_MEMORY_MINUTES = 1440;

export const maxAgeSchema = z
  .number()
  .min(0)
  .max(MOST_MEMORY_MINUTES)
  .optional()
  .describe('How old remembered facts may be. Default 30; 0 reads again');
