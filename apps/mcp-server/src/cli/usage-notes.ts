// Commander's errors as notes. An error has a code, but its values are only in its message.
import { quoted } from '@ziroom/core';
import type { CommanderError } from 'commander';
import type { Note } from '../messages/index.ts';

function suggestionsIn(message: string): Note[] {
  const [, names] = /\n\(Did you mean (?:one of )?(.*)\?\)$/.exec(message) ?? [];
  return names ? [{ code: 'did_you_mean', names: names.split(', ') }] : [];
}

function refusedValue(message: string): Note {
  const [, flag, value = '', why = ''] =
    /^error: option '(.*?)' argument '(.*)' is invalid\. (.*)/s.exec(message) ?? [];
  if (flag) {
    // Our own parser gave the reason, already in words.
    return { code: 'flag_value_refused', flag, value, why: quoted(why) };
  }
  const [, word = '', choices] =
    /value '(.*)' is invalid .* choices are (.*)\.$/s.exec(message) ?? [];
  return choices
    ? { code: 'word_not_among', value: word, choices: choices.split(', ') }
    : quoted(message);
}

/** One note for each line. There are none if Commander has only shown the help or the version. */
export function usageNotes({ code, message }: CommanderError): Note[] {
  const [first = '', second = ''] = [...message.matchAll(/'(.*?)'(?=\s|$)/gs)].map(
    ([, name]) => name,
  );
  switch (code) {
    case 'commander.help':
    case 'commander.helpDisplayed':
    case 'commander.version':
      return [];
    case 'commander.unknownCommand':
      return [{ code: 'command_unknown', name: first }, ...suggestionsIn(message)];
    case 'commander.unknownOption':
      // What follows the = of a mistyped option may be a secret.
      return [{ code: 'flag_unknown', flag: first.replace(/=.*/s, '') }, ...suggestionsIn(message)];
    case 'commander.missingArgument':
      return [{ code: 'word_missing', name: first }];
    case 'commander.excessArguments':
      return [{ code: 'too_many_words' }];
    case 'commander.optionMissingArgument':
      return [{ code: 'flag_lacks_value', flag: first }];
    case 'commander.missingMandatoryOptionValue':
      return [{ code: 'flag_required', flag: first }];
    case 'commander.conflictingOption':
      return [{ code: 'flags_conflict', flag: first, other: second }];
    case 'commander.invalidArgument':
      return [refusedValue(message)];
    default:
      return [quoted(message)];
  }
}
