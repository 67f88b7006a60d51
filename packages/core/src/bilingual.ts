// Replies are in English whoever asks, since programs read them. The command line shows the same
// sentences in Chinese, so each is written in both languages, and its Chinese is kept for a while.
import { compact } from 'es-toolkit';
import { LRUCache } from 'lru-cache';

const chineseByEnglish = new LRUCache<string, string>({
  maxSize: 2_000_000,
  sizeCalculation: (chinese, english) => chinese.length + english.length + 100,
});

/** Gives the English, by which `inChinese` then finds the Chinese. */
export function bilingual(english: string, chinese: string): string {
  chineseByEnglish.set(english, chinese);
  return english;
}

/**
 * Text that `bilingual` did not make, such as a label or a Chinese sentence, comes back as it is.
 */
export function inChinese(text: string): string {
  return chineseByEnglish.get(text) ?? text;
}

export function joinBilingual(parts: readonly string[], english: string, chinese: string): string {
  return bilingual(parts.join(english), parts.map(inChinese).join(chinese));
}

/** One text of several sentences, leaving out those that are not there. */
export function joinSentences(sentences: readonly (string | false | 0 | undefined)[]): string {
  return joinBilingual(compact(sentences), ' ', '');
}
