import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { EXIT } from '../exit-codes.ts';
import { ignoreStreamErrorEvents } from '../stdout.ts';
import { addAlertCommands } from './alerts.ts';
import { addAppCommand } from './app.ts';
import { addCommuteCommands } from './commute.ts';
import { addDoctorCommand } from './doctor.ts';
import { addHelp } from './help.ts';
import { addListingCommands } from './listings.ts';
import { addMarketCommand } from './market.ts';
import { addMarkCommands } from './marks.ts';
import { addMemoryCommand } from './memory.ts';
import { print } from './output.ts';
import { parseWords } from './parse-words.ts';
import { addStayOrMoveCommand } from './present-home.ts';
import { addRecentCommand } from './recent.ts';
import { addSearchCommand } from './search.ts';
import { addSetupCommand } from './setup.ts';
import { addShortcutCommand } from './shortcut.ts';
import { tell } from './terminal.ts';
import { usageNotes } from './usage-notes.ts';
import { addWatchCommands } from './watches.ts';

export async function runCommandLine(): Promise<void> {
  ignoreStreamErrorEvents();
  // Commander would exit without learning whether its help or version was written, and would
  // word its errors in English.
  const helpTexts: string[] = [];
  const program = new Command('ziroom-mcp')
    .configureOutput({ writeOut: (text) => helpTexts.push(text), outputError: () => undefined })
    .exitOverride();
  addHelp(program, manifest.version);
  addAppCommand(program);
  addSetupCommand(program);
  addShortcutCommand(program);
  addSearchCommand(program);
  addListingCommands(program);
  addWatchCommands(program);
  addAlertCommands(program);
  addMarkCommands(program);
  addCommuteCommands(program);
  addMarketCommand(program);
  addStayOrMoveCommand(program);
  addRecentCommand(program);
  addMemoryCommand(program);
  addDoctorCommand(program);
  try {
    await parseWords(program, process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      throw error;
    }
    tell(usageNotes(error));
    const code = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    const write = await print(helpTexts.join(''));
    process.exitCode = write.kind === 'failed' ? write.code : code;
  }
}
