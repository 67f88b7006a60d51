import type { Command } from 'commander';
import { ALERT_HELP as HELP, ALERT_MESSAGES as SAY } from './alert-sentences.ts';
import { channelsView, deliveriesView } from './alert-views.ts';
import { addPlainCommand } from './output.ts';
import { runCommand } from './runner.ts';

export function addAlertCommands(program: Command): void {
  const alerts = program.command('alerts').description(HELP.command);

  addPlainCommand(alerts, 'add', HELP.add)
    .argument('<address...>', HELP.address)
    .option('--kind <kind>', HELP.kind)
    .option('--secret <secret>', HELP.secret)
    .option('--daily-limit <count>', HELP.dailyLimit)
    .addHelpText('after', HELP.addExample)
    .action((words: string[], flags) => {
      const { kind, secret, dailyLimit } = flags;
      const request = { address: words.join(' '), kind, secret, daily_limit: dailyLimit };
      return runCommand(flags, {
        call: ({ ziroom, signal }) => ziroom.addChannel(request, { signal }),
        view: ({ name, address }) => ({ text: SAY.added(name, address) }),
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
