import type { InputNote } from '../messages/arguments.ts';

/** Where in the arguments a value is, and the notes made so far. */
export interface Position {
  readonly path: readonly string[];
  readonly notes: InputNote[];
}

export function nameAt({ path }: Position): string {
  return path.at(-1) ?? '';
}

export function noteReading<T>({ path, notes }: Position, typed: unknown, value: T): T {
  notes.push({ code: 'read_as', where: path.join('.'), typed, value });
  return value;
}

export function isPlace(at: Position): boolean {
  return nameAt(at) === 'to' || nameAt(at) === 'from';
}
