import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { bilingual, inChinese, joinBilingual } from './bilingual.ts';
import { nameInChinese } from './chinese-names.ts';
import { createFailure, type ZiroomError } from './errors.ts';
import { interpret } from './input/interpret.ts';
import { amountAdvice, type InputNote, RANGE_ADVICE } from './input/notes.ts';
import { issueMessage } from './issue-sentences.ts';
import { nearest } from './labels.ts';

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

function describeUnknownKeys(schema: z.ZodType, issue: z.core.$ZodIssueUnrecognizedKeys): string {
  const where = issue.path.join('.');
  const known = keysAt(schema, issue.path);
  const hints = issue.keys.slice(0, MOST_NAMED.keys).map((sent) => {
    const key = sent.slice(0, MOST_NAMED.keyLength);
    return `${JSON.stringify(key)} (nearest first: ${nearest(key, known, known.length).join(', ')})`;
  });
  return bilingual(
    `${where ? `${where} has no field` : 'There is no argument'} ${hints.join(', ')}`,
    `没有 ${issue.keys[0]?.slice(0, MOST_NAMED.keyLength)} 这个参数`,
  );
}

function adviceOn(schema: z.ZodType, issue: z.core.$ZodIssue): string {
  if (issue.code !== 'invalid_type') {
    return issueMessage(issue);
  }
  if (issue.expected === 'number') {
    return amountAdvice(String(issue.path.at(-1)));
  }
  return keysAt(schema, issue.path).join() === 'min,max' ? RANGE_ADVICE : issueMessage(issue);
}

function describeIssue(schema: z.ZodType, issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') {
    return describeUnknownKeys(schema, issue);
  }
  const where = issue.path.join('.');
  if (issue.input === undefined && issue.code !== 'custom') {
    return bilingual(`${where} is required`, `缺少${nameInChinese(where)}`);
  }
  const advice = adviceOn(schema, issue);
  return where
    ? bilingual(`${where}: ${advice}`, `${nameInChinese(where)}：${inChinese(advice)}`)
    : advice;
}

/** Checks a caller's input. An unknown key is refused, since ignoring it could lose a condition. */
export function parseArguments<S extends z.ZodType>(
  schema: S,
  input: unknown,
): Result<z.output<S>, ZiroomError> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) {
    return ok(parsed.data);
  }
  const issues = parsed.error.issues
    .slice(0, MOST_NAMED.issues)
    .map((issue) => describeIssue(schema, issue));
  const faults = joinBilingual(issues, '; ', '；');
  const message = bilingual(
    `${faults}. Correct it and call again.`,
    `${inChinese(faults)}。请改正后重试。`,
  );
  return err(createFailure('invalid_argument', message));
}

export interface ReadArguments<Value> {
  readonly value: Value;
  readonly notes: readonly InputNote[];
}

/** Takes input as it was typed, and checks it. Reading its own result again changes nothing. */
export function readArguments<S extends z.ZodType>(
  schema: S,
  input: unknown,
): Result<ReadArguments<z.output<S>>, ZiroomError> {
  const { value: meant, notes } = interpret(schema, input);
  return parseArguments(schema, meant).map((value) => ({ value, notes }));
}
