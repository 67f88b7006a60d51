import type { CheckReport, Watch, WatchList, ZiroomOptions } from '@ziroom/driver';
import type { Command } from 'commander';
import { checkWatches, createWatch, deleteWatch, listWatches } from '../tools/watches.ts';
import { WATCH_TABLE } from './columns.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { table } from './formats.ts';
import { HELP } from './help.ts';
import { MESSAGES } from './messages.ts';
import { runCommand, type View, withOutputFlags } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';

function createdView({ name, listings, warnings = [], notice }: Watch): View {
  return { text: MESSAGES.watchAdded(name, listings), notes: [notice, ...warnings] };
}

function checkExitCode(watches: CheckReport['watches']): number {
  const failure = watches.findLast((watch) => watch.failure)?.failure;
  if (failure) {
    return exitCodeFor(failure.code);
  }
  return watches.every(({ status }) => status === 'checked') ? EXIT.ok : EXIT.partial;
}

/** Silent when nothing changed, so that a scheduler has nothing to mail. */
function checkView({ watches, notice }: CheckReport): View {
  const changed = watches.filter(({ changes }) => changes.length > 0);
  const unchecked = watches.filter(({ status }) => status !== 'checked');
  const lines = changed.flatMap(({ summary, changes, warnings }) => [
    summary,
    ...changes.map((change) => `  ${change.summary} ${change.url}`),
    ...warnings,
  ]);
  return {
    text: lines.join('\n'),
    notes: [
      changed.length > 0 ? notice : undefined,
      ...unchecked.flatMap(({ summary, failure }) => [summary, failure && MESSAGES.failure(failure)]),
    ],
    code: checkExitCode(watches),
  };
}

function listView({ watches }: WatchList): View {
  return { text: watches.length > 0 ? table(WATCH_TABLE, watches) : MESSAGES.noWatches };
}

function removedView(name: string, deleted: boolean): View {
  if (!deleted) {
    return { text: '', notes: [MESSAGES.noSuchWatch(name)], code: EXIT.nothingFound };
  }
  return { text: MESSAGES.watchRemoved(name) };
}

export function addWatchCommands(program: Command, options: ZiroomOptions): void {
  const watch = program.command('watch').description(HELP.watch.command);
  const addCommand = (usage: string, description: string): Command =>
    withOutputFlags(watch.command(usage).description(description), { csv: false });

  const add = addCommand('add <name>', HELP.watch.add);
  const readRequest = addSearchFlags(add, { ranking: false });
  add.addHelpText('after', HELP.watch.addExample).action((name, flags) =>
    runCommand(options, flags, {
      call: (context) => createWatch.call({ name, ...readRequest() }, context),
      view: createdView,
    }),
  );

  addCommand('check [name]', HELP.watch.check)
    .option('--since <time>', HELP.watch.since)
    .action((name, flags) => {
      const quietWhenScheduled = { ...flags, quiet: flags.quiet || !process.stderr.isTTY };
      return runCommand(options, quietWhenScheduled, {
        call: (context) => checkWatches.call({ name, since: flags.since }, context),
        view: checkView,
      });
    });

  addCommand('list', HELP.watch.list).action((flags) =>
    runCommand(options, flags, {
      call: (context) => listWatches.call({}, context),
      view: listView,
    }),
  );

  addCommand('remove <name>', HELP.watch.remove).action((name, flags) =>
    runCommand(options, flags, {
      call: (context) => deleteWatch.call({ name }, context),
      view: ({ deleted }) => removedView(name, deleted),
    }),
  );
}
