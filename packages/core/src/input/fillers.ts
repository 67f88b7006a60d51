// Models put 0, "", [], null and false in every optional argument. These tell where such a value
// is meaningless, and so means that the argument was left out.
import { z } from 'zod';
import { tidy } from '../labels.ts';
import { endOf, isCeiling } from './argument-names.ts';
import { innerSchema } from './schema-parts.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Text that stands for no value. */
export function isNullText(text: string): boolean {
  return /^(?:null|none|undefined)?$/i.test(tidy(text));
}

function isFiller(value: unknown): boolean {
  if (typeof value === 'string') {
    return isNullText(value) || value === '0';
  }
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

/** An enum does not count, since a model has to put one of its values there. */
function holdsOnlyFillers(schema: z.ZodObject, value: Record<string, unknown>): boolean {
  return Object.entries(value).every(([name, member]) => {
    const isKnown = Object.hasOwn(schema.shape, name);
    return isKnown && (isFiller(member) || innerSchema(schema.shape[name]) instanceof z.ZodEnum);
  });
}

/** Rules that are set to these values rule nothing out. */
function isIdleRule(path: readonly string[], value: unknown): boolean {
  return path.includes('rules') && isFiller(value);
}

/** Whether `value`, once read, says nothing as an optional argument or an entry of a list. */
export function isMeaningless(schema: z.ZodType, path: readonly string[], value: unknown): boolean {
  const name = path.at(-1) ?? '';
  if (isIdleRule(path, value)) {
    return true;
  }
  if (value === 0 && (isCeiling(name) || (endOf(name) === 'min' && name.includes('_')))) {
    return true;
  }
  const isBlank =
    schema instanceof z.ZodObject && isRecord(value)
      ? holdsOnlyFillers(schema, value)
      : isFiller(value);
  return isBlank && !schema.safeParse(value).success;
}
