import type { Command } from 'commander';
import { checkWatches, createWatch, deleteWatch, listWatches } from '../tools/watches.ts';
import { examples, HELP } from './help.ts';
import { addPlainCommand } from './output.ts';
import { runCommand } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';
import { addRunCommands } from './watch-runs.ts';
import { checkView, createdView, listView, mergeReports, removedView } from './watch-views.ts';

export function addWatchCommands(program: Command): void {
  const watch = program.command('watch').description(HELP.watch.command);

  const add = addPlainCommand(watch, 'add <name>', HELP.watch.add);
  const readRequest = addSearchFlags(add, { ranking: false });
  add
    .option('--below-fair-rent', HELP.watch.belowFairRent)
    .option('--min-rent-change <yuan>', HELP.watch.minRentChange)
    .addHelpText(
      'after',
      examples('watch add 街道口 --city 武汉 --type 合租 --metro 2号线/街道口 --max-rent 1500'),
    )
    .action((name, flags) =>
      runCommand(flags, {
        call: (context) =>
          createWatch.call(
            {
              name,
              ...readRequest(),
              below_fair_rent: flags.belowFairRent,
              min_rent_change: flags.minRentChange,
            },
            context,
          ),
        view: createdView,
      }),
    );

  addPlainCommand(watch, 'check [name]', HELP.watch.check)
    .option('--since <time>', HELP.watch.since)
    .action((name, flags) => {
      const quietWhenScheduled = { ...flags, quiet: flags.quiet || !process.stderr.isTTY };
      return runCommand(quietWhenScheduled, {
        call: (context) => checkWatches.call({ name, since: flags.since }, context),
        view: checkView,
        merge: mergeReports,
      });
    });

  addRunCommands(watch);

  addPlainCommand(watch, 'list', HELP.watch.list).action((flags) =>
    runCommand(flags, {
      call: (context) => listWatches.call({}, context),
      view: listView,
    }),
  );

  addPlainCommand(watch, 'remove <name>', HELP.watch.remove).action((name, flags) =>
    runCommand(flags, {
      call: (context) => deleteWatch.call({ name }, context),
      view: ({ deleted }) => removedView(name, deleted),
    }),
  );
}
