// What set-up needs of a format of settings file. Edits are made in the text, so that the user's
// comments and layout stay.
import type { Result } from 'neverthrow';

/** The name of our entry among a client's servers. */
export const SERVER_NAME = 'ziroom';

export type Table = Readonly<Record<string, unknown>>;

export interface SyntaxFault {
  readonly line: number;
  readonly column: number;
}

export interface ConfigFormat {
  /** The top-level key that holds the servers. */
  readonly serversKey: string;
  parse(text: string): Result<unknown, SyntaxFault>;
  /** Sets these keys of our entry, and makes the entry if need be. */
  withValues(text: string, values: Table): string;
  withoutEntry(text: string): string;
  /** The same settings, without what `parse` forgives and the client does not. */
  forClient(text: string): string;
}

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
