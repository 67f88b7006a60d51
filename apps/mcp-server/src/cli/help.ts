// What --help prints. The other sentences of the command line are in messages.ts.
import { inLanguage, isChinese } from '../language.ts';
import { ENGLISH_HELP, type HelpTexts } from './help-en.ts';
import { CHINESE_HELP } from './help-zh.ts';

export const HELP: HelpTexts = isChinese() ? CHINESE_HELP : ENGLISH_HELP;

/** Each line is what follows the program's name, quoted so that every shell reads it alike. */
export function examples(...lines: string[]): string {
  const commands = lines.map((line) => `  ziroom-mcp ${line}`);
  return ['', inLanguage('Examples:', '示例：'), ...commands].join('\n');
}
