// --commute and --mode, for each command that takes workplaces.
import { readCommuteText, type TypedCommute } from '@ziroom/core';
import { type Command, Option } from 'commander';
import { HELP } from './help.ts';
import { say } from './terminal.ts';

/** The parser of `--commute 西二旗:45`, which may be given again for each workplace. */
export function addCommute(text: string, earlier: TypedCommute[] = []): TypedCommute[] {
  return [...earlier, ...readCommuteText(text)];
}

function applyMode(command: Command): void {
  const { commute, mode } = command.opts<{ commute?: TypedCommute[]; mode?: string }>();
  if (mode === undefined) {
    return;
  }
  if (!commute) {
    command.error(say({ code: 'mode_needs_commute' }));
  }
  command.setOptionValue(
    'commute',
    commute.map((workplace) => ({ mode, ...workplace })),
  );
}

/** By the time the action runs, each workplace of `--commute` that named no mode has this one. */
export function withModeFlag(command: Command, helpGroup?: string): Command {
  const option = new Option('--mode <mode>', HELP.mode);
  return command
    .addOption(helpGroup ? option.helpGroup(helpGroup) : option)
    .hook('preAction', applyMode);
}
