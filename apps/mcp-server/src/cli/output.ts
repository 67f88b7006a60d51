// Writes a command's result, and tells whether it arrived.

import { writeFile } from 'node:fs/promises';
import { firstLine, type Language } from '@ziroom/core';
import { type Command, Option } from 'commander';
import { EXIT } from '../exit-codes.ts';
import { userLanguage } from '../language.ts';
import { writeStdout } from '../stdout.ts';
import { printable } from './formats.ts';
import { HELP } from './help.ts';
import { extensionOf, whyFileRefused } from './output-file.ts';
import { type Remark, say, tell } from './terminal.ts';
import { forTerminal } from './terminal-report.ts';

export interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly output?: string;
  readonly quiet?: boolean;
}

/** A result as a person sees it. */
export interface Printout {
  readonly text: string;
  /** A terminal is shown such text without its markup. A file or a pipe gets the Markdown. */
  readonly isMarkdown?: boolean;
  readonly csv?: string;
  /** For standard error, in every format. */
  readonly notes?: readonly Remark[];
  readonly code?: number;
  /** With nothing to say, the -o file keeps what it holds, which may not have been read yet. */
  readonly keepsFileIfEmpty?: boolean;
}

export type WriteOutcome =
  { readonly kind: 'written' } | { readonly kind: 'failed'; readonly code: number };

export function withOutputFlags(command: Command, { csv = true } = {}): Command {
  command.option('--json', HELP.output.json);
  if (csv) {
    command.addOption(new Option('--csv', HELP.output.csv).conflicts('json'));
  }
  return command
    .option('-o, --output <file>', HELP.output.file)
    .option('-q, --quiet', HELP.output.quiet)
    .hook('preAction', () => {
      const why = whyFileRefused(command);
      if (why) {
        command.error(say(why));
      }
    });
}

/** A subcommand whose result is text or JSON. */
export function addPlainCommand(parent: Command, usage: string, description: string): Command {
  return withOutputFlags(parent.command(usage).description(description), { csv: false });
}

/** Markdown would run a table's lines together, and take the site's text for markup. */
function fenced(text: string): string {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}\n${text}\n${fence}`;
}

function textFor({ text, isMarkdown }: Printout, { output }: OutputFlags): string {
  if (isMarkdown) {
    return !output && process.stdout.isTTY ? forTerminal(text) : text;
  }
  return extensionOf(output) === '.md' ? fenced(text) : text;
}

function renderText(view: Printout, flags: OutputFlags): string {
  return view.text === '' ? '' : `${printable(textFor(view, flags))}\n`;
}

interface Format {
  /** The flag that asks for it. */
  readonly flag: 'json' | 'csv';
  /** An -o file that ends so asks for it too, where no flag is given. */
  readonly extension: string;
  render(view: Printout, result: object): string | undefined;
}

const FORMATS: readonly Format[] = [
  {
    flag: 'json',
    extension: '.json',
    render: (_, result) => `${JSON.stringify(result, null, 2)}\n`,
  },
  { flag: 'csv', extension: '.csv', render: (view) => view.csv },
];

function formatOf(flags: OutputFlags): Format | undefined {
  const fileExtension = extensionOf(flags.output);
  return (
    FORMATS.find(({ flag }) => flags[flag]) ??
    FORMATS.find(({ extension }) => extension === fileExtension)
  );
}

/** JSON is for programs, so it is the same whatever the user's language. */
export function languageOfResult(flags: OutputFlags): Language {
  return formatOf(flags)?.flag === 'json' ? 'en' : userLanguage();
}

function render(result: object, view: Printout, flags: OutputFlags): string {
  return formatOf(flags)?.render(view, result) ?? renderText(view, flags);
}

/** Writes to standard output, or says on standard error why it could not. */
export async function print(text: string): Promise<WriteOutcome> {
  try {
    await writeStdout(text);
    return { kind: 'written' };
  } catch (error) {
    tell([{ code: 'stdout_failed', reason: firstLine(error) }]);
    return { kind: 'failed', code: EXIT.internal };
  }
}

export async function writeResult(
  result: object,
  view: Printout,
  flags: OutputFlags,
): Promise<WriteOutcome> {
  const text = render(result, view, flags);
  if (!flags.output) {
    return print(text);
  }
  try {
    const keepsFile = text === '' && view.keepsFileIfEmpty;
    await writeFile(flags.output, text, { flag: keepsFile ? 'a' : 'w' });
    return { kind: 'written' };
  } catch (error) {
    // This spares a person the wait for another run. It is no delivery: a scheduler may drop it.
    tell([{ code: 'output_file_failed', file: flags.output, reason: firstLine(error) }]);
    await print(text);
    return { kind: 'failed', code: EXIT.usage };
  }
}
