import type { HomeAppraisal } from '@ziroom/driver';
import { type Command, Option } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { userLanguage } from '../language.ts';
import { HOME_HELP, type HomeHelp } from '../messages/help-present-home.ts';
import { appraiseHome } from '../tools/present-home.ts';
import { failureLine } from './failure-line.ts';
import { examples, HELP } from './help.ts';
import { addPlainCommand, type Printout } from './output.ts';
import { runCommand } from './runner.ts';
import { MAX_AGE_FLAG } from './search-flags.ts';

const FLAGS: readonly (readonly [spelling: string, argument: keyof HomeHelp])[] = [
  ['--city <name>', 'city'],
  ['--metro, --station <name>', 'station'],
  ['--type, --rental-type <type>', 'rental_type'],
  ['--area <㎡>', 'area'],
  ['--rent <yuan>', 'rent'],
  ['--monthly-total <yuan>', 'monthly_total'],
  ['--community <name>', 'community'],
  ['--bedrooms <count>', 'bedrooms'],
  ['--own-bathroom', 'own_bathroom'],
  ['--own-balcony', 'own_balcony'],
  ['--orientation <facing>', 'orientation'],
  ['--metro-distance <m>', 'metro_distance_m'],
  ['--total-floors <count>', 'total_floors'],
];
const NEEDED: readonly (keyof HomeHelp)[] = ['city', 'station', 'rental_type', 'area'];

function homeExitCode({ fair_rent, proven, failures }: HomeAppraisal): number {
  if (failures.some(({ code }) => code === 'access_blocked')) {
    return exitCodeFor('access_blocked');
  }
  return fair_rent && proven && failures.length === 0 ? EXIT.ok : EXIT.partial;
}

function homeView(appraisal: HomeAppraisal): Printout {
  const { report_markdown, notice, failures, warnings } = appraisal;
  return {
    text: report_markdown,
    isMarkdown: true,
    notes: [notice, ...failures.map(failureLine), ...warnings],
    code: homeExitCode(appraisal),
  };
}

export function addStayOrMoveCommand(program: Command): void {
  const help = HOME_HELP[userLanguage()];
  const command = addPlainCommand(program, 'stay-or-move', help.command);
  const options = FLAGS.map(([spelling, argument]) => {
    const option = new Option(spelling, help[argument]);
    command.addOption(option.makeOptionMandatory(NEEDED.includes(argument)));
    return { argument, flag: option.attributeName() };
  });
  command
    .option(MAX_AGE_FLAG, HELP.searchFlags.max_age_minutes)
    .addHelpText(
      'after',
      examples('stay-or-move --city 北京 --station 上地 --type 合租 --area 12 --rent 3000'),
    )
    .action((flags) => {
      const request = {
        ...Object.fromEntries(options.map(({ argument, flag }) => [argument, flags[flag]])),
        max_age_minutes: flags.maxAgeMinutes,
      };
      return runCommand(flags, {
        call: (context) => appraiseHome.call(request, context),
        view: homeView,
      });
    });
}
