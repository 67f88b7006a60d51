import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { createFailure, type ZiroomError } from './errors.ts';
import { nearest } from './labels.ts';

/** The keys that `schema` takes at `path`. */
function keysAt(schema: unknown, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return keysAt(schema.unwrap(), path);
  const [first, ...rest] = path;
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  return first === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(first)], rest);
}

function explain(schema: z.ZodType, issue: z.core.$ZodIssue): string {
  const where = issue.path.join('.');
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(schema, issue.path);
    const named = issue.keys.slice(0, 3).map((key) => key.slice(0, 40));
    const hints = named.map(
      (key) => `${JSON.stringify(key)} (nearest first: ${nearest(key, known, known.length).join(', ')})`,
    );
    return `${where ? `${where} has no field` : 'There is no argument'} ${hints.join(', ')}`;
  }
  if (issue.input === undefined && issue.code !== 'custom') return `${where} is required`;
  return where ? `${where}: ${issue.message}` : issue.message;
}

/** Checks a caller's input. An unknown key is refused, since ignoring it could lose a condition. */
export function parseArguments<S extends z.ZodType>(schema: S, input: unknown): Result<z.output<S>, ZiroomError> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return ok(parsed.data);
  const flaws = parsed.error.issues.slice(0, 5).map((issue) => explain(schema, issue));
  return err(createFailure('invalid_argument', `${flaws.join('; ')}. Correct it and call again.`));
}
