import type { ZiroomOptions } from '@ziroom/driver';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addDoctorCommand } from './doctor.ts';
import { EXIT } from './exit-codes.ts';
import { HELP } from './help.ts';
import { addListingCommands } from './listings.ts';
import { addWatchCommands } from './watches.ts';

export async function runCommandLine(options: ZiroomOptions): Promise<void> {
  const program = new Command('ziroom-mcp')
    .description(HELP.program)
    .version(manifest.version)
    .addHelpText('afterAll', HELP.exitCodes)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));
  addListingCommands(program, options);
  addWatchCommands(program, options);
  addDoctorCommand(program, options);
  await program.parseAsync();
}
