import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { createFailure, type Failure } from './errors.ts';
import { interpret } from './input/interpret.ts';
import { valueFault } from './input/value-faults.ts';
import { nearest } from './labels.ts';
import type { ArgumentNote, InputNote, ValueFault } from './messages/arguments.ts';
import type { AnyNote, Say } from './messages/catalogue.ts';

/** A runaway input must not make a runaway message. */
const MOST_NAMED = { issues: 5, keys: 3, keyLength: 40 };

/** The keys that `schema` takes at `path`. */
function keysAt(schema: unknown, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return keysAt(schema.unwrap(), path);
  }
  const [first, ...rest] = path;
  if (schema instanceof z.ZodArray) {
    return keysAt(schema.element, rest);
  }
  if (!(schema instanceof z.ZodObject)) {
    return [];
  }
  if (first === undefined) {
    return Object.keys(schema.shape);
  }
  return keysAt(schema.shape[String(first)], rest);
}

function unknownKeys(schema: z.ZodType, issue: z.core.$ZodIssueUnrecognizedKeys): ArgumentNote {
  const known = keysAt(schema, issue.path);
  const keys = issue.keys.slice(0, MOST_NAMED.keys).map((key) => {
    const sent = key.slice(0, MOST_NAMED.keyLength);
    return { sent, nearest: nearest(sent, known, known.length) };
  });
  return { code: 'arguments_unknown', where: issue.path.join('.'), keys };
}

const NOT_A_RANGE: ValueFault = { code: 'value_not_a_range' };

function faultOf(schema: z.ZodType, issue: z.core.$ZodIssue): ArgumentNote | AnyNote {
  if (issue.code === 'unrecognized_keys') {
    return unknownKeys(schema, issue);
  }
  const where = issue.path.join('.');
  if (issue.input === undefined && issue.code !== 'custom') {
    return { code: 'argument_missing', where };
  }
  const isRange = issue.code === 'invalid_type' && keysAt(schema, issue.path).join() === 'min,max';
  const fault = isRange ? NOT_A_RANGE : valueFault(issue);
  return where ? { code: 'argument_wrong', where, fault } : fault;
}

/** Checks a caller's input. An unknown key is refused, since ignoring it could lose a condition. */
export function parseArguments<S extends z.ZodType>(
  schema: S,
  input: unknown,
): Result<z.output<S>, Failure<ArgumentNote>> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) {
    return ok(parsed.data);
  }
  const issues = parsed.error.issues.slice(0, MOST_NAMED.issues);
  const faults = issues.map((issue) => faultOf(schema, issue));
  return err(createFailure('invalid_argument', { code: 'arguments_refused', faults }));
}

export interface ReadArguments<Value> {
  readonly value: Value;
  readonly notes: readonly InputNote[];
}

/** Takes input as it was typed, and checks it. Reading its own result again changes nothing. */
export function readArguments<S extends z.ZodType>(
  schema: S,
  input: unknown,
): Result<ReadArguments<z.output<S>>, Failure<ArgumentNote>> {
  const { value: meant, notes } = interpret(schema, input);
  return parseArguments(schema, meant).map((value) => ({ value, notes }));
}

/** Tells in a reply's `warnings` how its input was read. The reply keeps its identity. */
export function withInputNotes<Reply extends object>(
  reply: Reply,
  notes: readonly InputNote[],
  say: Say<InputNote>,
): Reply {
  if (notes.length === 0) {
    return reply;
  }
  const { warnings = [] } = reply as { warnings?: string[] };
  return Object.assign(reply, { warnings: [...new Set([...notes.map(say), ...warnings])] });
}
