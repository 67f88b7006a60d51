// What a model or a person meant by an argument, where its schema and name leave no doubt.
// Anything else is passed on as it came, for validation to name.
import { z } from 'zod';
import { ANY, sameLabel, tidy } from '../labels.ts';
import type { InputNote } from '../messages/arguments.ts';
import { endOf, isCeiling, isFreeText, measureOf } from './argument-names.ts';
import { choiceMeant, choiceSpelt, readBoolean } from './choices.ts';
import { pointAsText } from './destinations.ts';
import { readDirection } from './directions.ts';
import { separateEntries } from './entries.ts';
import { isMeaningless, isNullText, isRecord } from './fillers.ts';
import { isPlace, nameAt, noteReading, type Position } from './position.ts';
import { readAmount, readBounds } from './quantities.ts';
import { innerSchema, isRangeSchema, mayBeLeftOut, taggedMember } from './schema-parts.ts';
import { readStructure } from './structures.ts';

/** No list may be this long, so a longer one is not worth reading before it is refused. */
const LONGEST_LIST = 1000;

function saysNoLimit(text: string): boolean {
  return isNullText(text) || sameLabel(text, ANY);
}

function amountFrom(text: string, name: string): number | undefined {
  const end = endOf(name);
  const bounds = readBounds(text, measureOf(name));
  if (bounds && end && Object.keys(bounds).length === 1) {
    return bounds[end];
  }
  return readAmount(text, measureOf(name));
}

/** A bound that must be whole is rounded inward, so that it lets nothing more through. */
function roundedBound(schema: z.ZodNumber, name: string, amount: number): number {
  if (!schema.format?.includes('int') || measureOf(name) === 'count' || amount < 1) {
    return amount;
  }
  return endOf(name) === 'max' ? Math.floor(amount) : Math.ceil(amount);
}

function interpretNumber(schema: z.ZodNumber, given: unknown, at: Position): unknown {
  if (typeof given === 'string' && saysNoLimit(given)) {
    return undefined;
  }
  const amount = typeof given === 'string' ? amountFrom(given, nameAt(at)) : given;
  if (typeof amount !== 'number' || !Number.isFinite(amount)) {
    return given;
  }
  const value = roundedBound(schema, nameAt(at), amount);
  const digits = /-?\d[\d.]*/.exec(tidy(String(given)).replaceAll(',', ''))?.[0];
  return value === given || value === Number(digits) ? value : noteReading(at, given, value);
}

/** Where marks are listed, and not set, no mark means all of them. */
function asksForAll(text: string, marks: readonly string[]): boolean {
  const all = choiceSpelt(text, ['all']) ?? choiceMeant(text, ['all']);
  return all !== undefined && !marks.includes('none');
}

function interpretChoice(schema: z.ZodEnum, text: string, at: Position): unknown {
  const choices = schema.options.map(String);
  const direction = nameAt(at) === 'facing' ? readDirection(text) : undefined;
  const spelt = choiceSpelt(direction ?? text, choices);
  if (spelt !== undefined || saysNoLimit(text)) {
    return spelt;
  }
  if (nameAt(at) === 'mark' && asksForAll(text, choices)) {
    return undefined;
  }
  const meant = choiceMeant(text, choices);
  return meant === undefined ? text : noteReading(at, text, meant);
}

function interpretScalar(schema: z.ZodType, given: unknown, at: Position): unknown {
  if (schema instanceof z.ZodNumber) {
    return interpretNumber(schema, given, at);
  }
  const isYes = schema instanceof z.ZodEnum && given === true;
  if (typeof given !== 'string' && typeof given !== 'number' && !isYes) {
    return given;
  }
  const text = String(given);
  if (schema instanceof z.ZodBoolean) {
    return isNullText(text) ? undefined : (readBoolean(text) ?? given);
  }
  if (schema instanceof z.ZodEnum) {
    return interpretChoice(schema, text, at);
  }
  if (schema instanceof z.ZodString) {
    return isFreeText(nameAt(at)) ? text : text.trim();
  }
  return given;
}

function interpretList(schema: z.ZodArray, given: unknown, at: Position): unknown {
  if (given === 0 || given === false || (typeof given === 'string' && isNullText(given))) {
    return undefined;
  }
  const [first, ...others] = [given].flat();
  const spelt = typeof first === 'string' && others.length === 0 && readStructure(first);
  const entries: unknown[] = [spelt || given].flat();
  if (entries.length > LONGEST_LIST) {
    return entries;
  }
  const element = schema.element as z.ZodType;
  return separateEntries(element, entries, at)
    .map((entry) => interpretOptional(element, entry, at))
    .filter((entry) => entry !== undefined);
}

/** The members that a text or a pair stands for. */
function membersOf(schema: z.ZodObject, given: unknown, at: Position): unknown {
  const isRange = isRangeSchema(schema);
  if (isRange && Array.isArray(given) && given.length === 2) {
    return { min: given[0], max: given[1] };
  }
  if (typeof given !== 'string') {
    return given;
  }
  if (isNullText(given)) {
    return undefined;
  }
  const structure = readStructure(given);
  if (structure) {
    return membersOf(schema, structure, at);
  }
  if (isRange && sameLabel(given, ANY)) {
    return {};
  }
  const bounds = isRange ? readBounds(given, 'money') : undefined;
  return bounds ? noteReading(at, given, bounds) : given;
}

function interpretObject(schema: z.ZodObject, given: unknown, at: Position): unknown {
  const members = membersOf(schema, given, at);
  if (!isRecord(members)) {
    return members;
  }
  const read = Object.entries(members).map(([key, member]) => {
    const name = tidy(key);
    if (!Object.hasOwn(schema.shape, name)) {
      return [name, member ?? undefined];
    }
    return [name, interpretMember(schema.shape[name], member, { ...at, path: [...at.path, name] })];
  });
  return Object.fromEntries(read.filter(([, member]) => member !== undefined));
}

function withPointAsText(given: unknown, at: Position): unknown {
  return isPlace(at) ? (pointAsText(given) ?? given) : given;
}

function isListOfOne(given: unknown): given is [unknown] {
  return Array.isArray(given) && given.length === 1 && !Array.isArray(given[0]);
}

function interpretValue(wrapped: z.ZodType, given: unknown, at: Position): unknown {
  const schema = innerSchema(wrapped);
  if (given === null || given === undefined) {
    return wrapped instanceof z.ZodNullable ? given : undefined;
  }
  if (schema instanceof z.ZodArray) {
    return interpretList(schema, given, at);
  }
  if (isListOfOne(given) && !(schema instanceof z.ZodUnion)) {
    return interpretValue(schema, given[0], at);
  }
  if (schema instanceof z.ZodObject) {
    return interpretObject(schema, given, at);
  }
  if (schema instanceof z.ZodDiscriminatedUnion && isRecord(given)) {
    const member = taggedMember(schema, given);
    return member ? interpretObject(member, given, at) : given;
  }
  return interpretScalar(schema, withPointAsText(given, at), at);
}

/** An empty `location` takes a keyword off, and a watch may be named "none". */
function isBlankText(given: unknown, name: string): boolean {
  if (typeof given !== 'string') {
    return given === 0;
  }
  const isMeant = (name === 'location' && !tidy(given)) || (name === 'name' && given === 'none');
  return isNullText(given) && !isMeant && !isFreeText(name);
}

/** `{min: 0, max: 0}` is no range at all, where `{}` takes the range of a pasted URL off. */
function isZeroRange(given: unknown): boolean {
  if (!isRecord(given)) {
    return false;
  }
  const { min, max, ...others } = given;
  return max === 0 && !min && Object.keys(others).length === 0;
}

function interpretOptional(wrapped: z.ZodType, given: unknown, at: Position): unknown {
  const schema = innerSchema(wrapped);
  if (schema instanceof z.ZodString && isBlankText(given, nameAt(at))) {
    return undefined;
  }
  const value = interpretValue(wrapped, given, at);
  if (value === undefined || isZeroRange(given)) {
    return undefined;
  }
  if (!isMeaningless(schema, at.path, value)) {
    return value;
  }
  if (value === 0 && isCeiling(nameAt(at))) {
    at.notes.push({ code: 'read_as_no_limit', where: at.path.join('.') });
  }
  return undefined;
}

function interpretMember(schema: z.ZodType, given: unknown, at: Position): unknown {
  return mayBeLeftOut(schema)
    ? interpretOptional(schema, given, at)
    : interpretValue(schema, given, at);
}

/** `given` in the form that `schema` asks for, as far as that is clear, and how it was read. */
export function interpret(
  schema: z.ZodType,
  given: unknown,
): { readonly value: unknown; readonly notes: readonly InputNote[] } {
  const notes: InputNote[] = [];
  return { value: interpretMember(schema, given, { path: [], notes }), notes };
}
