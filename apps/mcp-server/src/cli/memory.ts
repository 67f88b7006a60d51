import type { Command } from 'commander';
import { HELP } from './help.ts';
import { MESSAGES } from './messages.ts';
import { addPlainCommand } from './output.ts';
import { runCommand } from './runner.ts';

export function addMemoryCommand(program: Command): void {
  addPlainCommand(program, 'clear-memory', HELP.clearMemory).action((flags) =>
    runCommand(flags, {
      call: ({ ziroom }) => ziroom.clearMemory(),
      view: ({ cleared }) => ({ text: cleared ? MESSAGES.memoryCleared : MESSAGES.memoryWasEmpty }),
    }),
  );
}
