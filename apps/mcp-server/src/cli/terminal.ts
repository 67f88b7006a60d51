// Talking to the person who runs a command, on standard error.

import { createInterface } from 'node:readline/promises';
import type { ZiroomOptions } from '@ziroom/driver';
import { userLanguage } from '../language.ts';
import { type Note, type Say, sayIn } from '../messages/index.ts';
import { printable } from './formats.ts';

/** A note of ours, or what the library has put into words. An empty one is left out. */
export type Remark = Note | string | undefined;

/** Puts a note into the user's language. */
export const say: Say = (note) => sayIn(userLanguage())(note);

/** Prints each remark on a line of its own. */
export function tell(remarks: readonly Remark[] = [], inWords: Say = say): void {
  for (const remark of remarks) {
    const line = typeof remark === 'object' ? inWords(remark) : remark;
    if (line) {
      process.stderr.write(`${printable(line)}\n`);
    }
  }
}

/** A line is the answer. If the input ends instead, there is none. */
export async function ask(question: Note): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(say(question));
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
    tell([{ code: 'no_time_for_check' }]);
    return false;
  }
  const answer = await ask({ code: 'ask_complete_check' });
  return answer !== undefined && !/^q/i.test(answer);
}
