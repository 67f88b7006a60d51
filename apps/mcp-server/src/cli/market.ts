import { groupLabel, MARKET_LEGEND, marketColumns } from '@ziroom/analysis';
import type { Market } from '@ziroom/driver';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { getMarket } from '../tools/market.ts';
import { failureLine } from './failure-line.ts';
import { type Column, csv, table } from './formats.ts';
import { examples, HELP } from './help.ts';
import { type Printout, withOutputFlags } from './output.ts';
import { runPageCommand, wantsPage, withOpenFlag } from './pages.ts';
import { runCommand } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';

type MarketRow = Market['groups'][number];

const LONGEST_BAR = 24;

function marketExitCode({ groups, failures }: Market): number {
  if (failures.some(({ code }) => code === 'access_blocked')) {
    return exitCodeFor('access_blocked');
  }
  if (failures.length > 0) {
    return EXIT.partial;
  }
  return groups.every(({ listings }) => listings === 0) ? EXIT.nothingFound : EXIT.ok;
}

function marketView(market: Market): Printout {
  const { groups, budget, failures, warnings, notice } = market;
  const figures = marketColumns(groups, budget).map(
    ([heading, cell]): Column<MarketRow> => [heading, (group) => cell(group) ?? undefined],
  );
  const dearest = Math.max(1, ...groups.map(({ median }) => median ?? 0));
  const bar = ({ median }: MarketRow): string =>
    '█'.repeat(Math.round(((median ?? 0) / dearest) * LONGEST_BAR));
  return {
    text: table<MarketRow>([['地点', groupLabel], ...figures, ['', bar]], groups),
    csv: csv<MarketRow>(
      [['地点', ({ name }) => name], ...figures, ['精确', ({ exact }) => exact]],
      groups,
    ),
    notes: [notice, MARKET_LEGEND, ...failures.map(failureLine), ...warnings],
    code: marketExitCode(market),
  };
}

function isMarketArgument(path: string): boolean {
  const isFilter = path.startsWith('filters.') && !/location|sort/.test(path);
  return isFilter || ['city', 'commute', 'max_age_minutes'].includes(path);
}

export function addMarketCommand(program: Command): void {
  const command = withOpenFlag(
    withOutputFlags(program.command('market').description(HELP.market.command)),
  )
    .option('--group-by <place>', HELP.market.groupBy)
    .option('--budget <yuan>', HELP.market.budget);
  const readRequest = addSearchFlags(command, { only: isMarketArgument });
  command
    .addHelpText(
      'after',
      examples(
        'market --city 北京 --budget 2500',
        'market --city 北京 --type 整租 --layout 1居 --commute 西二旗:45',
      ),
    )
    .action((flags) => {
      const request = { ...readRequest(), group_by: flags.groupBy, budget: flags.budget };
      if (wantsPage(flags)) {
        return runPageCommand(flags, (context) =>
          getMarket.call(request, context).map((market) => ({
            ...marketView(market),
            html: context.ziroom.makeMarketPage(market),
          })),
        );
      }
      return runCommand(flags, {
        call: (context) => getMarket.call(request, context),
        view: marketView,
      });
    });
}
