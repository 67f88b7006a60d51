import { filtersSchema, type ReadArguments, readArguments, settleFilters } from '@ziroom/core';
import { holdsSearchLink } from '@ziroom/list-parser';
import type { Result } from 'neverthrow';
import { z } from 'zod';
import type { Failure } from '../support/failures.ts';

const filteredSchema = z.object({ url: z.string().optional(), filters: filtersSchema });

/** A pasted search has conditions of its own, which only its page can tell. */
function withSettledFilters<T>(read: ReadArguments<T>): ReadArguments<T> {
  const request = filteredSchema.safeParse(read.value).data;
  if (!request || holdsSearchLink(request.url ?? '')) {
    return read;
  }
  const { filters, notes } = settleFilters(request.filters);
  return { value: { ...read.value, filters }, notes: [...read.notes, ...notes] };
}

/** A call's input as its caller meant it, and how it was reinterpreted. */
export function readRequest<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Result<ReadArguments<z.output<Schema>>, Failure> {
  return readArguments(schema, input).map(withSettledFilters);
}
