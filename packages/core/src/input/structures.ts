// Objects and lists that arrive as text.
import JSON5 from 'json5';
import { tidy } from '../labels.ts';

const STRING_OR_PYTHON_WORD = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\b(?:True|False|None)\b/g;
const PYTHON_WORDS: Readonly<Record<string, string>> = {
  True: 'true',
  False: 'false',
  None: 'null',
};

/** No argument needs more. Longer text is not interpreted, and so is refused at once. */
export const LONGEST_TEXT = 20_000;

function parseLiteral(text: string): object | undefined {
  try {
    return JSON5.parse(text.replace(STRING_OR_PYTHON_WORD, (word) => PYTHON_WORDS[word] ?? word));
  } catch {
    return undefined;
  }
}

/** The object or list that JSON or a Python literal spells, also with full-width punctuation. */
export function readStructure(text: string): object | undefined {
  if (text.length > LONGEST_TEXT || !/^[[{]/.test(tidy(text))) {
    return undefined;
  }
  return parseLiteral(text) ?? parseLiteral(tidy(text).replace(/[“”]/g, '"').replace(/[‘’]/g, "'"));
}
