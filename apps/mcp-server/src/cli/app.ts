import type { Command } from 'commander';
import { userLanguage } from '../language.ts';
import { APP_HELP } from '../messages/help-app.ts';
import { examples } from './help.ts';
import { say } from './terminal.ts';

const HIGHEST_PORT = 65_535;

interface TypedFlags {
  readonly open: boolean;
  readonly demo?: boolean;
  readonly port?: string;
}

export function addAppCommand(program: Command): void {
  const help = APP_HELP[userLanguage()];
  program
    .command('app')
    .description(help.command)
    .option('--no-open', help.noOpen)
    .option('--demo', help.demo)
    .option('--port <number>', help.port)
    .addHelpText('after', examples('app', 'app --demo'))
    .action(async ({ open, demo = false, port }: TypedFlags, command: Command) => {
      if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT)) {
        command.error(say({ code: 'app_port_wrong' }));
      }
      const { runApp } = await import('./run-app.ts');
      await runApp({ open, demo, port: port === undefined ? undefined : Number(port) });
    });
}
