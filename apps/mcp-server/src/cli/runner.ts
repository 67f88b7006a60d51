import { writeFile } from 'node:fs/promises';
import { createZiroom, type Reply, type ZiroomOptions } from '@ziroom/driver';
import { type Command, Option } from 'commander';
import { prepareExit } from '../shutdown.ts';
import type { ToolContext } from '../tools/tool.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { printable } from './formats.ts';
import { HELP } from './help.ts';
import { MESSAGES } from './messages.ts';
import { say, userCompletesCheck } from './terminal.ts';

export interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly output?: string;
  readonly quiet?: boolean;
}

/** A result as a person sees it. */
export interface View {
  readonly text: string;
  readonly csv?: string;
  /** For standard error, in every format. */
  readonly notes?: readonly (string | undefined)[];
  readonly code?: number;
}

/** What a command does, and how its result is shown. */
export interface Action<Result> {
  call(context: ToolContext): Reply<Result>;
  view(result: Result): View;
}

export function withOutputFlags(command: Command, { csv = true } = {}): Command {
  command.option('--json', HELP.output.json);
  if (csv) {
    command.addOption(new Option('--csv', HELP.output.csv).conflicts('json'));
  }
  return command.option('-o, --output <file>', HELP.output.file).option('-q, --quiet', HELP.output.quiet);
}

function render(result: object, view: View, flags: OutputFlags): string {
  if (flags.json) {
    return `${JSON.stringify(result, null, 2)}\n`;
  }
  if (flags.csv) {
    return view.csv ?? '';
  }
  return view.text === '' ? '' : `${printable(view.text)}\n`;
}

async function show(result: object, view: View, flags: OutputFlags): Promise<number> {
  for (const note of view.notes ?? []) {
    if (note) {
      say(note);
    }
  }
  const text = render(result, view, flags);
  try {
    await (flags.output
      ? writeFile(flags.output, text)
      : new Promise((resolve) => process.stdout.write(text, resolve)));
    return view.code ?? EXIT.ok;
  } catch (error) {
    // A check's changes are reported only once, so the result must not go down with the file.
    say(MESSAGES.outputFileFailed(flags.output ?? '', (error as Error).message));
    return show(result, { ...view, notes: [], code: EXIT.usage }, { ...flags, output: undefined });
  }
}

/** Runs one call, prints its result, and ends the process with a code that tells how it went. */
export async function runCommand<T extends object>(
  options: ZiroomOptions,
  flags: OutputFlags,
  { call, view }: Action<T>,
): Promise<never> {
  const ziroom = createZiroom(options);
  const exit = prepareExit(() => ziroom.close());
  for (;;) {
    const result = await call({ ziroom, unhurried: true, onProgress: flags.quiet ? undefined : say });
    if (result.isErr()) {
      say(MESSAGES.failure(result.error));
    }
    const code = result.isOk() ? await show(result.value, view(result.value), flags) : exitCodeFor(result.error.code);
    if (code !== EXIT.blocked || !(await userCompletesCheck(options))) {
      return exit(code);
    }
  }
}
