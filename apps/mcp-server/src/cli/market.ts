import { groupLabel, MARKET_LEGEND, marketColumns, marketRemarks } from '@ziroom/analysis';
import type { Market } from '@ziroom/driver';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { getMarket } from '../tools/market.ts';
import { failureLine } from './failure-line.ts';
import { type Column, csv, GAP, table } from './formats.ts';
import { examples, HELP } from './help.ts';
import { type Printout, withOutputFlags } from './output.ts';
import { runPageCommand, wantsPage, withOpenFlag } from './pages.ts';
import { runCommand } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';
import { terminalWidth, widestOf } from './text-width.ts';

type MarketRow = Market['groups'][number];

const LONGEST_BAR = 24;
const SHORTEST_BAR = 6;

function marketExitCode({ groups, failures }: Market): number {
  if (failures.some(({ code }) => code === 'access_blocked')) {
    return exitCodeFor('access_blocked');
  }
  if (failures.length > 0) {
    return EXIT.partial;
  }
  return groups.every(({ listings }) => listings === 0) ? EXIT.nothingFound : EXIT.ok;
}

/** The bars take the room that the figures leave. */
function marketTable(groups: readonly MarketRow[], figures: readonly Column<MarketRow>[]): string {
  const columns: Column<MarketRow>[] = [['地点', groupLabel], ...figures];
  const taken = widestOf(table(columns, groups, Infinity).split('\n')) + GAP.length;
  const longest = Math.min(LONGEST_BAR, terminalWidth() - taken);
  const dearest = Math.max(1, ...groups.map(({ median }) => median ?? 0));
  const bar = ({ median }: MarketRow): string =>
    '█'.repeat(Math.round(((median ?? 0) / dearest) * longest));
  return table(longest < SHORTEST_BAR ? columns : [...columns, ['', bar]], groups);
}

function marketView(market: Market): Printout {
  const { groups, budget, service_fee: fee, failures, warnings, notice } = market;
  const figures = marketColumns({ groups, budget, fee }).map(
    ([heading, cell]): Column<MarketRow> => [heading, (group) => cell(group) ?? undefined],
  );
  const remarks = marketRemarks({ emptyPlaces: market.empty_places ?? 0, fee });
  return {
    text: groups.length > 0 ? marketTable(groups, figures) : '',
    csv: csv<MarketRow>(
      [['地点', ({ name }) => name], ...figures, ['精确', ({ exact }) => exact]],
      groups,
    ),
    notes: [notice, ...remarks, MARKET_LEGEND, ...failures.map(failureLine), ...warnings],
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
    .option('--budget <yuan>', HELP.market.budget)
    .option('--budget-includes-fee', HELP.market.budgetIncludesFee);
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
      const request = {
        ...readRequest(),
        group_by: flags.groupBy,
        budget: flags.budget,
        budget_includes_fee: flags.budgetIncludesFee,
      };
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
