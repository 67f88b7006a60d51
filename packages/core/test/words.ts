// Puts the notes of any package into the words that the library's callers get.
import { sayIn } from '../../ziroom-driver/src/messages/index.ts';

export const inEnglish = sayIn('en');
export const inChinese = sayIn('zh');

/** A failure as a caller sees it. */
export const shown = ({ code, note }) => ({ code, message: inEnglish(note) });
