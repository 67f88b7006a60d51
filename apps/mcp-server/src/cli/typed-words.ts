// The words of a command as they were meant, where a shell or a Chinese keyboard got in the way.
import { homedir } from 'node:os';
import { withHomeFolder } from '@ziroom/core';
import type { Command, Option } from 'commander';

/** A Chinese keyboard types its two quotes in turn, so either may open. */
const QUOTES = ["'", '"', '‘’', '“”', '＇', '＂'];
const WIDE_SPACES = /([\u3000\u00a0]+)/;
const FLAG =
  /^(?<dashes>[-‐-―−－]{1,4})(?<name>[a-zａ-ｚ][a-zａ-ｚ‐-―−－-]*)(?:[=＝](?<value>.*))?$/is;
const TAKES_PATH = /<(?:file|folder)>/;

/** The flags and the names of every command. */
interface Vocabulary {
  readonly flags: ReadonlyMap<string, Option>;
  readonly commands: ReadonlySet<string>;
}

interface TypedFlag {
  /** With plain dashes and letters. */
  readonly spelling: string;
  readonly value?: string;
}

export function commandsUnder(command: Command): Command[] {
  return [command, ...command.commands.flatMap(commandsUnder)];
}

function vocabularyOf(program: Command): Vocabulary {
  const commands = commandsUnder(program);
  const options = commands.flatMap((command) => command.options);
  const spellings = options.flatMap((option) =>
    [option.short, option.long].flatMap((flag) => (flag ? [[flag, option] as const] : [])),
  );
  return { flags: new Map(spellings), commands: new Set(commands.map((one) => one.name())) };
}

function readFlag(word: string): TypedFlag | undefined {
  const { dashes, name, value } = FLAG.exec(word)?.groups ?? {};
  if (!dashes || !name) {
    return undefined;
  }
  const plainName = name.normalize('NFKC').replace(/[‐-―−]/g, '-');
  // One plain dash before several letters is a run of short flags, such as -qo.
  const isShort = plainName.length === 1 || dashes === '-';
  return { spelling: `${isShort ? '-' : '--'}${plainName}`, value };
}

/** Parts a word at each full-width space beside a flag or after a command. A value keeps its own. */
function splitAtWideSpaces(word: string, { flags, commands }: Vocabulary): string[] {
  const isFlag = (piece: string): boolean => flags.has(readFlag(piece)?.spelling ?? '');
  const [first = '', ...rest] = word.split(WIDE_SPACES);
  const words = [first];
  for (let index = 0; index < rest.length; index += 2) {
    const [spaces = '', piece = ''] = rest.slice(index);
    const last = words.pop() ?? '';
    const endsWord = commands.has(last) || (isFlag(last) && readFlag(last)?.value === undefined);
    const parts = endsWord || isFlag(piece) || !last || !piece;
    words.push(...(parts ? [last, piece] : [last + spaces + piece]));
  }
  return rest.length > 0 ? words.filter(Boolean) : words;
}

/** Nothing unless one pair of quotes holds all of the text. */
function insideQuotes(text: string): string | undefined {
  const marks = QUOTES.find((pair) => text.length >= 2 && pair.includes(text.charAt(0)));
  if (!marks?.includes(text.slice(-1))) {
    return undefined;
  }
  const inside = text.slice(1, -1);
  const withoutApostrophes = inside.replace(/(?<=[a-z])['’](?=[a-z])/gi, '');
  return [...marks].some((mark) => withoutApostrophes.includes(mark)) ? undefined : inside;
}

/**
 * Takes a value off the front of `words`. cmd leaves single and curly quotes in, and parts the text
 * between them at its spaces. A quote that no word closes before the next flag is part of the value.
 */
function takeValue(words: string[]): string {
  const nextFlag = words.findIndex((word, index) => index > 0 && /^--[a-z]/.test(word));
  const most = nextFlag < 0 ? words.length : nextFlag;
  for (let count = 1; count <= most; count++) {
    const inside = insideQuotes(words.slice(0, count).join(' '));
    if (inside !== undefined) {
      words.splice(0, count);
      return inside;
    }
  }
  return words.shift() ?? '';
}

/** Takes a flag's value off the front of `words`, if it has one there or after its `=`. */
function takeFlag({ spelling, value }: TypedFlag, words: string[], option?: Option): string[] {
  if (value !== undefined) {
    words.unshift(value);
  } else if (!option?.required || words.length === 0) {
    return [spelling];
  }
  const typed = takeValue(words);
  const meant = TAKES_PATH.test(option?.flags ?? '') ? withHomeFolder(typed, homedir()) : typed;
  // A flag that takes no value must not hand one on as a word of the command.
  const staysJoined = value !== undefined && (!option?.required || option.variadic);
  return staysJoined ? [`${spelling}=${meant}`] : [spelling, meant];
}

export function mendWords(typed: readonly string[], program: Command): string[] {
  const vocabulary = vocabularyOf(program);
  const words = typed.flatMap((word) => splitAtWideSpaces(word, vocabulary));
  const mended: string[] = [];
  while (words.length > 0 && words[0] !== '--') {
    const flag = readFlag(words[0] ?? '');
    if (flag) {
      words.shift();
      mended.push(...takeFlag(flag, words, vocabulary.flags.get(flag.spelling)));
    } else {
      mended.push(takeValue(words));
    }
  }
  return [...mended, ...words];
}
