import type { PageRequest, Reply, Shortlist } from '@ziroom/driver';
import { MOST_SHOWN } from '@ziroom/driver/schemas';
import type { Command } from 'commander';
import { uniqBy } from 'es-toolkit';
import { okAsync } from 'neverthrow';
import { EXIT } from '../exit-codes.ts';
import { searchListings } from '../tools/listings.ts';
import type { ToolContext } from '../tools/tool.ts';
import { itemCsv, itemTable } from './columns.ts';
import { failureLine } from './failure-line.ts';
import { csv, table } from './formats.ts';
import { examples, HELP } from './help.ts';
import { type Printout, withOutputFlags } from './output.ts';
import { type MadePage, runPageCommand, toMadePage, wantsPage, withOpenFlag } from './pages.ts';
import { runCommand } from './runner.ts';
import { picksText, relaxationLines } from './search-advice.ts';
import { addSearchFlags } from './search-flags.ts';
import type { Remark } from './terminal.ts';

interface SearchFlags {
  readonly commute?: PageRequest['commute'];
  readonly maxPages?: number;
  readonly maxAgeMinutes?: number;
}

/** More addresses, as a commute search has, would bury the summary. JSON has them all. */
const MOST_URLS_PRINTED = 3;

/** Listings that are unproven under the caller's own cap on the pages are what was asked for. */
function shortlistExitCode(
  { items, unapplied, failures, coverage }: Shortlist,
  isCapped: boolean,
): number {
  const isUnfinished = !coverage.proven && !(isCapped && items.length > 0);
  if (unapplied.length > 0 || failures.length > 0 || isUnfinished) {
    return EXIT.partial;
  }
  return items.length > 0 ? EXIT.ok : EXIT.nothingFound;
}

function shortlistView(shortlist: Shortlist, { maxPages }: SearchFlags): Printout {
  const { items, summary, unapplied, failures, warnings, search_urls, notice } = shortlist;
  const { picks = [], relaxations = [] } = shortlist;
  const blocks = [picksText(picks), items.length > 0 ? table(itemTable(items), items) : ''];
  return {
    text: blocks.filter(Boolean).join('\n\n'),
    csv: csv(itemCsv(items), items),
    notes: [
      notice,
      summary,
      ...relaxationLines(relaxations),
      ...unapplied.map(
        ({ message, options }): Remark => ({ code: 'filter_not_applied', message, options }),
      ),
      ...failures.map(failureLine),
      ...warnings,
      ...(search_urls.length <= MOST_URLS_PRINTED ? search_urls : []),
    ],
    code: shortlistExitCode(shortlist, maxPages !== undefined),
  };
}

/** Whoever is sent the page does not see what the command printed. */
function pageNotes({ unapplied, coverage }: Shortlist): string[] {
  const unset = unapplied.map(({ value }) => `条件“${value}”未能应用，这些房源不一定符合它。`);
  return coverage.proven ? unset : [...unset, '这次搜索没有读完，可能漏掉了更合适的房源。'];
}

function pageOf(shortlist: Shortlist, flags: SearchFlags, context: ToolContext): Reply<MadePage> {
  const { notes = [], code } = shortlistView(shortlist, flags);
  const { picks = [], items } = shortlist;
  const rooms = uniqBy([...picks, ...items], ({ url }) => url);
  const cards = rooms.slice(0, MOST_SHOWN);
  if (cards.length === 0) {
    return okAsync({ notes, code });
  }
  const cut: Remark =
    rooms.length > MOST_SHOWN ? { code: 'page_holds_first', count: MOST_SHOWN } : undefined;
  const urls = cards.map(({ url }) => url);
  const appraise = cards.some(({ fair_rent }) => fair_rent);
  const request = { urls, appraise, commute: flags.commute, max_age_minutes: flags.maxAgeMinutes };
  return context.ziroom
    .makePage(request, { ...context, cards, notes: pageNotes(shortlist) })
    .map((page) => toMadePage(page, { notes: [...notes, cut], code }));
}

export function addSearchCommand(program: Command): void {
  const command = withOpenFlag(
    withOutputFlags(program.command('search').description(HELP.search.command)),
  );
  const readRequest = addSearchFlags(command);
  const search = (context: ToolContext): Reply<Shortlist> =>
    searchListings.call(readRequest(), context);
  command
    .addHelpText(
      'after',
      examples(
        'search --city 武汉 --type 合租 --metro 2号线/街道口 --max-rent 1500 --min-area 10 --rank-by rent_per_sqm',
      ),
    )
    .action((flags) => {
      if (!wantsPage(flags)) {
        return runCommand(flags, {
          call: search,
          view: (shortlist) => shortlistView(shortlist, flags),
        });
      }
      return runPageCommand(flags, (context) =>
        search(context).andThen((shortlist) => pageOf(shortlist, flags, context)),
      );
    });
}
