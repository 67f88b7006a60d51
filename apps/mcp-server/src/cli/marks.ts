import { markPhrase } from '@ziroom/analysis';
import { rentPhrase } from '@ziroom/detail-parser';
import type { MarkedList, MarkedListing, PageRequest, Reply } from '@ziroom/driver';
import { MOST_MARKS, timeInChina } from '@ziroom/driver/schemas';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { listMarkedListings, markListing } from '../tools/marks.ts';
import type { ToolContext } from '../tools/tool.ts';
import { addCommute, withModeFlag } from './commute-flags.ts';
import { failureLine } from './failure-line.ts';
import { type Column, csv, table } from './formats.ts';
import { examples, HELP } from './help.ts';
import { markAfterLink } from './mark-words.ts';
import { type Printout, withOutputFlags } from './output.ts';
import {
  type MadePage,
  runPageCommand,
  toMadePage,
  wantsPage,
  withNotesFlag,
  withOpenFlag,
} from './pages.ts';
import { runCommand } from './runner.ts';
import { MAX_AGE_FLAG } from './search-flags.ts';
import { type Remark, say } from './terminal.ts';

type MarkEntry = MarkedList['listings'][number];

const MARKED = { saved: '已收藏', rejected: '已排除', none: '已取消标记' } as const;

function changeCell({ failure, summary }: MarkEntry): string | undefined {
  return failure ? '本次未能核对' : summary;
}

const MARK_TABLE: readonly Column<MarkEntry>[] = [
  ['标记', (entry) => markPhrase(entry.mark)],
  ['房源', (entry) => entry.title],
  ['标记时的租金', (entry) => rentPhrase(entry.rent, entry.rent_unit)],
  ['变化', changeCell],
  ['链接', (entry) => entry.url],
  ['备注', (entry) => entry.note?.replace(/\s+/g, ' ')],
];

const MARK_CSV: readonly Column<MarkEntry>[] = [
  ['标记', (entry) => markPhrase(entry.mark)],
  ['房源', (entry) => entry.title],
  ['标记时的租金', (entry) => entry.rent],
  ['计价单位', (entry) => entry.rent_unit && { month: '月', day: '天' }[entry.rent_unit]],
  ['现在的租金', (entry) => entry.now?.rent],
  ['变化', changeCell],
  ['标记时间', (entry) => timeInChina(new Date(entry.marked_at))],
  ['链接', (entry) => entry.url],
  ['备注', (entry) => entry.note],
];

function markedView({ mark, title, url, removed, warnings, notice }: MarkedListing): Printout {
  const lost: Remark = removed && { code: 'own_note_removed', note: removed.note };
  return { text: `${MARKED[mark]}：${title ?? url}`, notes: [notice, lost, ...warnings] };
}

function listExitCode({ listings, not_reached }: MarkedList): number {
  const codes = listings.flatMap(({ failure }) => failure?.code ?? []);
  if (codes.includes('access_blocked')) {
    return exitCodeFor('access_blocked');
  }
  return codes.length > 0 || not_reached > 0 ? EXIT.partial : EXIT.ok;
}

function listView(list: MarkedList): Printout {
  const { listings, warnings, notice } = list;
  const failures = listings.flatMap(({ failure }) => (failure ? failureLine(failure) : []));
  return {
    text: listings.length > 0 ? table(MARK_TABLE, listings) : '还没有标记任何房源',
    csv: csv(MARK_CSV, listings),
    notes: [notice, ...failures, ...warnings],
    code: listExitCode(list),
  };
}

/** The marks keep what the refresh finds, and the page shows nothing that was read before it. */
function refreshThenMakePage(shown: PageRequest, context: ToolContext): Reply<MadePage> {
  const startedAt = Date.now();
  const mark = shown.marked === 'all' ? undefined : shown.marked;
  const refresh = { mark, refresh: true, limit: MOST_MARKS };
  return listMarkedListings.call(refresh, context).andThen((list) => {
    const max_age_minutes = (Date.now() - startedAt) / 60_000;
    return context.ziroom
      .makePage({ ...shown, max_age_minutes }, context)
      .map((page) => toMadePage(page, { notes: list.warnings, code: listExitCode(list) }));
  });
}

export function addMarkCommands(program: Command): void {
  withOutputFlags(program.command('mark').description(HELP.mark.command), { csv: false })
    .argument('<link>', HELP.mark.link)
    .argument('[mark]', HELP.mark.mark)
    .option('--mark <mark>', HELP.mark.markFlag)
    .option('--note <text>', HELP.mark.note)
    .option('--city <name>', HELP.cityOfLink)
    .addHelpText(
      'after',
      examples('mark https://wh.ziroom.com/x/123456.html rejected --note 临街太吵'),
    )
    .action((url: string, word: string | undefined, flags) => {
      const joined = markAfterLink(url);
      const request = {
        url: joined ? url.slice(0, url.lastIndexOf(joined)) : url,
        mark: word ?? flags.mark ?? joined ?? 'saved',
        note: flags.note,
        city: flags.city,
      };
      return runCommand(flags, {
        call: (context) => markListing.call(request, context),
        view: markedView,
      });
    });

  const marks = program.command('marks').description(HELP.marks.command);
  withModeFlag(withNotesFlag(withOpenFlag(withOutputFlags(marks))))
    .argument('[mark]', HELP.marks.mark)
    .option('--mark <mark>', HELP.mark.markFlag)
    .option('--refresh', HELP.marks.refresh)
    .option('--commute <place>', HELP.marks.commute, addCommute)
    .option(MAX_AGE_FLAG, HELP.searchFlags.max_age_minutes)
    .action((word: string | undefined, flags, command: Command) => {
      if (wantsPage(flags)) {
        const shown = {
          marked: word ?? flags.mark ?? 'all',
          commute: flags.commute,
          include_notes: flags.includeNotes,
          max_age_minutes: flags.maxAgeMinutes,
        };
        return runPageCommand(flags, (context) =>
          flags.refresh
            ? refreshThenMakePage(shown, context)
            : context.ziroom.makePage(shown, context).map((page) => toMadePage(page)),
        );
      }
      if (flags.commute) {
        command.error(say({ code: 'flag_needs_page', flag: '--commute' }));
      }
      if (flags.maxAgeMinutes) {
        command.error(say({ code: 'flag_needs_page', flag: '--max-age-minutes' }));
      }
      const request = { mark: word ?? flags.mark, refresh: flags.refresh, limit: MOST_MARKS };
      return runCommand(flags, {
        call: (context) => listMarkedListings.call(request, context),
        view: listView,
      });
    });
}
