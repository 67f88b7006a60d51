// Runs the command that the words name, and says why any of them is left over.
import { holdsLink } from '@ziroom/core';
import type { Command } from 'commander';
import type { UsageNote } from '../messages/usage.ts';
import { isMarkWord } from './mark-words.ts';
import { say } from './terminal.ts';
import { commandsUnder, mendWords } from './typed-words.ts';

/** Any other word in the place of a mark is prose, and no slip for one. */
const MISTYPED_MARK = /^(?:[a-z]+|.{1,3})$/i;

/** The flag after whose value `word` comes. */
function flagBefore(word: string, words: readonly string[], command: Command): string | undefined {
  const takesValue = (flag: string): boolean =>
    command.options.some(({ short, long, required }) => required && [short, long].includes(flag));
  return words.find((flag, index) => words[index + 2] === word && takesValue(flag));
}

/** The rest of a note or of share text lands where `mark` expects its mark. */
function hasStrayMark(command: Command, words: readonly string[]): boolean {
  const [, mark, ...others] = command.args;
  if (command.name() !== 'mark' || mark === undefined || isMarkWord(mark)) {
    return false;
  }
  const followsNote = flagBefore(mark, words, command) === '--note';
  return followsNote || others.length > 0 || !MISTYPED_MARK.test(mark);
}

function leftOverWords(command: Command, words: readonly string[]): string[] {
  const { args, registeredArguments } = command;
  if (registeredArguments.at(-1)?.variadic) {
    return [];
  }
  return args.slice(hasStrayMark(command, words) ? 1 : registeredArguments.length);
}

function leftOverNote(command: Command, words: readonly string[]): UsageNote | undefined {
  const leftOver = leftOverWords(command, words);
  if (leftOver[0] === undefined) {
    return undefined;
  }
  const text = leftOver.join(' ');
  const flag = flagBefore(leftOver[0], words, command);
  if (flag) {
    return { code: 'words_after_value', flag, words: text };
  }
  const isShareText = command.args.some(holdsLink) && /\p{sc=Han}/u.test(command.args.join(''));
  return { code: isShareText ? 'share_text_unquoted' : 'words_left_over', words: text };
}

/** `typed` is what follows the program's name. All commands must have been added. */
export async function parseWords(program: Command, typed: readonly string[]): Promise<void> {
  const words = mendWords(typed, program);
  for (const command of commandsUnder(program)) {
    command.allowExcessArguments();
  }
  program.hook('preAction', (_, command) => {
    const note = leftOverNote(command, words);
    if (note) {
      command.error(say(note));
    }
  });
  await program.parseAsync(words, { from: 'user' });
}
