import type { ZiroomOptions } from '@ziroom/driver';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addDoctorCommand } from './doctor.ts';
import { EXIT, EXIT_HELP } from './exit-codes.ts';
import { addListingCommands } from './listings.ts';
import { addWatchCommands } from './watches.ts';

export async function runCommandLine(options: ZiroomOptions): Promise<void> {
  const program = new Command('ziroom-mcp')
    .description(
      'Find a home on ziroom.com (自如). With no arguments it serves MCP.\nSettings are ZIROOM_* variables; ZIROOM_BACKEND=fake tries it on invented data.',
    )
    .version(manifest.version)
    .addHelpText('afterAll', EXIT_HELP)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));
  addListingCommands(program, options);
  addWatchCommands(program, options);
  addDoctorCommand(program, options);
  await program.parseAsync();
}
