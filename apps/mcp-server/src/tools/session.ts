// The tools that open, read and close a search.

import { filtersSchema, toError } from '@ziroom/core';
import type { FilterSchema, Reply, Results, Search, State } from '@ziroom/driver';
import {
  filterSchemaSchema,
  limitSchema,
  resultsSchema,
  sessionNotFound,
  startSchema,
  stateSchema,
  wordsSchema,
} from '@ziroom/driver/schemas';
import { errAsync, okAsync } from 'neverthrow';
import { z } from 'zod';
import { CHANGES, DISCARDS, defineTool, READS, type Tool, type ToolContext } from './tool.ts';

const VERSIONS = ['expected_version', 'state_version'];

export const sessionId: z.ZodString = wordsSchema.describe('The search');

export function withSearch<T>(
  id: string,
  { ziroom, say }: ToolContext,
  job: (search: Search) => Reply<T>,
): Reply<T> {
  const search = ziroom.findSearch(id);
  return search ? job(search) : errAsync(toError(sessionNotFound(), say));
}

export const createSearchSession: Tool<State> = defineTool({
  name: 'create_search_session',
  description:
    'Start a step-by-step search in a city, or resume one from its URL. Then: get_filter_schema, changes, get_results, close_search_session.',
  annotations: CHANGES,
  input: startSchema,
  output: z.object({ session_id: z.string(), city: z.string(), ...stateSchema.shape }),
  run: (start, { ziroom, signal }) =>
    ziroom
      .openSearch(start, { signal })
      .map(({ id, city, state }) => ({ session_id: id, city, ...state })),
});

export const getFilterSchema: Tool<FilterSchema> = defineTool({
  name: 'get_filter_schema',
  description:
    "List the page's fields with their options and selections. Choose only from these. Business areas and stations show once their district or line is selected; more rows may show once rental_type is set.",
  annotations: READS,
  input: z.strictObject({
    session_id: sessionId,
    field_id: wordsSchema.optional().describe('Only this field'),
  }),
  output: filterSchemaSchema,
  ignores: VERSIONS,
  run: ({ session_id, field_id }, context) =>
    withSearch(session_id, context, (search) =>
      search.schema({ field: field_id, signal: context.signal }),
    ),
});

export const getResults: Tool<Results> = defineTool({
  name: 'get_results',
  description:
    'Read a page of listings, and verify the filters against the page. If filters_verified is false, see mismatches before using the items. rent is the list rent, without the service fee; promo_rent is an advertised best case; kind "apartment" (自如寓) has a "from" price and no detail.',
  annotations: READS,
  input: z.strictObject({
    session_id: sessionId,
    expected_filters: filtersSchema
      .optional()
      .describe(
        'Shaped like current_filters; each field named must match exactly. Default: all that you applied',
      ),
    limit: limitSchema.default(30).describe('Items to return'),
    page: limitSchema.default(1).describe("The site's page"),
  }),
  output: resultsSchema,
  ignores: VERSIONS,
  run: ({ session_id, expected_filters, ...query }, context) =>
    withSearch(session_id, context, (search) =>
      search.results({ ...query, expectedFilters: expected_filters, signal: context.signal }),
    ),
});

export const closeSearchSession: Tool<{ closed: boolean }> = defineTool({
  name: 'close_search_session',
  description:
    'Close a search, with its checkpoints. Always do this last. closed is false if it was already gone.',
  annotations: DISCARDS,
  input: z.strictObject({ session_id: sessionId }),
  output: z.object({ closed: z.boolean() }),
  ignores: VERSIONS,
  run: ({ session_id }, { ziroom }) =>
    ziroom.findSearch(session_id)?.close() ?? okAsync({ closed: false }),
});
