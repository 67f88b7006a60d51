import { labelKey, tidy } from '@ziroom/driver/internal';
import type { InputSchema } from './input-schema.ts';

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function fromText(text: string, schema: InputSchema): unknown {
  const typed = tidy(text);
  if (schema.type === 'string' && !schema.enum) return text.trim();
  if (/^(null|none)?$/i.test(typed)) return undefined;
  if (schema.enum) {
    const key = (choice: string): string => labelKey(choice).replace(/[-_]/g, '');
    return schema.enum.find((choice) => key(choice) === key(typed)) ?? text;
  }
  if (schema.type === 'boolean') return /^(true|false)$/i.test(typed) ? typed.toLowerCase() === 'true' : text;
  if (schema.type === 'object' || schema.type === 'array') {
    return /^[[{]/.test(typed)
      ? ([text, typed].map(fromJson).find((parsed) => typeof parsed === 'object') ?? text)
      : text;
  }
  const digits = /^[¥]? ?(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|-?\d+(?:\.\d+)?) ?(?:元|米|m2|平米?)?$/.exec(typed)?.[1];
  return digits ? Number(digits.replaceAll(',', '')) : text;
}

/**
 * What a model or a person meant by `value`, where the schema leaves no doubt: a number as a string, an object as
 * JSON text, null for an argument left out, one label for a list. Anything else is left for validation to name.
 */
export function coerced(given: unknown, schema: InputSchema): unknown {
  const value = typeof given === 'string' ? fromText(given, schema) : given;
  if (value === null || value === undefined) return undefined;
  const { type, items, properties } = schema;
  if (items) return [value].flat().flatMap((item) => [coerced(item, items)].filter((kept) => kept !== undefined));
  if (Array.isArray(value)) return value.length === 1 && !Array.isArray(value[0]) ? coerced(value[0], schema) : value;
  if (type === 'string' && typeof value === 'number') return String(value);
  if (!properties || typeof value !== 'object') return value;
  const members = Object.entries(value).map(([key, member]) => {
    const name = tidy(key);
    const part = Object.hasOwn(properties, name) ? properties[name] : undefined;
    return [name, part ? coerced(member, part) : (member ?? undefined)];
  });
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}
