// `setup`. It reads none of the settings, so that a bad one cannot stand in its way.

import type { Command } from 'commander';
import { EXIT } from '../exit-codes.ts';
import { type Host, thisHost } from '../host.ts';
import { copiesNote, makeCopies } from '../launch/copies.ts';
import { withLastingPaths } from '../launch/lasting-paths.ts';
import { CLIENT_NAMES, readClientNames } from '../setup/clients.ts';
import {
  type ClientOutcome,
  configureClients,
  isChange,
  type SetupRequest,
  serverCommand,
} from '../setup/configure.ts';
import type { Trial } from '../setup/try-out.ts';
import { changeShortcuts, type ShortcutOutcome } from '../shortcut/shortcut.ts';
import { HELP } from './help.ts';
import { openInApplication } from './open.ts';
import { addPlainCommand, type OutputFlags, writeResult } from './output.ts';
import { outcomeLine, settingsLeftBehind, shortcutLines, trialNotes } from './setup-views.ts';
import { ask, say, tell } from './terminal.ts';

interface SetupFlags extends OutputFlags {
  readonly dryRun?: boolean;
  readonly remove?: boolean;
  readonly yes?: boolean;
  readonly shortcut: boolean;
}

interface Request extends SetupRequest {
  readonly withShortcut: boolean;
}

interface Changes {
  readonly clients: readonly ClientOutcome[];
  readonly shortcuts: readonly ShortcutOutcome[];
}

async function makeChanges(request: Request, host: Host): Promise<Changes> {
  return {
    clients: configureClients(request, host),
    shortcuts: request.withShortcut ? await changeShortcuts(request, host) : [],
  };
}

async function userAgrees(request: Request, host: Host): Promise<boolean> {
  const { clients, shortcuts } = await makeChanges({ ...request, dryRun: true }, host);
  const plan = [
    ...clients.filter(isChange).map((change) => outcomeLine(change, true)),
    ...shortcutLines(shortcuts, true),
  ];
  if (plan.length === 0) {
    return true;
  }
  tell(plan);
  const answer = await ask({ code: 'ask_go_on' });
  return answer !== undefined && /^(y(es)?|是|好|继续)?$/i.test(answer);
}

function exitCodeOf({ clients, shortcuts }: Changes, trials: readonly Trial[]): number {
  const outcomes = [...clients, ...shortcuts];
  const isUnusable = outcomes.some((one) => one.action === 'refused' || 'disabled' in one);
  if (isUnusable || trials.some(({ started }) => !started)) {
    return EXIT.partial;
  }
  return outcomes.length > 0 ? EXIT.ok : EXIT.nothingFound;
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
  { dryRun, remove }: Request,
  { clients, shortcuts }: Changes,
  trials: readonly Trial[],
  host: Host,
): string {
  const { command, args } = serverCommand(host);
  return [
    ...clients.map((outcome) => outcomeLine(outcome, dryRun)),
    ...(remove ? [] : [say({ code: 'server_command', words: [command, ...args] })]),
    ...trials.flatMap(trialNotes).map(say),
    ...(!dryRun && clients.some(isChange) ? [say({ code: 'restart_clients' })] : []),
    ...shortcutLines(shortcuts, dryRun),
  ].join('\n');
}

async function runSetup(request: Request, flags: SetupFlags, host: Host): Promise<number> {
  const lasting = withLastingPaths(host, 'user');
  if (!request.dryRun && !flags.yes && !(await userAgrees(request, lasting))) {
    tell([{ code: 'setup_declined' }]);
    return EXIT.usage;
  }
  const isInstalling = !request.dryRun && !request.remove;
  const copied = isInstalling ? await makeCopies(host, lasting) : undefined;
  if (copied?.isErr()) {
    tell([copied.error]);
    return EXIT.internal;
  }
  const changes = await makeChanges(request, lasting);
  let trials: Trial[] = [];
  if (isInstalling) {
    await openLinks(changes.clients);
    trials = await (await import('../setup/try-out.ts')).tryOutAll(changes.clients, lasting);
  }
  // An entry's env may hold the user's secrets.
  const clients = changes.clients.map((outcome) => ({ ...outcome, server: undefined }));
  const result = {
    dry_run: request.dryRun,
    ...serverCommand(lasting),
    ...changes,
    clients,
    trials,
  };
  const write = await writeResult(
    result,
    { text: textOf(request, changes, trials, lasting) },
    flags,
  );
  tell(clients.length === 0 ? [{ code: 'no_client_found', names: CLIENT_NAMES }] : []);
  if (!request.remove) {
    tell([
      copiesNote(lasting),
      settingsLeftBehind('settings_not_passed', host),
      request.withShortcut ? settingsLeftBehind('shortcut_lacks_settings', host) : undefined,
    ]);
  }
  return write.kind === 'failed' ? write.code : exitCodeOf(changes, trials);
}

export function addSetupCommand(program: Command): void {
  addPlainCommand(program, 'setup', HELP.setup.command)
    .argument('[client...]', HELP.setup.clients(CLIENT_NAMES))
    .option('--dry-run', HELP.setup.dryRun)
    .option('--remove', HELP.setup.remove)
    .option('-y, --yes', HELP.setup.yes)
    .option('--no-shortcut', HELP.setup.noShortcut)
    .action(async (typed: string[], flags: SetupFlags, command: Command) => {
      const { names, unknown } = readClientNames(typed);
      if (unknown.length > 0) {
        command.error(say({ code: 'client_unknown', typed: unknown, names: CLIENT_NAMES }));
      }
      const request = {
        names,
        remove: Boolean(flags.remove),
        dryRun: Boolean(flags.dryRun),
        withShortcut: flags.shortcut && names.length === 0,
      };
      process.exitCode = await runSetup(request, flags, thisHost());
    });
}
