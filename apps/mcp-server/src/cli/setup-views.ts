// What `setup` prints of each client, and of each trial of the server.
import type { Note } from '../messages/index.ts';
import type { ClientOutcome } from '../setup/configure.ts';
import type { Refusal } from '../setup/edit-config.ts';
import type { Trial } from '../setup/try-out.ts';
import { say } from './terminal.ts';

function refusalNote(why: Refusal): Note {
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
      const { action, file, backup } = outcome;
      const edit: Note = { code: isPlan ? 'config_to_be_edited' : 'config_edited', action, file };
      return backup ? [edit, { code: 'config_backup', file: backup }] : [edit];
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
