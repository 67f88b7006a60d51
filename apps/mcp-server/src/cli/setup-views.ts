// What `setup` prints of each client, each shortcut, and each trial of the server.
import type { Host } from '../host.ts';
import type { Note } from '../messages/index.ts';
import { librarySettingsIn } from '../settings.ts';
import type { ClientOutcome } from '../setup/configure.ts';
import type { Refusal } from '../setup/edit-config.ts';
import type { Trial } from '../setup/try-out.ts';
import type { ShortcutOutcome } from '../shortcut/shortcut.ts';
import { say } from './terminal.ts';

export function refusalNote(why: Refusal): Note {
  switch (why.kind) {
    case 'syntax':
      return { code: 'config_syntax', line: why.line, column: why.column };
    case 'shape':
      return { code: 'config_shape', key: why.key };
    case 'file_system':
      return { code: 'config_file_system', reason: why.reason };
    default:
      return { code: `config_${why.kind}` };
  }
}

function outcomeNotes(outcome: ClientOutcome, isPlan: boolean): Note[] {
  switch (outcome.action) {
    case 'refused':
      return [{ code: 'config_untouched', file: outcome.file, why: refusalNote(outcome.why) }];
    case 'by_link':
      return [{ code: 'client_by_link', link: outcome.link }];
    case 'remove_by_hand':
      return [{ code: 'client_remove_by_hand' }];
    default: {
      const { action, file, backup, mended, disabled } = outcome;
      const notes: (Note | undefined)[] = [
        { code: isPlan ? 'config_to_be_edited' : 'config_edited', action, file },
        mended && { code: 'config_mended' },
        backup ? { code: 'config_backup', file: backup } : undefined,
        disabled && { code: 'entry_switched_off' },
      ];
      return notes.filter((note) => note !== undefined);
    }
  }
}

export function outcomeLine(outcome: ClientOutcome, isPlan: boolean): string {
  return `${outcome.client}: ${outcomeNotes(outcome, isPlan).map(say).join('\n  ')}`;
}

export function trialNotes(trial: Trial): Note[] {
  if (!trial.started) {
    return [{ code: 'server_did_not_start', clients: trial.clients, reason: trial.reason }];
  }
  const { clients, tools, browser } = trial;
  return [
    { code: 'server_starts', clients, tools },
    browser ? { code: 'setup_found_browser', browser } : { code: 'setup_found_no_browser' },
  ];
}

function shortcutNote(outcome: ShortcutOutcome, isPlan: boolean): Note {
  const { action, file } = outcome;
  if (action === 'refused') {
    return { code: 'shortcut_refused', file, reason: outcome.reason };
  }
  return { code: isPlan ? `shortcut_to_be_${action}` : `shortcut_${action}`, file };
}

export function shortcutLines(outcomes: readonly ShortcutOutcome[], isPlan: boolean): string[] {
  const lines = outcomes.map((outcome) => say(shortcutNote(outcome, isPlan)));
  const isThere = !isPlan && outcomes.some(({ action }) => action === 'made');
  return isThere ? [...lines, say({ code: 'shortcut_how' })] : lines;
}

/** A warning of the terminal's settings, which neither a client nor a shortcut will have. */
export function settingsLeftBehind(
  code: 'settings_not_passed' | 'shortcut_lacks_settings',
  { environment }: Host,
): Note | undefined {
  const names = Object.keys(librarySettingsIn(environment)).filter(
    (name) => name !== 'ZIROOM_LANG',
  );
  return names.length > 0 ? { code, names } : undefined;
}
