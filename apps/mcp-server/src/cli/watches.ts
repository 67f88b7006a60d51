import type { ZiroomOptions } from '@ziroom/driver';
import type { Command } from 'commander';
import { checkWatches, createWatch, deleteWatch, listWatches } from '../tools/watches.ts';
import { HELP } from './help.ts';
import { withOutputFlags } from './output.ts';
import { runCommand } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';
import { checkView, createdView, listView, mergeReports, removedView } from './watch-views.ts';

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
        merge: mergeReports,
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
