import type { Command } from 'commander';
import { ALERT_HELP as HELP, ALERT_MESSAGES as SAY } from './alert-sentences.ts';
import { channelsView, deliveriesView } from './alert-views.ts';
import { askForChannel } from './ask-channel.ts';
import { addPlainCommand } from './output.ts';
import { runCommand } from './runner.ts';

export function addAlertCommands(program: Command): void {
  const alerts = program.command('alerts').description(HELP.command);

  addPlainCommand(alerts, 'add', HELP.add)
    .argument('[address...]', HELP.address)
    .option('--kind <kind>', HELP.kind)
    .option('--secret <secret>', HELP.secret)
    .option('--daily-limit <count>', HELP.dailyLimit)
    .addHelpText('after', HELP.addExample)
    .action(async (words: string[], flags, command: Command) => {
      const { kind, secret, dailyLimit } = flags;
      const isArgument = words.length > 0;
      const pasted = isArgument
        ? { address: words.join(' '), secret }
        : await askForChannel({ kind, secret });
      if (!pasted) {
        return command.error(SAY.nothingPasted);
      }
      const request = { ...pasted, kind, daily_limit: dailyLimit };
      const notes = isArgument || secret ? [SAY.keptInHistory] : [];
      return runCommand(flags, {
        call: ({ ziroom, signal }) => ziroom.addChannel(request, { signal }),
        view: ({ name, address }) => ({ text: SAY.added(name, address), notes }),
      });
    });

  addPlainCommand(alerts, 'list', HELP.list).action((flags) =>
    runCommand(flags, { call: ({ ziroom }) => ziroom.getAlerts(), view: channelsView }),
  );

  addPlainCommand(alerts, 'test [name]', HELP.test).action((name, flags) =>
    runCommand(flags, {
      call: ({ ziroom, signal }) =>
        ziroom.testChannels({ name, signal }).map((deliveries) => ({ deliveries })),
      view: deliveriesView,
    }),
  );

  addPlainCommand(alerts, 'remove <name>', HELP.remove).action((name, flags) =>
    runCommand(flags, {
      call: ({ ziroom }) => ziroom.removeChannel(name),
      view: (removed) => ({ text: SAY.removed(removed.name) }),
    }),
  );
}
