// `setup`. It reads none of the settings, so that a bad one cannot stand in its way.

import type { Command } from 'commander';
import { EXIT } from '../exit-codes.ts';
import { type Host, thisHost } from '../host.ts';
import { librarySettingsIn } from '../settings.ts';
import { CLIENT_NAMES, readClientNames } from '../setup/clients.ts';
import {
  type ClientOutcome,
  configureClients,
  isChange,
  type SetupRequest,
  serverCommand,
} from '../setup/configure.ts';
import type { Trial } from '../setup/try-out.ts';
import { HELP } from './help.ts';
import { openInApplication } from './open.ts';
import { addPlainCommand, type OutputFlags, writeResult } from './output.ts';
import { outcomeLine, trialNotes } from './setup-views.ts';
import { ask, type Remark, say, tell } from './terminal.ts';

interface SetupFlags extends OutputFlags {
  readonly dryRun?: boolean;
  readonly remove?: boolean;
  readonly yes?: boolean;
}

async function userAgrees(request: SetupRequest, host: Host): Promise<boolean> {
  const changes = configureClients({ ...request, dryRun: true }, host).filter(isChange);
  if (changes.length === 0) {
    return true;
  }
  tell(changes.map((change) => outcomeLine(change, true)));
  const answer = await ask({ code: 'ask_go_on' });
  return answer !== undefined && /^(y(es)?|是|好|继续)?$/i.test(answer);
}

function exitCodeOf(outcomes: readonly ClientOutcome[], trials: readonly Trial[]): number {
  const isRefused = outcomes.some(({ action }) => action === 'refused');
  if (isRefused || trials.some(({ started }) => !started)) {
    return EXIT.partial;
  }
  return outcomes.length > 0 ? EXIT.ok : EXIT.nothingFound;
}

function warningsFor({ script, environment }: Host): Remark[] {
  const settings = Object.keys(librarySettingsIn(environment)).filter(
    (name) => name !== 'ZIROOM_LANG',
  );
  return [
    script.includes('_npx') ? { code: 'in_npx_cache' } : undefined,
    settings.length > 0 ? { code: 'settings_not_passed', names: settings } : undefined,
  ];
}

/** The link is printed too, so nothing is lost if it cannot be opened. */
async function openLinks(outcomes: readonly ClientOutcome[]): Promise<void> {
  for (const outcome of outcomes) {
    if (outcome.action === 'by_link' && process.stdout.isTTY) {
      await openInApplication(outcome.link);
    }
  }
}

function textOf(
  { dryRun, remove }: SetupRequest,
  outcomes: readonly ClientOutcome[],
  trials: readonly Trial[],
  host: Host,
): string {
  const { command, args } = serverCommand(host);
  return [
    ...outcomes.map((outcome) => outcomeLine(outcome, dryRun)),
    ...(remove ? [] : [say({ code: 'server_command', words: [command, ...args] })]),
    ...trials.flatMap(trialNotes).map(say),
    ...(!dryRun && outcomes.some(isChange) ? [say({ code: 'restart_clients' })] : []),
  ].join('\n');
}

async function runSetup(request: SetupRequest, flags: SetupFlags, host: Host): Promise<number> {
  if (!request.dryRun && !flags.yes && !(await userAgrees(request, host))) {
    tell([{ code: 'setup_declined' }]);
    return EXIT.usage;
  }
  const outcomes = configureClients(request, host);
  let trials: Trial[] = [];
  if (!request.dryRun && !request.remove) {
    await openLinks(outcomes);
    trials = await (await import('../setup/try-out.ts')).tryOutAll(outcomes, host);
  }
  // An entry's env may hold the user's secrets.
  const clients = outcomes.map((outcome) => ({ ...outcome, server: undefined }));
  const result = { dry_run: request.dryRun, ...serverCommand(host), clients, trials };
  const write = await writeResult(result, { text: textOf(request, outcomes, trials, host) }, flags);
  tell(outcomes.length === 0 ? [{ code: 'no_client_found', names: CLIENT_NAMES }] : []);
  tell(request.remove ? [] : warningsFor(host));
  return write.kind === 'failed' ? write.code : exitCodeOf(outcomes, trials);
}

export function addSetupCommand(program: Command): void {
  addPlainCommand(program, 'setup', HELP.setup.command)
    .argument('[client...]', HELP.setup.clients(CLIENT_NAMES))
    .option('--dry-run', HELP.setup.dryRun)
    .option('--remove', HELP.setup.remove)
    .option('-y, --yes', HELP.setup.yes)
    .action(async (typed: string[], flags: SetupFlags, command: Command) => {
      const { names, unknown } = readClientNames(typed);
      if (unknown.length > 0) {
        command.error(say({ code: 'client_unknown', typed: unknown, names: CLIENT_NAMES }));
      }
      const request = { names, remove: Boolean(flags.remove), dryRun: Boolean(flags.dryRun) };
      process.exitCode = await runSetup(request, flags, thisHost());
    });
}
