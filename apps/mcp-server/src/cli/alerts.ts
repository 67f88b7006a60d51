import type { Command } from 'commander';
import { channelsView, deliveriesView } from './alert-views.ts';
import { askForChannel } from './ask-channel.ts';
import { examples, HELP } from './help.ts';
import { addPlainCommand } from './output.ts';
import { runCommand } from './runner.ts';
import { type Remark, say } from './terminal.ts';

export function addAlertCommands(program: Command): void {
  const alerts = program.command('alerts').description(HELP.alerts.command);

  addPlainCommand(alerts, 'add', HELP.alerts.add)
    .argument('[address...]', HELP.alerts.address)
    .option('--kind <kind>', HELP.alerts.kind)
    .option('--secret <secret>', HELP.alerts.secret)
    .option('--daily-limit <count>', HELP.alerts.dailyLimit)
    .addHelpText('after', examples('alerts add', 'alerts add --kind ntfy'))
    .action(async (words: string[], flags, command: Command) => {
      const { kind, secret, dailyLimit } = flags;
      const isArgument = words.length > 0;
      const pasted = isArgument
        ? { address: words.join(' '), secret }
        : await askForChannel({ kind, secret });
      if (!pasted) {
        return command.error(say({ code: 'nothing_pasted' }));
      }
      const request = { ...pasted, kind, daily_limit: dailyLimit };
      const notes: Remark[] = isArgument || secret ? [{ code: 'key_in_history' }] : [];
      return runCommand(flags, {
        call: ({ ziroom, signal }) => ziroom.addChannel(request, { signal }),
        view: ({ name, address }) => ({
          text: say({ code: 'channel_added_and_tested', name, address }),
          notes,
        }),
      });
    });

  addPlainCommand(alerts, 'list', HELP.alerts.list).action((flags) =>
    runCommand(flags, { call: ({ ziroom }) => ziroom.getAlerts(), view: channelsView }),
  );

  addPlainCommand(alerts, 'test [name]', HELP.alerts.test).action((name, flags) =>
    runCommand(flags, {
      call: ({ ziroom, signal }) =>
        ziroom.testChannels({ name, signal }).map((deliveries) => ({ deliveries })),
      view: deliveriesView,
    }),
  );

  addPlainCommand(alerts, 'remove <name>', HELP.alerts.remove).action((name, flags) =>
    runCommand(flags, {
      call: ({ ziroom }) => ziroom.removeChannel(name),
      view: (removed) => ({ text: say({ code: 'channel_was_removed', name: removed.name }) }),
    }),
  );
}
