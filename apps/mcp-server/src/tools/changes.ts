// The tools that change a search.

import { sortSchema, yuanSchema } from '@ziroom/core';
import type { ChangeOptions, Outcome, Reply, Search } from '@ziroom/driver';
import { outcomeSchema, wordsSchema } from '@ziroom/driver/schemas';
import { errAsync } from 'neverthrow';
import { z } from 'zod';
import { refusal } from '../errors.ts';
import { sessionId, withSearch } from './session.ts';
import { CHANGES, defineTool, type Tool } from './tool.ts';

const fieldId = wordsSchema.describe('From the schema');

const changeArguments = z.strictObject({
  session_id: sessionId,
  expected_version: z.number().int().optional().describe('Required: the last state_version'),
  state_version: z.number().int().optional().describe('Same as expected_version'),
});

function defineChangeTool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  apply: (
    search: Search,
    input: z.output<z.ZodObject<Shape>>,
    options: ChangeOptions,
  ) => Reply<Outcome>,
): Tool<Outcome> {
  return defineTool({
    name,
    description,
    annotations: CHANGES,
    input: changeArguments.extend(shape),
    output: outcomeSchema,
    run(input, context) {
      const { session_id, expected_version, state_version } = input as z.output<
        typeof changeArguments
      >;
      // Versions start at 1, so a 0 beside a version is a filler.
      const expectedVersion = expected_version || (state_version ?? expected_version);
      const disagree = Boolean(state_version) && state_version !== expectedVersion;
      if (expectedVersion === undefined || disagree) {
        return errAsync(refusal({ code: 'version_not_given_once' }, context.say));
      }
      const ownArguments = input as z.output<z.ZodObject<Shape>>;
      return withSearch(session_id, context, (search) =>
        apply(search, ownArguments, { expectedVersion, signal: context.signal }),
      );
    },
  });
}

export const searchLocation: Tool<Outcome> = defineChangeTool(
  'search_location',
  'Search by keyword. It matches fuzzily, and replaces an earlier keyword. location, area and metro exclude one another: try them in that order.',
  { keyword: wordsSchema.describe('A community, business area or station') },
  (search, { keyword }, options) => search.locate(keyword, options),
);

export const selectFilterOption: Tool<Outcome> = defineChangeTool(
  'select_filter_option',
  'Select an option, keeping all other filters. After any change: if has_results is false, restore its checkpoint; if skipped is true, nothing changed, so follow its message and do not restore; tell the user of dropped_filters.',
  {
    field_id: fieldId,
    option: wordsSchema.describe(
      'A label. Name a child as parent/child (西湖/翠苑), even before it shows; 不限 resets the field',
    ),
    selected: z.boolean().default(true).describe('false removes this option'),
  },
  (search, { field_id, option, selected }, options) =>
    search.select(field_id, option, { ...options, selected }),
);

export const setFilterRange: Tool<Outcome> = defineChangeTool(
  'set_filter_range',
  'Set the rent range, in yuan a month. Give minimum, maximum or both.',
  {
    field_id: wordsSchema.default('rent').describe('Only rent'),
    minimum: yuanSchema.optional().describe('Default: 0'),
    maximum: yuanSchema.optional().describe('Default: none'),
  },
  (search, { field_id, minimum, maximum }, options) =>
    search.setRange({ min: minimum, max: maximum }, { ...options, field: field_id }),
);

export const setSort: Tool<Outcome> = defineChangeTool(
  'set_sort',
  'Order the results. Do so before reading several pages: the default order repeats listings.',
  { sort: sortSchema.describe('The order') },
  (search, { sort }, options) => search.sort(sort, options),
);

export const resetFilter: Tool<Outcome> = defineChangeTool(
  'reset_filter',
  'Clear one field, keeping the others.',
  { field_id: fieldId },
  (search, { field_id }, options) => search.reset(field_id, options),
);

export const restoreCheckpoint: Tool<Outcome> = defineChangeTool(
  'restore_checkpoint',
  'Go back to the whole state before the change that returned this checkpoint. Use it when has_results is false, never after a skip.',
  {
    checkpoint: wordsSchema.describe('From a change'),
    reason: z.string().optional().describe('Such as empty_results'),
  },
  (search, { checkpoint }, options) => search.restore(checkpoint, options),
);
