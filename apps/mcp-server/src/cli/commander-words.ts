// Commander's own headings and errors. It has no way to translate them but by their text.
import type { Command, HelpConfiguration } from 'commander';
import stringWidth from 'string-width';
import { inLanguage, isChinese } from '../language.ts';
import { printable } from './formats.ts';

type Phrases = readonly (readonly [english: RegExp, chinese: string])[];

const HEADINGS: Readonly<Record<string, string>> = {
  'Usage:': '用法：',
  'Arguments:': '参数：',
  'Options:': '选项：',
  'Commands:': '命令：',
};

const NOTES: Phrases = [
  [/ \(choices: .*\)$/, ''],
  [/ \(default: "(.*)"\)$/, '（默认 $1）'],
];

const ERRORS: Phrases = [
  [/^error: unknown command '(.*)'/, '没有 $1 这个命令。'],
  [/^error: unknown option '(.*)'/, '没有 $1 这个选项。'],
  [/^error: missing required argument '(.*)'/, '缺少参数 $1。加上 --help 可以查看用法。'],
  [/^error: option '(.*)' argument missing/, '$1 后面缺少值。'],
  [/^error: required option '(.*)' not specified/, '必须填写 $1。'],
  [/^error: option '(.*)' cannot be used with option '(.*)'/, '$1 不能和 $2 一起用。'],
  [/^error: option '(.*?)' argument '(.*)' is invalid\. /s, '$1 不能填“$2”。'],
  [/^error: command-argument value '(.*)' is invalid for argument '.*'\. /s, '这里不能填“$1”。'],
  [/^error: too many arguments.*/, '参数太多了。含空格的内容请用英文双引号括起来。'],
  [/Allowed choices are (.*)\./, '可选：$1。'],
  [/\(Did you mean (?:one of )?(.*)\?\)/, '是不是想写 $1？'],
];

function translate(text: string, phrases: Phrases): string {
  return phrases.reduce((sofar, [english, chinese]) => sofar.replace(english, chinese), text);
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

const CHINESE_LAYOUT: HelpConfiguration = {
  displayWidth: (text) => stringWidth(text),
  boxWrap: wrap,
  styleTitle: (title) => HEADINGS[title] ?? title,
  styleDescriptionText: (text) => translate(text, NOTES),
};

function writeError(text: string, write: (text: string) => void): void {
  // What follows the = of a mistyped option may be a secret.
  const shown = printable(text.replace(/^(error: unknown option '[^=]*)=.*'/s, "$1'"));
  write(isChinese() ? translate(shown, ERRORS) : shown);
}

/** To be called before any subcommand is added, since each copies these from its parent. */
export function useLanguage(program: Command, version: string): void {
  const showHelp = inLanguage('display help for command', '显示帮助');
  program
    .version(version, '-V, --version', inLanguage('output the version number', '显示版本号'))
    .helpOption('-h, --help', showHelp)
    .helpCommand('help [command]', showHelp)
    .configureHelp(isChinese() ? CHINESE_LAYOUT : {})
    .configureOutput({ outputError: writeError });
}
