// A search's arguments as the command that makes the same search.
import type { Recent } from '@ziroom/driver';
import { Command } from 'commander';
import { isPlainObject } from 'es-toolkit';
import { addSearchFlags } from './search-flags.ts';

type SearchArguments = Recent['searches'][number]['arguments'];
type Leaf = readonly [path: string, value: unknown];

const NEEDS_NO_QUOTES = /^[\p{L}\p{N}][\p{L}\p{N}_/:.+-]*$/u;
/** In double quotes, one shell or another still acts on these. */
const CANNOT_BE_QUOTED = /["“”„$`%!\\\p{Cc}]|^-|^$/u;

/** Such as `filters.rent.max`. An empty object is a leaf, since it takes a link's filter off. */
function leavesOf(value: unknown, path: readonly string[] = []): Leaf[] {
  if (!isPlainObject(value) || Object.keys(value).length === 0) {
    return [[path.join('.'), value]];
  }
  return Object.entries(value).flatMap(([key, member]) => leavesOf(member, [...path, key]));
}

function flagFor(path: string): string | undefined {
  const command = new Command();
  addSearchFlags(command, { only: (each) => each === path });
  return command.options[0]?.long;
}

/** What follows the flag, once for each time that it is given. */
function textsOf([path, value]: Leaf, { commute = [], filters }: SearchArguments): string[] {
  if (path === 'commute') {
    return commute.map(({ to, max_minutes, mode }) =>
      [to, max_minutes, mode].filter(Boolean).join(':'),
    );
  }
  if (path === 'filters.other') {
    return (filters?.other ?? []).map(({ field_id, values }) => `${field_id}=${values.join(',')}`);
  }
  return isPlainObject(value) ? [] : [value].flat().map(String);
}

function wordsOf(leaf: Leaf, given: SearchArguments): string | undefined {
  const [path, value] = leaf;
  const flag = flagFor(path);
  if (!flag || value === true) {
    return flag;
  }
  const texts = textsOf(leaf, given);
  if (texts.length === 0 || texts.some((text) => CANNOT_BE_QUOTED.test(text))) {
    return undefined;
  }
  return texts
    .map((text) => `${flag} ${NEEDS_NO_QUOTES.test(text) ? text : `"${text}"`}`)
    .join(' ');
}

/** Undefined if some argument cannot be written so that sh, cmd and PowerShell all read it as text. */
export function searchCommandLine(given: SearchArguments): string | undefined {
  const words = leavesOf(given).map((leaf) => wordsOf(leaf, given));
  return words.includes(undefined) ? undefined : ['ziroom-mcp search', ...words].join(' ');
}
