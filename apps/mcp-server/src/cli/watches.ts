import type { CheckReport, Watch, ZiroomOptions } from '@ziroom/driver';
import type { Command } from 'commander';
import { checkWatches, createWatch, deleteWatch, listWatches } from '../tools/watches.ts';
import { WATCH_TABLE } from './columns.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { table } from './formats.ts';
import { run, type View, withOutputFlags } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';

function createdView({ name, listings, warnings = [], notice }: Watch): View {
  return { text: `「${name}」已开始关注，现有 ${listings} 套房源`, notes: [notice, ...warnings] };
}

/** Silent when nothing changed, so that a scheduler has nothing to mail. */
function checkView({ watches, notice }: CheckReport): View {
  const changed = watches.filter(({ changes }) => changes.length > 0);
  const unchecked = watches.filter(({ status }) => status !== 'checked');
  const failed = unchecked.findLast(({ failure }) => failure)?.failure;
  const lines = changed.flatMap(({ summary, changes, warnings }) => [
    summary,
    ...changes.map((change) => `  ${change.summary} ${change.url}`),
    ...warnings,
  ]);
  return {
    text: lines.join('\n'),
    notes: [
      changed.length > 0 ? notice : undefined,
      ...unchecked.flatMap(({ summary, failure }) => [summary, failure && `${failure.code}: ${failure.message}`]),
    ],
    code: failed ? exitCodeFor(failed.code) : unchecked.length > 0 ? EXIT.partial : EXIT.ok,
  };
}

export function addWatchCommands(program: Command, options: ZiroomOptions): void {
  const watch = program.command('watch').description('tell what changed since last time');
  const command = (name: string, description: string): Command =>
    withOutputFlags(watch.command(name).description(description), { csv: false });

  const add = command('add <name>', 'watch a search, or with --url alone one listing');
  const request = addSearchFlags(add, { ranking: false });
  add
    .addHelpText(
      'after',
      '\nExample:\n  ziroom-mcp watch add 街道口 --city 武汉 --type 合租 --metro 2号线/街道口 --max-rent 1500',
    )
    .action((name, flags) =>
      run(options, flags, (context) => createWatch.call({ name, ...request() }, context), createdView),
    );

  command('check [name]', 'print what changed; nothing if nothing did. Exits non-zero if a check failed')
    .option('--since <time>', 'also repeat the changes recorded since then, such as 2026-12-25T08:00')
    .action((name, flags) => {
      const quiet = flags.quiet || !process.stderr.isTTY;
      return run(
        options,
        { ...flags, quiet },
        (context) => checkWatches.call({ name, since: flags.since }, context),
        checkView,
      );
    });

  command('list', 'list the watches').action((flags) =>
    run(
      options,
      flags,
      (context) => listWatches.call({}, context),
      ({ watches }) => ({ text: watches.length > 0 ? table(WATCH_TABLE, watches) : '还没有关注任何房源' }),
    ),
  );

  command('remove <name>', 'delete a watch and its history').action((name, flags) =>
    run(
      options,
      flags,
      (context) => deleteWatch.call({ name }, context),
      ({ deleted }) =>
        deleted
          ? { text: `「${name}」已删除` }
          : { text: '', notes: [`No watch is named ${JSON.stringify(name)}.`], code: EXIT.nothingFound },
    ),
  );
}
