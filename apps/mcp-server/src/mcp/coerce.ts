import { labelKey, tidy } from '@ziroom/core';
import type { InputSchema } from './input-schema.ts';

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function toChoice(text: string, choices: readonly string[]): string {
  const key = (choice: string): string => labelKey(choice).replace(/[-_]/g, '');
  return choices.find((choice) => key(choice) === key(tidy(text))) ?? text;
}

function toBoolean(text: string): boolean | string {
  const word = tidy(text).toLowerCase();
  return word === 'true' || word === 'false' ? word === 'true' : text;
}

function toObjectOrArray(text: string): unknown {
  const tidied = tidy(text);
  if (!/^[[{]/.test(tidied)) {
    return text;
  }
  return [text, tidied].map(fromJson).find((parsed) => typeof parsed === 'object') ?? text;
}

/** Such as 1500, ¥1,500 or 12.5平米. */
const AMOUNT = /^[¥]? ?(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|-?\d+(?:\.\d+)?) ?(?:元|米|m2|平米?)?$/;

function toNumber(text: string): number | string {
  const digits = AMOUNT.exec(tidy(text))?.[1];
  return digits ? Number(digits.replaceAll(',', '')) : text;
}

function fromText(text: string, schema: InputSchema): unknown {
  if (schema.type === 'string' && !schema.enum) {
    return text.trim();
  }
  if (/^(null|none)?$/i.test(tidy(text))) {
    return undefined;
  }
  if (schema.enum) {
    return toChoice(text, schema.enum);
  }
  switch (schema.type) {
    case 'boolean':
      return toBoolean(text);
    case 'object':
    case 'array':
      return toObjectOrArray(text);
    default:
      return toNumber(text);
  }
}

function coerceMembers(value: object, properties: NonNullable<InputSchema['properties']>): object {
  const members = Object.entries(value).map(([key, member]) => {
    const name = tidy(key);
    const schema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    return [name, schema ? coerceArgument(member, schema) : (member ?? undefined)];
  });
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}

/**
 * What a model or a person meant by `given`, where the schema leaves no doubt: a number as a
 * string, an object as JSON text, null for an argument left out, one label for a list. Anything
 * else is left for validation to name.
 */
export function coerceArgument(given: unknown, schema: InputSchema): unknown {
  const value = typeof given === 'string' ? fromText(given, schema) : given;
  if (value === null || value === undefined) {
    return undefined;
  }
  const { type, items, properties } = schema;
  if (items) {
    const list = [value].flat().map((item) => coerceArgument(item, items));
    return list.filter((item) => item !== undefined);
  }
  if (Array.isArray(value)) {
    const holdsOneValue = value.length === 1 && !Array.isArray(value[0]);
    return holdsOneValue ? coerceArgument(value[0], schema) : value;
  }
  if (type === 'string' && typeof value === 'number') {
    return String(value);
  }
  return properties && typeof value === 'object' ? coerceMembers(value, properties) : value;
}
