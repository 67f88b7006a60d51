// The requests and replies of a step-by-step search.

import {
  createFailure,
  type Failure,
  type Filters,
  filtersSchema,
  itemSchema,
  mismatchSchema,
  type Range,
  type Sort,
  skipReasonSchema,
} from '@ziroom/core';
import { CITY_NAMES } from '@ziroom/list-parser';
import { z } from 'zod';
import type { SessionNote } from '../messages/session.ts';
import { type CallOptions, noticeSchema, type Reply } from './calls.ts';
import { markFields } from './marks.ts';

export const startSchema = z.strictObject({
  city: z
    .string()
    .max(100)
    .optional()
    .describe(`${CITY_NAMES.join(' ')}, or pinyin`),
  url: z.string().optional().describe('A ziroom.com/z/ search URL, instead of city'),
});
export type SearchStart = z.input<typeof startSchema>;

export const stateSchema = z.object({
  state_version: z.number(),
  current_filters: filtersSchema,
  current_url: z.string(),
  has_results: z.boolean(),
  total: z.number().nullable(),
  warnings: z.array(z.string()).optional(),
  notice: noticeSchema,
});

export const filterSchemaSchema = z.object({
  fields: z.array(
    z.object({
      field_id: z.string(),
      label: z.string(),
      control: z.enum(['search', 'single', 'multi', 'range', 'sort']),
      options: z.array(z.string()),
      selected: z.array(z.string()),
    }),
  ),
  ...stateSchema.shape,
});

export const outcomeSchema = z.object({
  applied: z.boolean(),
  skipped: z.boolean(),
  state_changed: z.boolean(),
  checkpoint: z.string().optional(),
  reason: skipReasonSchema.optional(),
  message: z.string().optional(),
  dropped_filters: filtersSchema,
  ...stateSchema.shape,
});

export const resultsSchema = z.object({
  items: z.array(itemSchema.extend(markFields)),
  more_on_page: z.number(),
  page: z.number(),
  total_pages: z.number(),
  capped: z.boolean(),
  filters_verified: z.boolean(),
  mismatches: z.array(mismatchSchema),
  fetched_at: z.string(),
  ...stateSchema.shape,
  warnings: z.array(z.string()),
});

export type State = z.infer<typeof stateSchema>;
export type FilterSchema = z.infer<typeof filterSchemaSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Results = z.infer<typeof resultsSchema>;

export interface ChangeOptions extends CallOptions {
  /**
   * The last `state_version` seen. If the search has moved on, the change fails with
   * `version_conflict`.
   */
  readonly expectedVersion?: number;
}

export interface ResultsOptions extends CallOptions {
  readonly expectedFilters?: Filters;
  readonly limit?: number;
  readonly page?: number;
}

/** One open search. Its calls run one at a time. */
export interface Search extends AsyncDisposable {
  readonly id: string;
  readonly city: string;
  /** As of the last call. */
  readonly state: State;
  schema(options?: CallOptions & { readonly field?: string }): Reply<FilterSchema>;
  locate(keyword: string, options?: ChangeOptions): Reply<Outcome>;
  select(
    field: string,
    option: string,
    options?: ChangeOptions & { readonly selected?: boolean },
  ): Reply<Outcome>;
  setRange(range: Range, options?: ChangeOptions & { readonly field?: string }): Reply<Outcome>;
  sort(sort: Sort | 'default', options?: ChangeOptions): Reply<Outcome>;
  reset(field: string, options?: ChangeOptions): Reply<Outcome>;
  restore(checkpoint: string, options?: ChangeOptions): Reply<Outcome>;
  results(options?: ResultsOptions): Reply<Results>;
  /** `closed` is false if the search was gone already. */
  close(options?: CallOptions): Reply<{ closed: boolean }>;
}

export const wordsSchema = z.string().max(100);
export const limitSchema = z.number().int().min(1);

export function sessionNotFound(): Failure<SessionNote> {
  return createFailure('session_not_found', { code: 'session_gone' });
}
