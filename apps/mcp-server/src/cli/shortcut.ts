// `shortcut`. Like `setup`, it reads none of the settings.
import type { Command } from 'commander';
import { EXIT } from '../exit-codes.ts';
import { type Host, thisHost } from '../host.ts';
import { copiesNote, makeCopies } from '../launch/copies.ts';
import { withLastingPaths } from '../launch/lasting-paths.ts';
import { changeShortcuts, type ShortcutRequest } from '../shortcut/shortcut.ts';
import { HELP } from './help.ts';
import { addPlainCommand, type OutputFlags, writeResult } from './output.ts';
import { settingsLeftBehind, shortcutLines } from './setup-views.ts';
import { say, tell } from './terminal.ts';

async function runShortcut(
  request: ShortcutRequest,
  flags: OutputFlags,
  host: Host,
): Promise<number> {
  const lasting = withLastingPaths(host, 'user');
  const copied = request.dryRun || request.remove ? undefined : await makeCopies(host, lasting);
  if (copied?.isErr()) {
    tell([copied.error]);
    return EXIT.internal;
  }
  const shortcuts = await changeShortcuts(request, lasting);
  const text = shortcutLines(shortcuts, request.dryRun).join('\n') || say({ code: 'no_shortcut' });
  const write = await writeResult({ dry_run: request.dryRun, shortcuts }, { text }, flags);
  if (!request.remove) {
    tell([copiesNote(lasting), settingsLeftBehind('shortcut_lacks_settings', host)]);
  }
  if (write.kind === 'failed') {
    return write.code;
  }
  return shortcuts.some(({ action }) => action === 'refused') ? EXIT.partial : EXIT.ok;
}

export function addShortcutCommand(program: Command): void {
  addPlainCommand(program, 'shortcut', HELP.shortcut.command)
    .option('--dry-run', HELP.setup.dryRun)
    .option('--remove', HELP.shortcut.remove)
    .action(async (flags: OutputFlags & Partial<ShortcutRequest>) => {
      const request = { remove: Boolean(flags.remove), dryRun: Boolean(flags.dryRun) };
      process.exitCode = await runShortcut(request, flags, thisHost());
    });
}
