import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import { createZiroom, type Reply, type ZiroomOptions } from '@ziroom/driver';
import { type Command, Option } from 'commander';
import { exitThrough } from '../shutdown.ts';
import type { ToolContext } from '../tools/tool.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { printable } from './formats.ts';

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

export function withOutputFlags(command: Command, { csv = true } = {}): Command {
  command.option('--json', "print the tool's result as JSON");
  if (csv) command.addOption(new Option('--csv', 'print CSV that Excel opens').conflicts('json'));
  return command
    .option('-o, --output <file>', "write to a file (PowerShell's > can garble Chinese)")
    .option('-q, --quiet', 'print no progress');
}

export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** The window closes when the command ends, so a person at the terminal is given the time to complete its check. */
export async function userCompletesCheck({ headless }: ZiroomOptions): Promise<boolean> {
  if (headless) return false;
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    say('The window closes with this command. Run it in a terminal to be given time for the check.');
    return false;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const answer = await terminal.question(
    'Complete the check in the browser window, then press Enter (or type q to give up): ',
  );
  terminal.close();
  return !/^q/i.test(answer);
}

async function show(result: object, view: View, flags: OutputFlags): Promise<number> {
  for (const note of view.notes ?? []) if (note) say(note);
  const text = flags.json
    ? `${JSON.stringify(result, null, 2)}\n`
    : flags.csv
      ? (view.csv ?? '')
      : view.text && `${printable(view.text)}\n`;
  try {
    await (flags.output
      ? writeFile(flags.output, text)
      : new Promise((resolve) => process.stdout.write(text, resolve)));
    return view.code ?? EXIT.ok;
  } catch (error) {
    // A check's changes are reported only once, so the result must not go down with the file.
    say(`${flags.output} cannot be written, so the result follows here: ${(error as Error).message}`);
    return show(result, { ...view, notes: [], code: EXIT.usage }, { ...flags, output: undefined });
  }
}

/** Runs one call, prints its result, and ends the process with a code that tells how it went. */
export async function run<T extends object>(
  options: ZiroomOptions,
  flags: OutputFlags,
  call: (context: ToolContext) => Reply<T>,
  view: (result: T) => View,
): Promise<never> {
  const ziroom = createZiroom(options);
  const leave = exitThrough(() => ziroom.close());
  for (;;) {
    const result = await call({ ziroom, unhurried: true, onProgress: flags.quiet ? undefined : say });
    if (result.isErr()) say(`${result.error.code}: ${result.error.message}`);
    const code = result.isOk() ? await show(result.value, view(result.value), flags) : exitCodeFor(result.error.code);
    if (code !== EXIT.blocked || !(await userCompletesCheck(options))) return leave(code);
  }
}
