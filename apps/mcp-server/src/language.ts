// The language of the command line. Replies to programs are the same in both.
import { inChinese } from '@ziroom/core';

/** Nothing for a name that is neither, such as `fr`. */
export function readLanguage(name: string): 'zh' | 'en' | undefined {
  if (/^(zh|cn|chinese|中文)(?![a-z])/i.test(name)) {
    return 'zh';
  }
  return /^(en|english)(?![a-z])/i.test(name) ? 'en' : undefined;
}

let chinese: boolean | undefined;

export function isChinese(): boolean {
  const asked = process.env.ZIROOM_LANG?.trim().replaceAll('"', '') ?? '';
  chinese ??=
    (readLanguage(asked) ?? readLanguage(Intl.DateTimeFormat().resolvedOptions().locale)) === 'zh';
  return chinese;
}

export function inLanguage(english: string, inChineseWords: string): string {
  return isChinese() ? inChineseWords : english;
}

/** A sentence from a reply or an error, as the user reads it. */
export function localise(text: string): string {
  return isChinese() ? inChinese(text) : text;
}
