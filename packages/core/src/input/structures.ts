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

const PLACE_AND_MINUTES = /^(.+?)\s*[:：]\s*([\d０-９一二两三四五六七八九十半][^:：/]*)?$/;

/** `西二旗:45` as an entry of `commute`. The minutes stay as typed, and may be left out. */
export function readCommuteText(text: string): { to: string; max_minutes?: string } {
  const [, to = text.trim(), minutes] = PLACE_AND_MINUTES.exec(text.trim()) ?? [];
  return minutes ? { to, max_minutes: minutes } : { to };
}
