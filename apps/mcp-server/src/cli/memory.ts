import type { Command } from 'commander';
import { HELP } from './help.ts';
import { addPlainCommand } from './output.ts';
import { runCommand } from './runner.ts';
import { say } from './terminal.ts';

export function addMemoryCommand(program: Command): void {
  addPlainCommand(program, 'clear-memory', HELP.clearMemory).action((flags) =>
    runCommand(flags, {
      call: ({ ziroom }) => ziroom.clearMemory(),
      view: ({ cleared }) => ({
        text: say({ code: cleared ? 'memory_cleared' : 'memory_was_empty' }),
      }),
    }),
  );
}
