// What --help prints, and how it is laid out.
import type { Command, HelpConfiguration } from 'commander';
import stringWidth from 'string-width';
import { userLanguage } from '../language.ts';
import { ENGLISH_HELP, type HelpTexts } from '../messages/help-en.ts';
import { CHINESE_HELP } from '../messages/help-zh.ts';

export const HELP: HelpTexts = { en: ENGLISH_HELP, zh: CHINESE_HELP }[userLanguage()];

/** Each line is what follows the program's name, quoted so that every shell reads it alike. */
export function examples(...lines: string[]): string {
  const commands = lines.map((line) => `  ziroom-mcp ${line}`);
  return ['', HELP.examples, ...commands].join('\n');
}

/**
 * Chinese has no spaces to break at. A word in Latin letters stays whole, and a stop with its word.
 */
function wrap(text: string, width: number): string {
  const lines = [''];
  for (const piece of text.match(/\n|[（“]?(?:[!-~]+|.)[，。、；：）”]*/gu) ?? []) {
    const line = lines.pop() ?? '';
    const fits = piece !== '\n' && stringWidth(line + piece) <= Math.max(width, 20);
    lines.push(...(fits ? [line + piece] : [line.trimEnd(), piece.trim()]));
  }
  return lines.join('\n');
}

/** Commander names its own sections only by their titles. */
const HEADINGS: Readonly<Record<string, string>> = {
  'Usage:': HELP.headings.usage,
  'Arguments:': HELP.headings.arguments,
  'Options:': HELP.headings.options,
  'Commands:': HELP.headings.commands,
};

const LAYOUT: HelpConfiguration = {
  styleTitle: (title) => HEADINGS[title] ?? title,
  argumentDescription: ({ description }) => description,
  optionDescription: ({ description, defaultValue }) =>
    defaultValue === undefined ? description : HELP.withDefault(description, defaultValue),
  ...(HELP === CHINESE_HELP && { displayWidth: (text) => stringWidth(text), boxWrap: wrap }),
};

/** To be called before any subcommand is added, since each copies these from its parent. */
export function addHelp(program: Command, version: string): void {
  program
    .description(HELP.program)
    .addHelpText('afterAll', HELP.exitCodes)
    .version(version, '-V, --version', HELP.version)
    .helpOption('-h, --help', HELP.help)
    .helpCommand('help [command]', HELP.help)
    .configureHelp(LAYOUT);
}
