// Talking to the person who runs a command, on standard error.
import { createInterface } from 'node:readline/promises';
import type { ZiroomOptions } from '@ziroom/driver';
import { localise } from '../language.ts';
import { printable } from './formats.ts';
import { MESSAGES } from './messages.ts';

export function say(message: string): void {
  process.stderr.write(`${printable(localise(message))}\n`);
}

export function sayNotes(notes: readonly (string | undefined)[] = []): void {
  for (const note of notes) {
    if (note) {
      say(note);
    }
  }
}

/** A line is the answer. If the input ends instead, there is none. */
export async function ask(question: string): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(question);
  for await (const answer of terminal) {
    terminal.close();
    return answer.normalize('NFKC').trim();
  }
  process.stderr.write('\n');
  return undefined;
}

/**
 * The window closes when the command ends, so a person at the terminal is given the time to
 * complete the site's check. Returns whether they did.
 */
export async function userCompletesCheck({ headless }: ZiroomOptions): Promise<boolean> {
  if (headless || process.stdin.readableEnded) {
    return false;
  }
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    say(MESSAGES.noTimeForCheck);
    return false;
  }
  const answer = await ask(MESSAGES.completeCheck);
  return answer !== undefined && !/^q/i.test(answer);
}
