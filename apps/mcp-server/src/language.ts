// The language of the command line. Replies to programs are always in English.
import type { Language } from '@ziroom/core';

/** Nothing for a name that is neither, such as `fr`. */
export function readLanguage(name: string): Language | undefined {
  if (/^(zh|cn|chinese|中文)(?![a-z])/i.test(name)) {
    return 'zh';
  }
  return /^(en|english)(?![a-z])/i.test(name) ? 'en' : undefined;
}

export function userLanguage(): Language {
  const asked = process.env.ZIROOM_LANG?.trim().replaceAll('"', '') ?? '';
  return (
    readLanguage(asked) ?? readLanguage(Intl.DateTimeFormat().resolvedOptions().locale) ?? 'en'
  );
}
